import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Corpus, PairFilter } from '#main/contract/corpus';
import type { Project } from '#main/features/core';
import {
  actOnPairs,
  changePairs,
  createCorpus,
  deleteCorpus,
  discardUnfinishedCorpora,
  editPair,
  listCorpora,
  pairIds,
  positionsInSnapshot,
  readPage,
  summariseCorpora,
  undoChange,
  updateCorpus,
} from '#main/features/corpus/index';
import { addCorpus, finished, finishedPage, keptPairs, numberedPairs } from '../support/corpora';
import { createTestProject, yanta } from '../support/yanta';

let project: Project;
beforeAll(async () => {
  project = await createTestProject();
});

async function found(corpus: Corpus, filter: PairFilter) {
  return (await finishedPage(project, corpus, filter)).rows.map(({ position }) => position);
}

describe('search', () => {
  let corpus: Corpus;
  beforeAll(async () => {
    corpus = await addCorpus(project, 'small', [
      ['The exam is in 2015.', 'परीक्\u200dषा २०१५ मा छ।'],
      ['Work AND rest', 'काम र आराम'],
      ['Less is more', 'कम नै धेरै हो'],
      ['rest, and work\0 NEAR home', 'नेपालको घर'],
    ]);
  });

  test.each<[string, number[]]>([
    ['EXAM', [0]],
    ['परीक्षा', [0]],
    ['٢٠١٥', [0]],
    ['कम', [2]],
    ['नेपाल', [3]],
    ['"नेपाल"', []],
    ['rest work', [1, 3]],
    ['"work and rest"', [1]],
    ['rest काम', [1]],
    ['"rest काम"', []],
    ['work NEAR', [3]],
    ['exam OR less', []],
    ['***', []],
    [' ', [0, 1, 2, 3]],
  ])('%s finds %j', async (search, positions) => {
    expect(await found(corpus, { search })).toEqual(positions);
  });

  test('can keep to one side', async () => {
    expect(await found(corpus, { search: 'exam', side: 'target' })).toEqual([]);
    expect(await found(corpus, { search: 'exam', side: 'source' })).toEqual([0]);
  });

  test('no query is read as syntax: whatever is found has a mark', async () => {
    const pieces = fc.constantFrom(
      ...'" \' * ( ) : ^ - + { } \0 \ud800 AND NOT source is'.split(' '),
      ' ',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { minLength: 1 }), async (parts) => {
        const search = parts.join('');
        fc.pre(search.trim() !== '');
        const { rows } = await finishedPage(project, corpus, { search });
        expect(rows.filter(({ marks }) => marks.source.length === 0)).toEqual([]);
      }),
    );
  });

  test('follows an edit and its undoing, and keeps the original', async () => {
    await editPair(project, corpus, 2, { source: 'Fewer is better' });
    expect(await found(corpus, { search: 'less' })).toEqual([]);
    expect((await finishedPage(project, corpus, { search: 'fewer' })).rows).toMatchObject([
      { edited: true, original: { source: 'Less is more' }, marks: { source: [[0, 5]] } },
    ]);
    await finished(undoChange(project, { corpus }));
    expect(await found(corpus, { search: 'less' })).toEqual([2]);
    expect(await found(corpus, { search: 'fewer' })).toEqual([]);
  });

  test('the command finds, changes and undoes', async () => {
    const run = (...args: string[]) => yanta(args, { cwd: project.folder });
    expect(JSON.parse((await run('search', 'काम', '--json')).stdout)).toMatchObject({
      total: 1,
      pairs: [{ corpus: 'small', source: 'Work AND rest', origin: 'small.tsv', line: 2 }],
    });
    expect((await run('search', 'rest', '--apply', 'reject')).stdout).toContain('Changed 2 pairs');
    expect(await keptPairs(project, corpus)).toHaveLength(2);
    expect((await run('undo')).stdout).toBe('Undid "Reject 2 pairs" in small (2 pairs).\n');
    expect(await keptPairs(project, corpus)).toHaveLength(4);
    expect((await run('undo', 'small')).stderr).toContain('nothing to undo in "small"');
  });
});

