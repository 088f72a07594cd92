import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align, Aligner, isMatched, linkKey } from '#main/language/align/index';
import type { Constraints, Link, Pairing } from '#main/language/align/index';
import { inventedPairs, sides } from './invented';

function expectCover(links: Link[], sources: number, targets: number) {
  expect(links.flatMap((link) => link.source)).toEqual([...Array(sources).keys()]);
  expect(links.flatMap((link) => link.target)).toEqual([...Array(targets).keys()]);
  expect(links.filter(({ confidence }) => !(confidence >= 0 && confidence <= 1))).toEqual([]);
}

function realign(aligner: Aligner, links: Link[], changed: Pairing, constraints?: Constraints) {
  const splice = aligner.realign(links, changed, constraints);
  return links.toSpliced(splice.start, splice.count, ...splice.links);
}

const text = sides(inventedPairs(150, 1));
const { links: first } = align(text);
function restarted() {
  const aligner = new Aligner(text);
  aligner.learn(first);
  return aligner;
}

describe('realigning', () => {
  it('bends around an anchor, touches nothing far from it, and returns when it is taken away', () => {
    const aligner = restarted();
    const anchor = { source: [70], target: [73] };
    const splice = aligner.realign(first, anchor, { anchors: [anchor] });
    expect(splice.links).toContainEqual({ ...anchor, confidence: 1 });
    expect(splice.count).toBeLessThan(40);
    const bent = first.toSpliced(splice.start, splice.count, ...splice.links);
    expect(realign(aligner, bent, anchor).map(linkKey)).toEqual(first.map(linkKey));
  });

  it('follows a sentence that is split in two', () => {
    const aligner = restarted();
    const words = text.source[40].split(' ');
    aligner.replace('source', 40, 1, [words.slice(0, 2).join(' '), words.slice(2).join(' ')]);
    const renumbered = first.map((link) => ({
      ...link,
      source: link.source.map((at) => (at > 40 ? at + 1 : at)),
    }));
    const links = realign(aligner, renumbered, { source: [40, 41], target: [] });
    expectCover(links, 151, 150);
    expect(links.map(linkKey)).toContain('40,41:40');
  });

  it('follows a sentence that is added at the end, and one that is deleted there', () => {
    const aligner = restarted();
    aligner.replace('target', 150, 0, ['Entirely new words 123']);
    const longer = realign(aligner, first, { source: [], target: [150] });
    expectCover(longer, 150, 151);
    aligner.replace('target', 149, 2, []);
    expectCover(realign(aligner, longer, { source: [], target: [149] }), 150, 149);
  });

  it('matches a sentence once its being unmatched is rejected', () => {
    const source = text.source.toSpliced(20, 0, inventedPairs(9, 5)[8][0]);
    const lone = { source: [20], target: [] };
    expect(align({ ...text, source }).links.map(linkKey)).toContain('20:');
    const { links } = align({ ...text, source, rejected: [lone] });
    expect(links.filter(isMatched).flatMap((link) => link.source)).toContain(20);
  });

  it.each([
    [
      [
        { source: [1], target: [5] },
        { source: [2], target: [4] },
      ],
      /crosses or overlaps/,
    ],
    [
      [
        { source: [1], target: [1] },
        { source: [1], target: [] },
      ],
      /crosses or overlaps/,
    ],
    [[{ source: [1, 3], target: [1] }], /skips a sentence/],
    [[{ source: [150], target: [1] }], /does not exist/],
  ])('refuses impossible anchors (%#)', (anchors, message) => {
    expect(() => align({ ...text, anchors })).toThrow(message);
  });
});

describe('properties', () => {
  const sentence = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 30 }),
    fc.constantFrom('', '(a)', '12.', ...text.source.slice(0, 5), ...text.target.slice(0, 5)),
  );
  const document = fc.array(sentence, { maxLength: 25, size: 'max' });

  it('any two documents are covered once, in order, and alike each time', () => {
    fc.assert(
      fc.property(document, document, (source, target) => {
        const alignment = align({ source, target });
        expectCover(alignment.links, source.length, target.length);
        expect(align({ source, target })).toEqual(alignment);
      }),
      { numRuns: 60 },
    );
  });

  it('after any decisions, anchors stand and rejected links stay away, in a new run too', () => {
    const short = { source: text.source.slice(0, 60), target: text.target.slice(0, 60) };
    const start = align(short).links;
    const decision = fc.record({
      kind: fc.nat(3),
      at: fc.nat(),
      shift: fc.integer({ min: -9, max: 9 }),
    });
    fc.assert(
      fc.property(fc.array(decision, { minLength: 1, maxLength: 10 }), (decisions) => {
        const aligner = new Aligner(short);
        const [anchors, rejected]: Pairing[][] = [[], []];
        const obeyed = (links: Link[]) => {
          expectCover(links, 60, 60);
          const keys = links.map(linkKey);
          expect(keys).toEqual(expect.arrayContaining(anchors.map(linkKey)));
          expect(rejected.filter((link) => keys.includes(linkKey(link)))).toEqual([]);
        };
        let links = start;
        for (const { kind, at, shift } of decisions) {
          const row = at % 60;
          const column = Math.max(0, Math.min(59, row + shift));
          const link = [links[at % links.length], { source: [row], target: [] }][kind] ?? {
            source: [row],
            target: [column],
          };
          const clashes = (other: Pairing) =>
            other.source[0] === row ||
            (isMatched(other) && (other.source[0] - row) * (other.target[0] - column) <= 0);
          const isDecided = [...anchors, ...rejected].map(linkKey).includes(linkKey(link));
          if (isDecided || (kind === 0 ? !isMatched(link) : anchors.some(clashes))) continue;
          (kind === 0 ? rejected : anchors).push(link);
          links = realign(aligner, links, link, { anchors, rejected });
          obeyed(links);
        }
        obeyed(aligner.align({ anchors, rejected }).links);
      }),
      { numRuns: 25 },
    );
  });
});
