import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { pairAction, type Corpus } from '#main/contract/corpus';
import type { Project } from '#main/features/core';
import { reverseChange } from '#main/features/corpus/history';
import {
  actOnPairs,
  changePairs,
  changePairsNow,
  editPair,
  listChanges,
  pairIds,
  readCorpusSettings,
  rollBackChanges,
  undoChange,
} from '#main/features/corpus/index';
import { addCorpus, finished, finishedPage, keptPairs, numberedPairs } from '../support/corpora';
import { createTestProject } from '../support/yanta';

let project: Project;
beforeAll(async () => {
  project = await createTestProject();
});

/** Everything a user can see of a corpus: its rows, what filters and searches find, its settings. */
async function appearance(corpus: Corpus) {
  const filters = [
    {},
    { verdict: 'kept' },
    { verdict: 'edited' },
    { search: 'new', side: 'source' },
  ] as const;
  const pages = await Promise.all(filters.map((filter) => finishedPage(project, corpus, filter)));
  const [rows, ...lists] = pages.map((page) => page.rows);
  expect(lists.map((list) => list.map((row) => row.position))).toEqual(
    [
      rows.filter((row) => row.status === 'kept'),
      rows.filter((row) => row.edited),
      rows.filter((row) => row.source.includes('new')),
    ].map((list) => list.map((row) => row.position)),
  );
  return { rows, settings: await readCorpusSettings(project, corpus, 'cleaning') };
}

test('any run of changes is undone, and redone, step by step', async () => {
  const step = fc.record({
    kind: fc.constantFrom(...pairAction.options, 'edit', 'clean'),
    positions: fc.uniqueArray(fc.nat(5), { minLength: 1 }),
  });
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const corpus = await addCorpus(project, `run ${runs++}`, numberedPairs(6));
      const seen = [await appearance(corpus)];
      for (const { kind, positions } of steps) {
        if (kind === 'edit') {
          await editPair(project, corpus, positions[0], { source: `new ${positions.length}` });
        } else if (kind === 'clean') {
          await changePairsNow(
            project,
            {
              corpus,
              label: 'Clean',
              columns: ['droppedBy'],
              settings: { feature: 'cleaning', value: positions },
            },
            positions.map((at) => ({ id: pairIds(corpus.id).first + at, droppedBy: 'copy' })),
          );
        } else {
          await actOnPairs(project, corpus, kind, Uint32Array.from(positions));
        }
        const now = await appearance(corpus);
        // A change that alters nothing is no step.
        if (JSON.stringify(now) !== JSON.stringify(seen.at(-1))) seen.push(now);
      }
      expect(await listChanges(project, corpus)).toHaveLength(seen.length - 1);
      for (const earlier of seen.toReversed().slice(1)) {
        await undoChange(project, { corpus });
        expect(await appearance(corpus)).toEqual(earlier);
      }
      for (const later of seen.slice(1)) {
        await undoChange(project, { corpus, redo: true });
        expect(await appearance(corpus)).toEqual(later);
      }
    }),
    { numRuns: 25 },
  );
});

test('a new change ends what could be redone', async () => {
  const corpus = await addCorpus(project, 'branch', numberedPairs(2));
  await editPair(project, corpus, 0, { target: 'एक' });
  await undoChange(project, { corpus });
  await editPair(project, corpus, 1, { target: 'दुई' });
  await expect(undoChange(project, { corpus, redo: true })).rejects.toThrow('nothing to redo');
});

test('a change that dies halfway locks the corpus until it is rolled back', async () => {
  const pairs = numberedPairs(10_000);
  const corpus = await addCorpus(project, 'dying', pairs);
  function* batches() {
    yield pairs.map((_, at) => ({ id: pairIds(corpus.id).first + at, currentSource: 'new' }));
    throw new Error('power cut');
  }
  const dying = changePairs(
    { store: project, jobId: 77 },
    { corpus, label: 'Normalise', columns: ['currentSource'] },
    batches(),
  );
  await expect(dying).rejects.toThrow('power cut');
  await expect(editPair(project, corpus, 0, { source: 'x' })).rejects.toThrow(
    '"Normalise" is still changing',
  );
  await Promise.all([rollBackChanges(project, 77), rollBackChanges(project, 77)]);
  expect(await keptPairs(project, corpus)).toEqual(pairs);
  expect((await finishedPage(project, corpus, { search: 'new' })).total).toBe(0);
  expect(await listChanges(project, corpus)).toEqual([]);
});

test('a large swap and its undoing are jobs, and an undo that dies is taken back', async () => {
  const pairs = numberedPairs(10_000);
  const corpus = await addCorpus(project, 'swapped', pairs);
  const change = await finished(
    actOnPairs(project, corpus, 'swap', Uint32Array.from(pairs.keys())),
  );
  const dying = reverseChange(project.db, 78, corpus, change, () => {
    throw new Error('power cut');
  });
  await expect(dying).rejects.toThrow('power cut');
  await rollBackChanges(project, 78);
  expect(await keptPairs(project, corpus)).toEqual(pairs.map((pair) => pair.toReversed()));
  await finished(undoChange(project, { corpus }));
  expect(await keptPairs(project, corpus)).toEqual(pairs);
});

test('a test set is frozen', async () => {
  const corpus = await addCorpus(project, 'exam', numberedPairs(2), { role: 'test' });
  await expect(editPair(project, corpus, 0, { source: 'x' })).rejects.toThrow('frozen');
  await expect(actOnPairs(project, corpus, 'reject', Uint32Array.of(0))).rejects.toThrow('frozen');
});
