import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { alignmentRequest } from '#main/contract/alignment';
import { correction, SIDES, unpackLinks, type Pairing } from '#main/contract/links';
import * as feature from '#main/features/alignment/index';
import { readKnownPairs } from '#main/features/alignment/work/evidence';
import { commit, propose } from '#main/features/alignment/work/realigning';
import type { Project } from '#main/features/core';
import { actOnPairs, editPair, getCorpus, listCorpora } from '#main/features/corpus/index';
import { linkKey } from '#main/language/align/index';
import { madeUpPairs } from '../support/bitext';
import { addCorpus, keptPairs } from '../support/corpora';
import { createTestProject, scratchFolder } from '../support/yanta';

const PAIRS = madeUpPairs(150);
const one = (source: number, target = source) => ({ source: [source], target: [target] });
let project: Project;

beforeAll(async () => {
  project = await createTestProject();
});

async function create(name: string) {
  const folder = scratchFolder();
  const [source, target] = SIDES.map((side, at) => {
    writeFileSync(join(folder, `${side}.txt`), PAIRS.map((pair) => pair[at]).join('\n'));
    return [{ path: join(folder, `${side}.txt`) }];
  });
  const run = async (request: object = {}) =>
    (await feature.startAlignment(project, alignmentRequest.parse({ name, ...request }))).result;
  const alignment = await run({ documents: { source, target }, lines: true });
  const pair = alignment.pairs[0].id;
  const links = async () => unpackLinks((await feature.readPackedLinks(project.db, pair)).links);
  return {
    alignment,
    run,
    links,
    confirmed: async () => (await links()).filter((link) => link.confirmed).map(linkKey),
    sentences: () => feature.readSentencePage(project.db, { pair, side: 'source', page: 0 }),
    correct: (what: object) =>
      feature.correctLinks(project, pair, { label: 'Test', correction: correction.parse(what) }),
    undo: (redo = false) => feature.undoCorrection(project, pair, redo),
    makeCorpus: async () => (await feature.startCorpus(project, alignment.id)).result,
  };
}

describe('corrections', () => {
  test('a confirmed link displaces what it crosses, and only its surroundings are sent', async () => {
    const { correct, confirmed } = await create('anchors');
    await correct({ confirm: [one(41)] });
    const { splice, displaced } = await correct({ confirm: [one(40, 42)] });
    expect(await confirmed()).toEqual(['40:42']);
    expect(displaced).toBe(1);
    expect(splice.count).toBeLessThan(40);
    await expect(correct({ confirm: [one(150)] })).rejects.toThrow('no such sentence');
    const edits = [{ side: 'source', number: 3, text: ' ' }];
    await expect(correct({ edits })).rejects.toThrow('cannot be empty');
  });

  test('what replaces a rejected link is left for the user to read', async () => {
    const { correct, links } = await create('rejections');
    await correct({ reject: [one(20)] });
    const holder = (await links()).find(({ source }) => source.includes(20)) ?? {
      ...one(20),
      confidence: 1,
    };
    expect(linkKey(holder)).not.toBe('20:20');
    expect(holder.confidence).toBeLessThanOrEqual(0.5);
  });

  test('any corrections keep every sentence once, and undo and redo exactly', async () => {
    const { correct, links, undo } = await create('property');
    const run = (start: number, length: number) => Array.from({ length }, (_, at) => start + at);
    const start = fc.constantFrom(0, 1, 2, 3, 5, 8, 70, 145, 146, 147);
    const anyPairing = fc
      .tuple(start, start, fc.constantFrom([1, 1], [2, 1], [1, 3], [1, 0], [0, 1]))
      .map(([s, t, [m, n]]): Pairing => ({ source: run(s, m), target: run(t, n) }));
    const step = fc.tuple(fc.constantFrom('confirm', 'confirm', 'reject', 'release'), anyPairing);
    const first = await links();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 3, maxLength: 6 }),
      async (steps) => {
        for (const [kind, pairing] of steps) {
          await correct({ [kind]: [pairing] });
          const now = await links();
          for (const side of SIDES) expect(now.flatMap((link) => link[side])).toEqual(run(0, 150));
          const found = now.find((link) => linkKey(link) === linkKey(pairing));
          expect(found?.confirmed ?? false).toBe(kind === 'confirm');
        }
        const last = await links();
        while (await undo());
        expect(await links()).toEqual(first);
        while (await undo(true));
        expect(await links()).toEqual(last);
        while (await undo());
      },
    );
    await fc.assert(property, { numRuns: 5 });
  });

  test('aligning again keeps every decision, and they can still be undone', async () => {
    const { correct, confirmed, links, run, sentences, undo } = await create('loop');
    await correct({ confirm: [{ source: [10, 11], target: [10] }] });
    await correct({ reject: [one(60)] });
    await correct({ edits: [{ side: 'source', number: 90, text: 'Mended.' }] });
    expect((await run()).rounds).toHaveLength(2);
    expect(await confirmed()).toEqual(['10,11:10']);
    expect((await links()).map(linkKey)).not.toContain('60:60');
    expect((await sentences()).texts[90]).toBe('Mended.');
    expect((await sentences()).originals).toEqual({ 90: PAIRS[90][0] });

    while (await undo());
    expect((await links()).map(linkKey)).toEqual(PAIRS.map((_, at) => `${at}:${at}`));
    expect((await sentences()).originals).toEqual({});
  });

  test('a run does not override what was decided while it was under way', async () => {
    const { alignment, correct, confirmed, links } = await create('race');
    await correct({ confirm: [one(5, 6)] });
    const run = { db: project.db, alignment, knownPairs: [] };
    const source = PAIRS.map(([, target]) => target);
    const proposal = await propose(run, () => {}, {
      side: 'source',
      documents: new Map([[alignment.pairs[0].id, source]]),
    });
    await correct({ release: [one(5, 6)] });
    await correct({ confirm: [one(30, 33)] });
    await correct({ reject: [one(100)] });
    await commit(run, proposal);
    expect(await confirmed()).toEqual(['30:33']);
    expect((await links()).map(linkKey)).toContain('5:5');
    expect((await links()).map(linkKey)).not.toContain('100:100');
    const stored = project.db.selectFrom('documentSentences').select('translation');
    expect(await stored.where('translation', '=', source[7]).execute()).toHaveLength(1);
    // The warm worker notices that the links have changed under it.
    await correct({ confirm: [one(120)] });
    expect(await confirmed()).toEqual(['30:33', '120:120']);
  });
});

