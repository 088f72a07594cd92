import { beforeAll, expect, test } from 'vitest';
import { evaluationRequest, type Evaluation } from '#main/contract/evaluation';
import { trainingRequest } from '#main/contract/training';
import { translationRequest } from '#main/contract/translation';
import type { Project } from '#main/features/core';
import { getCorpus, readPairs } from '#main/features/corpus/index';
import {
  listEvaluations,
  listTestSets,
  readOutputs,
  readSentences,
  removeEvaluation,
  startEvaluation,
} from '#main/features/evaluation/index';
import { createSampleProject, importSample } from '#main/features/sample/index';
import { startTraining } from '#main/features/training/index';
import { translateLines } from '#main/features/translation/index';
import { measure } from '#main/language/metrics/index';
import { createCore, yanta } from '../support/yanta';

const core = createCore();
let project: Project;
let evaluation: Evaluation;

const start = (request: object) =>
  startEvaluation(project, evaluationRequest.parse({ model: 'back', beam: 1, ...request }));

beforeAll(async () => {
  project = await core.open((await createSampleProject(core.places.projects)).folder);
  await importSample(project, core.places.resources);
  const shape = { width: 32, heads: 2, feedForward: 64, encoderLayers: 1, decoderLayers: 1 };
  const request = trainingRequest.parse({
    name: 'back',
    from: 'ne',
    to: 'en',
    epochs: 2,
    bothDirections: true,
    threads: 1,
    ...shape,
  });
  await (
    await startTraining(project, request)
  ).result;
  evaluation = await (await start({})).result;
});

test('scores the only test corpus, in the direction of the model', async () => {
  expect(evaluation).toMatchObject({ corpus: 'cldr-test', from: 'ne', to: 'en', caveat: null });
  expect(await listEvaluations(project)).toEqual([evaluation]);

  const { sources, references } = await readSentences(project, evaluation.testSetId);
  const { value: pairs } = await readPairs(project, await getCorpus(project, 'cldr-test')).next();
  expect(pairs).toMatchObject(sources.map((target, at) => ({ source: references[at], target })));
  const { score, signature } = measure('chrf++', await readOutputs(project, evaluation.id), [
    references,
  ]);
  expect(evaluation.scores['chrf++']).toMatchObject({ score, signature });
  expect(evaluation.scores.meteor?.signature).toContain('stem:porter|syn:wordnet-3.1');
  expect(evaluation.scores.amfm?.signature).toContain('data:project-');
});

test('says when the corpus chose the checkpoint, and removes an evaluation whole', async () => {
  const { id, caveat } = await (await start({ corpus: 'cldr-dev' })).result;
  expect(caveat).toBe('tuned');
  await removeEvaluation(project, id);
  await expect(readOutputs(project, id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await listEvaluations(project)).toEqual([evaluation]);
  expect(await listTestSets(project)).toMatchObject([{ name: 'cldr-test' }]);
});

test('scores a model of both directions the other way too', async () => {
  const other = await (await start({ from: 'en', corpus: 'cldr-dev' })).result;
  expect(other).toMatchObject({ from: 'en', to: 'ne' });
  const { sources } = await readSentences(project, other.testSetId);
  const settings = translationRequest.parse({ model: 'back', beam: 1, from: 'en' });
  const { lines } = await translateLines(project, settings, sources);
  expect(await readOutputs(project, other.id)).toEqual(lines);
  await removeEvaluation(project, other.id);
});

test('a refused or cancelled evaluation leaves nothing', async () => {
  await expect(start({ model: 'missing' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(start({ corpus: 'missing' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(start({ corpus: 'cldr-train' })).rejects.toThrow('is training data');
  const job = await start({});
  await project.jobs.cancel(job.id);
  await expect(job.result).rejects.toMatchObject({ code: 'CANCELLED' });
  expect(await listEvaluations(project)).toEqual([evaluation]);
});

test('the command gives the same scores, in place of the earlier ones', async () => {
  const args = ['evaluate', '--model', 'back', '--beam', '1', '--json'];
  const { stdout } = await yanta(args, { cwd: project.folder });
  expect(JSON.parse(stdout).scores).toEqual(evaluation.scores);
  expect(await listEvaluations(project)).toEqual([JSON.parse(stdout)]);
});

test('a second sample leaves the first alone', async () => {
  expect(await createSampleProject(core.places.projects)).toMatchObject({ name: 'Sample 2' });
});

test('the demo imports, trains, translates and scores', async () => {
  const { code, stdout } = await yanta(['demo', '--minutes', '0.1', '--threads', '1']);
  expect(code).toBe(0);
  expect(stdout.match(/^ {2}reference {2}\p{Script=Devanagari}/gmu)).toHaveLength(6);
  expect(stdout).toMatch(/^demo( +\d+\.\d\d ±\d+\.\d){7}$/m);
  expect(stdout).toMatch(/run "yanta studio".*open "Sample"/);
});
