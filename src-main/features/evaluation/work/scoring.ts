import type { Evaluation } from '#main/contract/evaluation';
import { METRIC_LABELS, metricName, metricOptions } from '#main/contract/metrics';
import type { MetricOptions } from '#main/contract/metrics';
import type { JobContext } from '#main/jobs/kind';
import { WordCounts } from '#main/language/comparison/index';
import { createMetric, learnAmFm, measure } from '#main/language/metrics/index';
import { resample, signatureOf, type Knowledge } from '#main/language/metrics/index';
import { wordNetFor } from '../english';
import { byId, evaluationsOn, listEvaluations, listTestSets, readOutputs } from '../records';
import { readTrainingText } from '../training-text';
import { checkNames, findTestSetId, saveScores, type Entry, type Newcomer } from './saving';
import type { TestText } from './test-text';

/** The share of the time that goes on learning the language, half of it on reading. */
const LEARNING = 0.3;

/** One pass over the training text both teaches AM-FM and fills `counts`. */
async function learnLanguage(
  { store, report }: JobContext,
  { to, references }: TestText,
  counts: WordCounts,
): Promise<Knowledge> {
  const stage = 'Learning the language for AM-FM';
  const reading = (fraction: number): void => report(stage, (LEARNING / 2) * fraction);
  async function* counted(): AsyncGenerator<string[]> {
    for await (const lines of readTrainingText(store, to, reading)) {
      counts.add(lines);
      yield lines;
    }
  }
  reading(0);
  return { amfm: await learnAmFm(counted(), 'project', references), wordNet: await wordNetFor(to) };
}

/**
 * Scores newcomers on a test set, and scores the systems already there again wherever a signature
 * has changed, so that all of them always compare. Gives the newcomers, or else all.
 */
export async function scoreSystems(
  context: JobContext,
  text: TestText,
  newcomers: Newcomer[],
  newOptions?: MetricOptions,
): Promise<Evaluation[]> {
  const { store, report } = context;
  const testSetId = await findTestSetId(store.db, text);
  const present = await evaluationsOn(store, testSetId);
  checkNames(text, present, newcomers);
  // A new test set is scored like the last one in its language.
  const testSets = (await listTestSets(store)).filter(({ to }) => to === text.to);
  const precedent = testSets.find(({ id }) => id === testSetId) ?? testSets.at(0);
  const options = newOptions ?? precedent?.options ?? metricOptions.parse({});

  const entries: Entry[] = newcomers.map((each) => ({ ...each, measured: [] }));
  for (const { id, scores } of present) {
    entries.push({ id, scores, outputs: await readOutputs(store, id), measured: [] });
  }
  const counts = new WordCounts([text.references, ...entries.map(({ outputs }) => outputs)]);
  const knowledge = await learnLanguage(context, text, counts);

  const work = metricName.options.flatMap((name) => {
    const signature = signatureOf(createMetric(name, options, knowledge), options, 1);
    return entries
      .filter((entry) => !('id' in entry) || entry.scores[name]?.signature !== signature)
      .map((entry) => ({ name, entry }));
  });
  work.forEach(({ name, entry }, done) => {
    report(`Scoring ${METRIC_LABELS[name]}`, LEARNING + ((1 - LEARNING) * done) / work.length);
    const measurement = measure(name, entry.outputs, [text.references], options, knowledge);
    entry.measured.push({ ...measurement, resamples: resample(measurement) });
  });

  const ids = await saveScores(store, text, { options, wordCounts: counts.entries() }, entries);
  const saved = await listEvaluations(store);
  return ids.slice(0, newcomers.length || undefined).map((id) => byId(saved, id));
}
