import { expect, test } from 'vitest';
import { cleaningRequest, type CleaningReport } from '#main/contract/cleaning';
import type { Corpus, TextPair } from '#main/contract/corpus';
import { diagnose, startCleaning } from '#main/features/cleaning/index';
import { mendSlips } from '#main/features/cleaning/work/mending';
import { sampleOthers } from '#main/features/cleaning/work/sampling';
import { actOnPairs, undoChange } from '#main/features/corpus/index';
import type { Project } from '#main/jobs/project';
import { addCorpus, finished, keptPairs, numberedPairs } from '../support/corpora';
import { madeUpCorpus } from '../support/made-up-corpus';
import { createTestProject, yanta } from '../support/yanta';

const rows = (pairs: TextPair[]) =>
  pairs.map(({ source, target }): [string, string] => [source, target]);

/** Twenty sound pairs, then a duplicate, a copy and an empty side. */
function smallCorpus(project: Project) {
  const sound = rows(madeUpCorpus(20).pairs);
  return addCorpus(project, 'web', [...sound, sound[0], ['no \x1b[2J', 'no \x1b[2J'], ['so', '']]);
}

async function clean(project: Project, corpus: Corpus, request = {}) {
  return (await startCleaning(project, corpus, cleaningRequest.parse(request))).result;
}

const droppedBy = ({ rules }: CleaningReport) =>
  Object.fromEntries(rules.flatMap(({ rule, dropped }) => (dropped ? [[rule, dropped]] : [])));

test('thresholds move without scoring, the user outranks them, and all can be undone', async () => {
  const project = await createTestProject('en', 'fi');
  const corpus = await smallCorpus(project);
  const kept = async () => (await keptPairs(project, corpus)).length;
  const threshold = async () =>
    (await diagnose(project, corpus))?.rules.find(({ rule }) => rule === 'duplicate')?.threshold;
  expect(await diagnose(project, corpus)).toBeNull();

  expect(droppedBy(await clean(project, corpus))).toEqual({ duplicate: 1, encoding: 1, empty: 1 });
  const thresholds = { duplicate: 0, 'near-duplicate': 0 };
  await clean(project, corpus, { reuseScores: true, thresholds });
  expect([await kept(), await threshold()]).toEqual([21, 0]);
  await finished(undoChange(project, { corpus }));
  expect([await kept(), await threshold()]).toEqual([20, 50]);

  await finished(actOnPairs(project, corpus, 'keep', Uint32Array.of(22)));
  expect(await clean(project, corpus)).toMatchObject({ dropped: 3, kept: 21 });
  await finished(undoChange(project, { corpus }));
  await finished(undoChange(project, { corpus }));
  expect(await kept()).toBe(23);
});

test('a file that lost a line is mended, and that can be undone', async () => {
  const project = await createTestProject('en', 'fi');
  const sound = rows(madeUpCorpus(300).pairs);
  const slipped = sound.map(([source], at): [string, string] => [
    source,
    sound[at < 100 ? at : at + 1]?.[1] ?? 'loppu',
  ]);
  const corpus = await addCorpus(project, 'web', slipped);
  expect((await clean(project, corpus, { mend: true })).notes[0]).toMatch(/^Mended 1 slipped run/);
  const kept = await keptPairs(project, corpus);
  expect(kept.length).toBeGreaterThan(285);
  expect(sound).toEqual(expect.arrayContaining(kept));
  await finished(undoChange(project, { corpus }));
  await finished(undoChange(project, { corpus }));
  expect(await keptPairs(project, corpus)).toEqual(slipped);
  await expect(clean(project, corpus, { mend: true, dryRun: true })).rejects.toThrow('--dry-run');
});

