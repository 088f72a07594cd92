import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { TrainingPlan } from '#main/contract/training';
import { createPipeline } from '#main/language/normalise/index';
import { Bpe, learnBpe } from '#main/language/subword/index';
import { exampleSize } from '../batching';
import { MODEL_FORMAT, type Checkpoint, type Manifest } from '../manifest';
import type { Example } from '../teacher-forcing';
import { chooseVocabulary, choosePlan, type Budget } from './plan';

/** In tokens. Attention costs the square of this. */
const LONGEST_EXAMPLE = 256;
/** Subwords are learned from about this many pairs at most, spread over the corpus. */
const VOCABULARY_SAMPLE = 200_000;
/** A model learns a length from this share of its sources, or this many, being at least as long. */
const LONG_SHARE = 0.002;
const FEWEST_LONG = 20;

/** `source` is the side to translate from, whichever of the project's languages that is. */
export interface TrainingText extends Pick<
  Manifest,
  'from' | 'to' | 'sourcePipeline' | 'targetPipeline'
> {
  train: TextPair[];
}

export interface Prepared {
  plan: TrainingPlan;
  examples: Example[];
  /** A checkpoint but for its weights. */
  model: Omit<Checkpoint, 'weights'>;
}

function charactersOf(examples: Example[], bpe: Bpe): string {
  const seen = new Uint8Array(bpe.size);
  for (const { source } of examples)
    for (let index = 0; index < source.length; index++) seen[source[index]] = 1;
  const pieces = Array.from(seen, (occurs, id) => (occurs ? bpe.decode([id]) : ''));
  return [...new Set(` ${pieces.join('')}`)].sort().join('');
}

function longestLearnedSource(examples: Example[]): number {
  const lengths = Uint16Array.from(examples, ({ source }) => source.length)
    .sort()
    .reverse();
  const rank = Math.max(lengths.length * LONG_SHARE, Math.min(FEWEST_LONG, lengths.length / 10));
  return lengths[Math.floor(rank)];
}

/** Learns the subwords, turns the pairs into ids, and settles the model's size. */
export function prepare(
  text: TrainingText,
  budget: Budget,
  chosen: Partial<TrainingPlan>,
): Prepared {
  const { train, from, to, sourcePipeline, targetPipeline } = text;
  const pipelines = {
    source: createPipeline(sourcePipeline),
    target: createPipeline(targetPipeline),
  };
  const pairs = train
    .map(({ source, target }) => [
      pipelines.source.forTraining(source).trim(),
      pipelines.target.forTraining(target).trim(),
    ])
    .filter(([source, target]) => source && target);

  const characters = pairs.reduce(
    (sum, [source, target]) => sum + source.length + target.length,
    0,
  );
  const stride = Math.ceil(pairs.length / VOCABULARY_SAMPLE);
  const sample = pairs.filter((_, index) => index % stride === 0).flat();
  const bpe = new Bpe(learnBpe(sample, chosen.vocabulary ?? chooseVocabulary(characters)));

  const examples = pairs
    .map(([source, target]) => ({ source: bpe.encode(source), target: bpe.encode(target) }))
    .filter(({ source, target }) => Math.max(source.length, target.length) <= LONGEST_EXAMPLE);
  if (examples.length === 0) {
    throw new YantaError(
      'INVALID_INPUT',
      `There is nothing to train on: every pair has an empty side, or one of more than ${LONGEST_EXAMPLE} subwords. Import sentence pairs.`,
    );
  }

  const total = (size: (example: Example) => number): number =>
    examples.reduce((sum, example) => sum + size(example), 0);
  const plan = choosePlan(total(exampleSize), bpe.size, budget, chosen);
  const { width, heads, feedForward, encoderLayers, decoderLayers, vocabulary } = plan;
  const manifest: Manifest = {
    format: MODEL_FORMAT,
    architecture: 'transformer',
    shape: { width, heads, feedForward, encoderLayers, decoderLayers, vocabulary },
    from,
    to,
    sourcePipeline,
    targetPipeline,
    sourceCharacters: charactersOf(examples, bpe),
    longestSource: longestLearnedSource(examples),
    lengthRatio: total(({ target }) => target.length) / total(({ source }) => source.length),
  };
  return { plan, examples, model: { manifest, vocabulary: bpe.vocabulary } };
}