describe('a corpus of several index shards', () => {
  const SIZE = 70_000;
  const all = Array.from({ length: SIZE }, (_, position) => position);
  const score = (position: number) => (position * 37) % 101;
  const origin = (position: number) => (position < 5000 ? 2 : position % 2);
  const isDropped = (position: number) => position % 5 === 0;
  let corpus: Corpus;

  beforeAll(async () => {
    corpus = await addCorpus(
      project,
      'large',
      all.map((n) => [`${n % 3 ? 'plain' : 'third'} ${n}`, `पङ्क्ति ${n}`, origin(n)]),
      { origins: ['a', 'b', 'c'] },
    );
    const { first } = pairIds(corpus.id);
    await changePairs(
      { store: project, jobId: 0 },
      { corpus, label: 'Clean', columns: ['droppedBy'] },
      [all.filter(isDropped).map((n) => ({ id: first + n, droppedBy: 'ratio' }))],
    );
    await project.db
      .insertInto('scores')
      .values({
        corpus: corpus.id,
        rule: 'ratio',
        suggested: 0,
        scores: Buffer.from(all.map(score)),
      })
      .execute();
  });

  test('any page of any filter is what filtering and sorting an array gives', async () => {
    const filters = fc.record(
      {
        search: fc.constant('third'),
        origin: fc.nat(2),
        verdict: fc.constantFrom('kept', 'dropped'),
        range: fc.constant({ first: 4000, last: 66_000 }),
        score: fc.constantFrom(
          { name: 'ratio' } as const,
          { name: 'ratio', min: 20, max: 60 } as const,
        ),
        order: fc.constantFrom('position', 'origin', 'verdict', 'score'),
        descending: fc.boolean(),
      },
      { requiredKeys: ['score', 'order'] },
    );
    await fc.assert(
      fc.asyncProperty(filters, fc.nat(100), async (filter: PairFilter, percent) => {
        const key = {
          position: Number,
          origin,
          verdict: (n: number) => Number(isDropped(n)),
          score,
        }[filter.order ?? 'position'];
        const expected = all
          .filter((n) => !filter.search || n % 3 === 0)
          .filter((n) => filter.origin === undefined || origin(n) === filter.origin)
          .filter((n) => !filter.verdict || isDropped(n) === (filter.verdict === 'dropped'))
          .filter((n) => !filter.range || (n >= 4000 && n <= 66_000))
          .filter((n) => !filter.score?.min || (score(n) >= 20 && score(n) <= 60))
          .sort((a, b) => (key(a) - key(b)) * (filter.descending ? -1 : 1));
        const offset = Math.floor((expected.length * percent) / 100);
        const page = await finishedPage(project, corpus, filter, offset);
        expect(page.total).toBe(expected.length);
        expect(page.rows.map((row) => row.position)).toEqual(expected.slice(offset, offset + 500));
      }),
      { numRuns: 40 },
    );
  });

  test('a snapshot keeps its rows while they are changed in bulk', async () => {
    const filter: PairFilter = { verdict: 'dropped' };
    const { snapshot } = await finishedPage(project, corpus, filter);
    const runs: [number, number][] = [
      [500, 1000],
      [0, 600],
    ];
    await finished(
      actOnPairs(project, corpus, 'keep', positionsInSnapshot(project, corpus, snapshot, runs)),
    );
    expect(
      await readPage(project, corpus, { filter, snapshot, offset: 999, limit: 2 }),
    ).toMatchObject({
      total: 14_000,
      rows: [{ status: 'kept', rule: 'ratio' }, { status: 'dropped' }],
    });
    expect((await summariseCorpora(project)).at(-1)).toMatchObject({
      counts: { kept: 57_000, dropped: 13_000, overruled: 1000 },
      rules: { ratio: 14_000 },
      scores: ['ratio'],
    });
    expect(() => positionsInSnapshot(project, corpus, 'gone', runs)).toThrow(
      'Select the pairs again',
    );
  });

  test('renaming refuses a name that is taken', async () => {
    await expect(updateCorpus(project, corpus, { name: 'SMALL' })).rejects.toThrow(
      'already exists',
    );
    await updateCorpus(project, corpus, { name: 'Large' });
    expect((await listCorpora(project)).at(-1)?.name).toBe('Large');
  });

  test('deleting it, or failing to import one, leaves no row or table behind', async () => {
    function* broken() {
      yield numberedPairs(9000).map(([source, target], line) => ({ source, target, line }));
      throw new Error('unreadable');
    }
    const failing = createCorpus(
      { store: project, jobId: 99 },
      { name: 'broken', kind: 'parallel', role: 'train', language: null, origins: [] },
      broken(),
    );
    await expect(failing).rejects.toThrow('unreadable');
    expect(await listCorpora(project)).toHaveLength(2);
    await discardUnfinishedCorpora(project, 99);
    await (
      await deleteCorpus(project, corpus)
    ).result;
    const { rows } = await sql`SELECT
      (SELECT count(*) FROM corpora) AS corpora, (SELECT count(*) FROM pairs) AS pairs,
      (SELECT count(*) FROM pairBlocks) AS blocks, (SELECT count(*) FROM scores) AS scores,
      (SELECT count(*) FROM changes WHERE corpusId = ${corpus.id}) AS changes,
      (SELECT count(*) FROM sqlite_schema WHERE sql LIKE '%fts5%') AS shards`.execute(project.db);
    expect(rows).toEqual([{ corpora: 1, pairs: 4, blocks: 1, scores: 0, changes: 0, shards: 1 }]);
  });
});
