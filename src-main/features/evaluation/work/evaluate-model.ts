import type { Corpus } from '#main/contract/corpus';
import type { Evaluation, EvaluationRequest } from '#main/contract/evaluation';
import type { Model } from '#main/contract/training';
import { translationSettings } from '#main/contract/translation';
import { getCorpus } from '#main/features/corpus/index';
import { chooseDirection, getModel } from '#main/features/training/index';
import type { JobContext } from '#main/jobs/kind';
import { scoreSystems } from './scoring';
import { readKeptPairs, toTestText } from './test-text';

/** The share of the job's time that goes on translating. */
const TRANSLATING = 0.7;

function findCaveat({ setup, createdAt }: Model, corpus: Corpus): Evaluation['caveat'] {
  if (setup?.corpora.includes(corpus.name)) return 'trained';
  if (setup?.devCorpora.includes(corpus.name)) return 'tuned';
  if (corpus.createdAt > createdAt) return 'later';
  // Training uses every dev corpus, so this one has been renamed since.
  return corpus.role === 'dev' ? 'tuned' : null;
}

/** The model's name, and whichever settings are not the usual ones. */
function nameSystem(model: string, { beam, lengthPenalty }: EvaluationRequest): string {
  const usual = translationSettings.parse({ model });
  const unusual = [
    beam !== usual.beam && `beam ${beam}`,
    lengthPenalty !== usual.lengthPenalty && `length penalty ${lengthPenalty}`,
  ].filter(Boolean);
  return unusual.length > 0 ? `${model} (${unusual.join(', ')})` : model;
}

export async function evaluateModel(
  request: EvaluationRequest & { corpus: string },
  context: JobContext,
): Promise<Evaluation> {
  const { store, report } = context;
  const model = await getModel(store, request.model);
  const corpus = await getCorpus(store, request.corpus);
  const direction = chooseDirection(store, { from: request.from ?? model.from });
  const text = await toTestText(store, corpus, await readKeptPairs(store, corpus), direction);
  // Only this job needs ONNX Runtime.
  const { translateAll } = await import('#main/features/translation/work/index');
  const outputs = await translateAll(store, request, text.sources, (fraction) =>
    report('Translating', TRANSLATING * fraction),
  );
  const newcomer = {
    system: nameSystem(model.name, request),
    modelId: model.id,
    decoding: { beam: request.beam, lengthPenalty: request.lengthPenalty },
    caveat: findCaveat(model, corpus),
    outputs,
  };
  const reportRest: typeof report = (stage, fraction) =>
    report(stage, TRANSLATING + (1 - TRANSLATING) * fraction);
  return (await scoreSystems({ ...context, report: reportRest }, text, [newcomer]))[0];
}
