/**
 * A translation model judges a pair by how much the input helps it to predict the output, against
 * another input of the same length. That cancels out how odd the output is in itself.
 */
import { BEST_SCORE } from '#main/contract/cleaning';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { Model } from '#main/contract/training';
import { pairIds, readPairsToCopy } from '#main/features/corpus/index';
import { getUsableModel, listModels } from '#main/features/training/index';
import type { JobContext } from '#main/jobs/kind';
import { decide, toScore } from '#main/language/filters/index';
import { median } from '#main/language/statistics';
import { seededRandom, shuffle } from '#main/language/random';
import type { CleaningInput } from '../job';
import type { Assessment } from '../records';

/** A model reads far more slowly than the other rules, so it sees only the most doubtful pairs. */
const DOUBTFUL_SHARE = 0.1;
const MAX_DOUBTFUL = 5000;
const TRUSTED = 300;
const MIN_TRUSTED = 30;
const THRESHOLD = 10;
/** A model has a say if it passes this share of trusted pairs by twice the threshold. */
const RELIABLE = 0.98;

/** The gain in nats a token, by position. */
async function measureGains(
  { store, report }: JobContext,
  corpus: Corpus,
  model: Model,
  positions: number[],
): Promise<Map<number, number>> {
  // Loaded only now, since it brings ONNX Runtime with it.
  const { scorePairs } = await import('#main/features/translation/work/index');
  const { first } = pairIds(corpus.id);
  const input = model.from === store.languages.from ? 'source' : 'target';
  const ids = positions.map((position) => first + position);
  const pairs = shuffle(await readPairsToCopy(store, ids), seededRandom(1));
  pairs.sort((one, other) => one[input].length - other[input].length);
  const decoys = pairs.map((pair, at): TextPair => ({
    ...pair,
    [input]: (pairs[at + 1] ?? pairs[at - 1] ?? pair)[input],
  }));
  const fits = await scorePairs(store, model.name, [...pairs, ...decoys], (fraction) =>
    report(`Asking the model ${model.name}`, 0.9 + 0.05 * fraction),
  );
  return new Map(pairs.map(({ id }, at) => [id - first, fits[at] - fits[pairs.length + at]]));
}

/** Adds the `model` score, if the project has a model. */
export async function askModel(
  { scores, suggested, findings }: Assessment,
  { corpus, model: name }: CleaningInput,
  context: JobContext,
): Promise<void> {
  const { store } = context;
  const model = name
    ? await getUsableModel(store, name)
    : (await listModels(store)).find(({ state, best }) => best && state !== 'training');
  if (!model) return;
  const verdicts = decide(corpus.size, scores, suggested);
  const kept = Uint32Array.from(verdicts.keys()).filter((position) => verdicts[position] === 0);
  const { adequacy } = scores;
  shuffle(kept, seededRandom(1));
  const ranked = adequacy ? kept.toSorted((one, other) => adequacy[one] - adequacy[other]) : kept;
  const count = Math.min(MAX_DOUBTFUL, Math.ceil(kept.length * (adequacy ? DOUBTFUL_SHARE : 1)));
  const trusted = [...shuffle(ranked.slice(ranked.length / 5), seededRandom(1)).slice(0, TRUSTED)];
  if (trusted.length < MIN_TRUSTED) return;

  const gains = await measureGains(context, corpus, model, [...ranked.slice(0, count), ...trusted]);
  const typical = median(trusted.map((position) => gains.get(position) ?? 0));
  const column = new Uint8Array(corpus.size).fill(BEST_SCORE);
  for (const [position, gain] of gains) {
    column[position] = typical > 0 ? toScore((100 * gain) / typical) : 0;
  }
  const passed = trusted.filter((position) => column[position] >= 2 * THRESHOLD).length;
  const reliable = passed >= RELIABLE * trusted.length;
  scores.model = column;
  suggested.model = reliable ? THRESHOLD : 0;
  findings.model = model.name;
  if (!reliable) {
    findings.notes.push(`The model "${model.name}" doubts sound pairs too, so it drops none.`);
  }
}
