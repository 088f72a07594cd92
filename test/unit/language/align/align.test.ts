import { describe, expect, it } from 'vitest';
import { align, isMatched, linkKey, MAX_DOCUMENT_SENTENCES } from '#main/language/align/index';
import type { Documents, Sentence } from '#main/language/align/index';
import { seededRandom } from '#main/language/random';
import { damage, strictScores } from '../../../support/alignment';
import { madeUpPairs } from '../../../support/bitext';
import { inventedPairs, sides } from './invented';

const strangers = inventedPairs(50, 99);
const keysOf = (documents: Documents) => align(documents).links.map(linkKey);

describe('align', () => {
  it('finds merged, dropped and inserted sentences, and doubts its mistakes', () => {
    const spoilt = { merged: 0.1, dropped: 0.05, inserted: 0.05, gap: 40 };
    const text = damage(inventedPairs(300, 1), strangers, spoilt, seededRandom(1));
    const { verdict, links } = align(text);
    expect(verdict).toBe('aligned');
    expect(strictScores([{ ...text, links }]).f1).toBeGreaterThan(0.97);
    const sure = links.filter((link) => link.confidence > 0.95);
    expect(strictScores([{ ...text, links: sure }]).precision).toBeGreaterThan(0.99);
  });

  it('finds links of three to one and of two to two', () => {
    const { source, target } = sides(inventedPairs(120, 2));
    source.splice(30, 3, source.slice(30, 33).join(' '));
    const [first, second] = [target[60].slice(0, -1), target[61].split(' ')];
    target.splice(60, 2, `${first} ${second.slice(0, -3).join(' ')}.`, second.slice(-3).join(' '));
    expect(keysOf({ source, target })).toEqual(
      expect.arrayContaining(['30:30,31,32', '58,59:60,61']),
    );
  });

  it('recovers after a missing chapter on each side of a long text', () => {
    const { source, target } = sides(inventedPairs(3000, 3));
    source.splice(2300, 300);
    target.splice(200, 1100);
    const matched = align({ source, target }).links.filter(isMatched);
    const right = matched.filter(({ source: [row], target: [column] }) => {
      return (row < 2300 ? row : row + 300) === (column < 200 ? column : column + 1100);
    });
    expect(right.length).toBeGreaterThan(1590);
    expect(matched.length).toBeLessThan(1605);
  });

  it('is not led astray by a passage that recurs, and is translated only once', () => {
    const pairs = inventedPairs(1750, 11);
    const { source, target } = sides(pairs.toSpliced(1000, 80, ...pairs.slice(830, 910)));
    const { links } = align({ source, target: target.toSpliced(830, 80) });
    const between = links.filter(({ source: [row] }) => row >= 910 && row < 1000);
    expect(between.filter((link) => link.target[0] === link.source[0] - 80).length).toBeGreaterThan(
      87,
    );
  });

  it('finds a short excerpt in a long text', () => {
    const { source, target } = sides(inventedPairs(1500, 4));
    const { verdict, links } = align({ source: source.slice(900, 960), target });
    expect(verdict).toBe('aligned');
    expect(links.filter((link) => link.target[0] === link.source[0] + 900).length).toBeGreaterThan(
      57,
    );
  });

  it('gives blank lines links of their own, and reads past them', () => {
    const { source, target } = sides(inventedPairs(20, 5));
    const keys = keysOf({ source: source.flatMap((text) => [text, ' ']), target });
    expect(keys).toEqual(source.flatMap((_, at) => [`${2 * at}:${at}`, `${2 * at + 1}:`]));
  });

  it('reports progress that only rises, and stops when the callback throws', () => {
    const text = sides(inventedPairs(600, 6));
    const shares: number[] = [];
    align({ ...text, onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.length).toBeGreaterThan(5);
    expect(shares.at(-1)).toBe(1);
    const onProgress = () => {
      throw new Error('cancelled');
    };
    expect(() => align({ ...text, onProgress })).toThrow('cancelled');
  });

  it('refuses a document past the limit', () => {
    const source = new Array<string>(MAX_DOCUMENT_SENTENCES + 1).fill('a');
    expect(() => align({ source, target: ['b'] })).toThrow(/more than 200,000 sentences/);
  });
});

describe('each kind of evidence settles what lengths cannot', () => {
  /** Six sentences of one length, of which the target lacks the third. */
  function expectThirdDropped(
    source: (string | Sentence)[],
    target: (string | Sentence)[],
    more = {},
  ) {
    const { links } = align({ source, target: target.toSpliced(2, 1), ...more });
    expect(links.map(linkKey)).toEqual(['0:0', '1:1', '2:', '3:2', '4:3', '5:4']);
  }
  const english = (word: string) => `The board shall keep a full record of ${word} at the office.`;
  const nepali = (word: string) => `समितिले कार्यालयमा ${word} को पूरा अभिलेख राख्नु पर्नेछ।`;
  const each = (words: string, say: (word: string) => string) => words.split(' ').map(say);
  const things = 'salt milk rice wood iron wool';
  const thingsInNepali = 'नुनु दूधु धानु काठु लोहा ऊनुु';

  it('numbers in any script and grouping', () => {
    const source = each('187,500 2015 3,000 4711 62.50 9001', english);
    expectThirdDropped(source, each('१,८७,५०० २०१५ ३००० ४७११ ६२.५० ९००१', nepali));
    expectThirdDropped(source, each('١٨٧٥٠٠ ٢٠١٥ ٣٠٠٠ ٤٧١١ ٦٢٫٥٠ ٩٠٠١', nepali));
  });

  it('section labels', () => {
    expectThirdDropped(
      each('a b c d e f', (letter) => `(${letter}) ${english('it')}`),
      each('क ख ग घ ङ च', (letter) => `(${letter}) ${nepali('यो')}`),
    );
  });

  it('names and borrowed words across scripts', () => {
    expectThirdDropped(
      each('protein Canada Mustang plastic London cement', english),
      each('प्रोटिन क्यानडा मुस्ताङ प्लास्टिक लन्डन सिमेन्ट', nepali),
    );
  });

  it('a dictionary', () => {
    const target = thingsInNepali.split(' ');
    const knownPairs = things.split(' ').map((source, at) => ({ source, target: target[at] }));
    expectThirdDropped(each(things, english), each(thingsInNepali, nepali), { knownPairs });
  });

  it('a translation of either side', () => {
    const [source, target] = [each(things, english), each(thingsInNepali, nepali)];
    expectThirdDropped(
      source.map((text, at) => ({ text, translation: target[at] })),
      target,
    );
    expectThirdDropped(
      source,
      target.map((text, at) => ({ text, translation: source[at] })),
    );
  });

  it("an encoder's vectors", () => {
    const encoded = (text: string, at: number) => ({
      text,
      vector: Int8Array.from({ length: 8 }, (_, place) => (place === at ? 127 : 60)),
    });
    const [source, target] = [each(things, english), each(thingsInNepali, nepali)];
    expectThirdDropped(source.map(encoded), target.map(encoded));
  });

  it('paragraphs', () => {
    const { source, target } = sides(inventedPairs(30, 7));
    const short = 'Ab de.';
    const keys = (paragraph: number) =>
      keysOf({
        source: source
          .map((text, at) => ({ text, paragraph: Math.floor(at / 5) }))
          .toSpliced(15, 0, { text: short, paragraph }),
        target: target.map((text, at) => ({ text, paragraph: Math.floor(at / 5) })),
      });
    expect(keys(2)).toContain('16:15');
    expect(keys(3)).toContain('14:14');
  });

  it('subtitle times, also at another frame rate and with a delay', () => {
    const random = seededRandom(8);
    let clock = 0;
    const times = Array.from({ length: 80 }, () => (clock += 2000 + 4000 * random()));
    const cues = (text: string, rate: number, delay: number) =>
      times.map((start) => ({
        text,
        time: { start: start * rate + delay, end: (start + 1500) * rate + delay },
      }));
    const target = cues(nepali('यो'), 25 / 23.976, 12_000).toSpliced(37, 1);
    const keys = keysOf({ source: cues(english('it'), 1, 0), target });
    expect(keys.slice(36, 39)).toEqual(['36:36', '37:', '38:37']);
  });
});

describe('verdicts', () => {
  const { source, target } = sides(inventedPairs(200, 9));
  it.each([
    ['empty', [], []],
    ['empty', source, ['', ' \u200b']],
    ['unrelated', source.slice(0, 100), target.slice(100)],
    ['unrelated', source.slice(0, 20), target.slice(100, 120)],
    ['same-language', source, source],
    ['same-language', source.slice(0, 150), source.slice(20)],
  ])('%s, and no confident link (%#)', (verdict, source, target) => {
    const alignment = align({ source, target });
    expect(alignment.verdict).toBe(verdict);
    expect(alignment.links.filter((link) => link.confidence > 0)).toEqual([]);
  });

  it('is not fooled by sentences of much the same length', () => {
    for (let seed = 0; seed < 6; seed++) {
      const [one, other] = [sides(madeUpPairs(120, seed)), sides(madeUpPairs(90, seed + 20))];
      expect(align({ source: one.source, target: other.target }).verdict).toBe('unrelated');
    }
  });

  it('covers a stretch that nothing translates without hopeless merges', () => {
    const { source, target } = sides(madeUpPairs(120, 1));
    const { links } = align({
      source,
      target: target.toSpliced(40, 40, ...sides(madeUpPairs(30, 9)).target),
    });
    expect(links.filter((link) => isMatched(link) && link.confidence < 0.01)).toEqual([]);
  });

  it('trusts no link between texts too short to tell', () => {
    for (let at = 0; at < 30; at++) {
      const { links } = align({ source: [source[at]], target: [target[at + 100]] });
      expect(Math.max(...links.map((link) => link.confidence))).toBeLessThan(0.9);
    }
  });

  it.each([1, 2, 5, 12])('%i sentences that translate each other are aligned', (count) => {
    const { verdict, links } = align({
      source: source.slice(0, count),
      target: target.slice(0, count),
    });
    expect(verdict).toBe('aligned');
    expect(links.map(linkKey)).toEqual(source.slice(0, count).map((_, at) => `${at}:${at}`));
  });
});
