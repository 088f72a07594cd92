import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Evaluation, ScoredSegment } from '#main/contract/evaluation';
import { metricName, type Scores } from '#main/contract/metrics';
import type { Model } from '#main/contract/training';
import { getCorpus, pairIds, readPairs } from '#main/features/corpus/index';
import { getModel, orient } from '#main/features/training/index';
import { translateAll } from '#main/features/translation/work/index';
import { handle, type Handlers } from '#main/jobs/kind';
import { measure } from '#main/language/metrics/index';
import type { Store } from '#main/store/store';
import { evaluationJob } from '../job';
import { saveEvaluation } from '../records';

function findCaveat({ setup, createdAt }: Model, corpus: Corpus): Evaluation['caveat'] {
  if (setup?.corpora.includes(corpus.name)) return 'trained';
  if (setup?.devCorpora.includes(corpus.name)) return 'tuned';
  if (corpus.createdAt > createdAt) return 'later';
  // Training uses every dev corpus, so this one has been renamed since.
  return corpus.role === 'dev' ? 'tuned' : null;
}

/** The corpus's kept pairs, turned to the model's direction, with no output yet. */
async function readTestSet(store: Store, corpus: Corpus, model: Model): Promise<ScoredSegment[]> {
  const { first } = pairIds(corpus.id);
  const segments: ScoredSegment[] = [];
  for await (const pairs of readPairs(store, corpus)) {
    orient(store, model, pairs).forEach(({ source, target: reference }, index) => {
      const number = pairs[index].id - first + 1;
      segments.push({ number, source, reference, output: '', scores: {} });
    });
  }
  if (segments.length > 0) return segments;
  throw new YantaError(
    'INVALID_INPUT',
    `"${corpus.name}" has no kept pairs. Choose another corpus.`,
  );
}

export const handlers: Handlers = handle(evaluationJob, async (request, context) => {
  const { store, report } = context;
  const model = await getModel(store, request.model);
  const corpus = await getCorpus(store, request.corpus);
  const segments = await readTestSet(store, corpus, model);

  const sources = segments.map(({ source }) => source);
  const outputs = await translateAll(store, request, sources, (fraction) =>
    report('Translating', fraction),
  );
  segments.forEach((segment, index) => (segment.output = outputs[index]));

  const references = [segments.map(({ reference }) => reference)];
  const scores: Scores = {};
  for (const name of metricName.options) {
    const { sentenceScores, ...score } = measure(name, outputs, references, request);
    scores[name] = score;
    segments.forEach((segment, index) => (segment.scores[name] = sentenceScores[index]));
  }

  const summary = {
    system: model.name,
    corpus: corpus.name,
    from: model.from,
    to: model.to,
    beam: request.beam,
    lengthPenalty: request.lengthPenalty,
    scores,
    caveat: findCaveat(model, corpus),
  };
  return saveEvaluation(context, model.id, summary, segments);
});