test('mending moves each target once, across batches and between runs that touch', async () => {
  const project = await createTestProject('en', 'fi');
  const corpus = await addCorpus(project, 'web', numberedPairs(5000));
  await mendSlips({ store: project, jobId: 0, report() {} }, corpus, [
    { start: 0, length: 4200, offset: -1 },
    { start: 4200, length: 100, offset: -1 },
    { start: 4990, length: 10, offset: 1 },
  ]);
  const before = numberedPairs(5000);
  const offset = (at: number) => (at < 4300 ? -1 : Number(at >= 4990));
  expect(await keptPairs(project, corpus)).toEqual(
    before.map(([source], at) => [source, before[at + offset(at)]?.[1] ?? '']),
  );
});

test('the command reports counts and examples, and names what is wrong with a request', async () => {
  const project = await createTestProject('en', 'fi');
  const corpus = await smallCorpus(project);
  await addCorpus(project, 'held', [['a', 'a']], { role: 'test' });
  const run = (...args: string[]) => yanta(['clean', ...args], { cwd: project.folder });

  const { stdout } = await run('web', '--dry-run', '--skip', 'encoding');
  expect(stdout).toMatch(/1 +4.3% +Untranslated \(copy < \d+\)\n +line 22: no {2}\[2J/);
  expect(await diagnose(project, corpus)).toBeNull();
  const report = JSON.parse((await run('web', '--rules', 'empty,copy', '--json')).stdout);
  expect(droppedBy(report)).toEqual({ empty: 1, copy: 1 });

  for (const [args, message] of [
    [['held'], 'frozen'],
    [['web', '--rules', 'spelling'], 'the rules are empty'],
    [['web', '--threshold', 'copy=101'], 'from 0 to 100'],
    [['web', '--model', 'none'], 'no model named'],
  ] as const) {
    expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  }
});

test('monolingual text and dictionaries get the rules that suit them', async () => {
  const project = await createTestProject('en', 'ne');
  const lines = ['नदी फराकिलो छ।', 'नदी फराकिलो छ', 'Not in Nepali at all.', 'घर जाऔं।'];
  const mono = await addCorpus(
    project,
    'mono',
    lines.map((line) => [line, '']),
    { kind: 'mono', language: 'ne' },
  );
  expect(droppedBy(await clean(project, mono))).toEqual({ script: 1, 'near-duplicate': 1 });
  await expect(clean(project, mono, { rules: ['ratio'] })).rejects.toThrow('does not suit');
  const terms = await addCorpus(project, 'terms', [['GNOME', 'GNOME']], { kind: 'dictionary' });
  expect((await clean(project, terms)).dropped).toBe(0);
});

test('a small corpus borrows from training corpora and dictionaries, never from held-out sets', async () => {
  const project = await createTestProject('en', 'fi');
  const { pairs } = madeUpCorpus(60);
  const wrong = [5, 20, 35, 50];
  const corpus = await addCorpus(
    project,
    'small',
    pairs.map(({ source, target }, at) => [
      source,
      wrong.includes(at) ? pairs[at + 7].target : target,
    ]),
  );
  await addCorpus(project, 'dev', [['dev', 'kehitys']], { role: 'dev' });
  await addCorpus(project, 'terms', [['term', 'termi']], { kind: 'dictionary' });
  expect(await sampleOthers(project, corpus)).toMatchObject([{ source: 'term' }]);

  await addCorpus(project, 'large', rows(madeUpCorpus(800, 2).pairs));
  await clean(project, corpus, { rules: ['adequacy'] });
  const kept = (await keptPairs(project, corpus)).map(([source]) => source);
  for (const at of wrong) expect(kept).not.toContain(pairs[at].source);
  expect(kept.length).toBeGreaterThan(52);
});

test('a model that has learned nothing drops nothing', async () => {
  const project = await createTestProject('en', 'fi');
  const corpus = await addCorpus(project, 'web', rows(madeUpCorpus(200).pairs));
  const flags = '--from fi --to en --epochs 1 --threads 1 --width 16 --heads 2 --feed-forward 16';
  await yanta(['train', 'tiny', ...flags.split(' ')], { cwd: project.folder });
  const report = await clean(project, corpus);
  expect(report.model).toBe('tiny');
  expect(report.rules.at(-1)).toMatchObject({ rule: 'model', threshold: 0, dropped: 0 });
});