test('a sample is drawn from unread accepted pairs, and its verdicts count as decisions', async () => {
  const { alignment, correct, confirmed, run } = await create('sample');
  await correct({ confirm: Array.from({ length: 70 }, (_, at) => one(at)) });
  await feature.drawSample(project, alignment.id);
  const { items } = await feature.readSample(project, alignment.id);
  const positions = items.map(({ text }) => PAIRS.findIndex(([source]) => source === text.source));
  expect(new Set(positions).size).toBeGreaterThan(70);
  expect(Math.min(...positions)).toBeGreaterThanOrEqual(70);
  await feature.judgeSampled(project, items[0].id, true);
  await feature.judgeSampled(project, items[1].id, false);
  expect(await confirmed()).toContain(linkKey(one(positions[0])));
  await run();
  const judged = await feature.readSample(project, alignment.id);
  expect(judged.items.slice(0, 3).map(({ right }) => right)).toEqual([true, false, null]);
  expect(judged.stale).toBe(true);
});

test('making the corpus again replaces it if untouched, and otherwise keeps the work on it', async () => {
  const { correct, makeCorpus, undo } = await create('laws');
  const kept = async (name: string) => keptPairs(project, await getCorpus(project, name));
  expect((await makeCorpus()).corpus?.origins).toEqual(['source.txt + target.txt']);
  expect(await kept('laws')).toEqual(PAIRS);
  await correct({ edits: [{ side: 'target', number: 0, text: `${PAIRS[0][1]} क` }] });
  expect(await makeCorpus()).toMatchObject({ corpus: { name: 'laws', size: 150 }, kept: [] });

  const corpus = await getCorpus(project, 'laws');
  await editPair(project, corpus, 50, { source: 'By hand.' });
  await actOnPairs(project, corpus, 'reject', Uint32Array.of(70));
  await correct({ confirm: [{ source: [50, 51], target: [50, 51] }] });
  expect(await makeCorpus()).toMatchObject({ kept: ['laws'], withdrawn: 1 });
  expect(await kept('laws')).toContainEqual(['By hand.', PAIRS[50][1]]);
  expect(await kept('laws')).toHaveLength(148);
  expect(await kept('laws 2')).toEqual([[0, 1].map((at) => `${PAIRS[50][at]} ${PAIRS[51][at]}`)]);

  await undo();
  expect(await makeCorpus()).toMatchObject({ corpus: null, withdrawn: 0 });
  expect(await kept('laws')).toContainEqual(PAIRS[51]);
  expect(await kept('laws')).not.toContainEqual(PAIRS[70]);
  expect((await listCorpora(project)).map(({ name }) => name)).toEqual(['laws']);
});

test('evidence is training corpora and dictionaries: not held-out sets, nor its own corpus', async () => {
  await addCorpus(project, 'more', [['train', 'तालिम']]);
  await addCorpus(project, 'words', [['word', 'शब्द']], { kind: 'dictionary' });
  await addCorpus(project, 'tuning', [['dev', 'विकास']], { role: 'dev' });
  await addCorpus(project, 'exam', [['test', 'परीक्षा']], { role: 'test' });
  const { id } = await feature.getAlignment(project, 'laws');
  expect((await readKnownPairs(project, id)).map(({ source }) => source)).toEqual([
    'train',
    'word',
  ]);
});
