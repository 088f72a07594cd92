import { expect, test } from 'vitest';
import type { CorpusRole } from '#main/contract/corpus';
import type { NormalisationReport } from '#main/contract/normalisation';
import type { Project } from '#main/features/core';
import {
  changePairsNow,
  createCorpus,
  getCorpus,
  pairIds,
  readPairs,
} from '#main/features/corpus/index';
import { learnPipeline, previewNormalisation } from '#main/features/normalisation/index';
import { createTestProject, yanta } from '../support/yanta';

const PAIRS = [
  ['The king (a man) came  today.', 'राजा अ\u093eज आए|'],
  ['It is “12”.', 'यो 12 हो।'],
  ['Yes.', 'हो।'],
];

async function setUp(role: CorpusRole = 'train', pairs = PAIRS) {
  const project = await createTestProject();
  const corpus = await createCorpus(
    { store: project, jobId: 0 },
    { name: 'news', kind: 'parallel', role, language: null, origins: ['news.tsv'] },
    [pairs.map(([source, target], index) => ({ source, target, line: index + 1 }))],
  );
  const run = (...args: string[]) => yanta([...args, '--project', project.folder]);
  return { project, corpus, run };
}

async function texts(project: Project) {
  const found: string[][] = [];
  for await (const batch of readPairs(project, await getCorpus(project, 'news'), 'all')) {
    found.push(...batch.map(({ source, target }) => [source, target]));
  }
  return found;
}

test('a dry run counts and shows changes, and stores nothing', async () => {
  const { project, run } = await setUp();
  const { stdout } = await run('normalise', 'news', '--dry-run');
  expect(stdout).toContain('+ राजा आज आए।');
  expect(stdout).toContain('would change 1 of 3 pairs');
  expect(await texts(project)).toEqual(PAIRS);
  expect(await learnPipeline(project, 'ne', [])).toEqual({});
});

test('spelling is stored, while glosses, case and tokens are left to models', async () => {
  const { project, run } = await setUp();
  const steps = 'unicode,punctuation,letters,native-digits,glosses,tokenise,lowercase';
  const { stdout } = await run('normalise', 'news', '--steps', steps, '--json');
  const report: NormalisationReport = JSON.parse(stdout);
  expect(report).toMatchObject({ size: 3, examined: 3, changed: 2 });
  expect(report.languages[0].steps).toContainEqual(
    expect.objectContaining({ step: 'glosses', changed: 1 }),
  );
  expect(await texts(project)).toEqual([
    ['The king (a man) came today.', 'राजा आज आए।'],
    ['It is "12".', 'यो १२ हो।'],
    PAIRS[2],
  ]);
  expect(await learnPipeline(project, 'ne', [])).toMatchObject({
    steps: ['unicode', 'punctuation', 'letters', 'native-digits', 'glosses', 'tokenise'],
  });
});

test('an edit survives normalising, and taking the steps off again', async () => {
  const { project, corpus, run } = await setUp();
  const edit = { id: pairIds(corpus.id).first + 2, editedTarget: 'हजुर|', currentTarget: 'हजुर|' };
  await changePairsNow(
    project,
    { corpus, label: 'Edit', columns: ['editedTarget', 'currentTarget'] },
    [edit],
  );
  await run('normalise', 'news');
  expect((await texts(project))[2][1]).toBe('हजुर।');
  await run('normalise', 'news', '--language', 'NE', '--steps', 'none');
  expect(await texts(project)).toEqual([
    ['The king (a man) came today.', PAIRS[0][1]],
    PAIRS[1],
    ['Yes.', 'हजुर|'],
  ]);
});

test('one undo restores the text and what new models do, even after a repeat', async () => {
  const { project, run } = await setUp();
  await run('normalise', 'news');
  await run('normalise', 'news');
  expect(await run('undo', 'news')).toMatchObject({ code: 0 });
  expect(await texts(project)).toEqual(PAIRS);
  expect(await learnPipeline(project, 'ne', [])).toEqual({});
});

test('a test set is refused', async () => {
  const { project, run } = await setUp('test');
  const { code, stderr } = await run('normalise', 'news');
  expect([code, stderr]).toEqual([1, expect.stringContaining('references stay as they are')]);
  expect(await texts(project)).toEqual(PAIRS);
});

test('a mistaken flag is named', async () => {
  const { run } = await setUp();
  for (const [message, ...flags] of [
    ['each step must be one of unicode', '--steps', 'stem'],
    ['truecase or lowercase, not both', '--steps', 'truecase,lowercase'],
    ['"spelling" does not apply to en or ne', '--steps', 'spelling'],
    ['holds no text in "hi"', '--language', 'hi'],
  ]) {
    expect((await run('normalise', 'news', ...flags)).stderr).toContain(message);
  }
});

test('a preview samples the whole of a large corpus, and tries unchosen steps too', async () => {
  const pairs = Array.from({ length: 8000 }, (_, index) => [index < 4000 ? 'a' : '“a”', 'क']);
  const { project, corpus } = await setUp('train', pairs);
  const report = await previewNormalisation(project, project.worker, corpus, { en: ['unicode'] });
  expect(report).toMatchObject({ size: 8000, examined: 4000, changed: 0 });
  const punctuation = report.languages[0].steps[1];
  expect(punctuation).toMatchObject({ step: 'punctuation', chosen: false, changed: 2000 });
  expect(punctuation.examples[0]).toEqual({ number: 4001, before: '“a”', after: '"a"' });
});
