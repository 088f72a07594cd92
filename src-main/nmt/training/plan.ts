import { YantaError } from '#main/contract/errors';
import type { ModelShape } from '#main/contract/models';
import type { TrainingPlan } from '#main/contract/training';
import { countParameters } from '../parameters';
import { transformerParameters } from '../transformer';

export type Budget = { seconds: number; threads: number } | { epochs: number };

/** From small to large. The decoder is the shallower side, which makes translating fast. */
const SIZES: Omit<ModelShape, 'vocabulary'>[] = [
  { width: 128, heads: 4, feedForward: 256, encoderLayers: 2, decoderLayers: 2 },
  { width: 128, heads: 4, feedForward: 256, encoderLayers: 4, decoderLayers: 3 },
  { width: 256, heads: 4, feedForward: 512, encoderLayers: 4, decoderLayers: 3 },
  { width: 256, heads: 4, feedForward: 1024, encoderLayers: 6, decoderLayers: 4 },
  { width: 512, heads: 8, feedForward: 2048, encoderLayers: 6, decoderLayers: 4 },
];

/**
 * Parameters times tokens that one thread of a recent laptop trains in a second. It is assumed, not
 * measured, so that a request gets the same model everywhere; the schedule follows the real clock.
 */
const THREAD_SPEED = 27e9;
const THREAD_SCALING = 0.7;

/** A size is chosen only if training will see this many tokens for each of its parameters, */
const SEEN_PER_PARAMETER = 3;
/** and if the corpus itself has this many. */
const CORPUS_PER_PARAMETER = 0.06;

/** An allocation near 2 GiB aborts an Electron process; the logits are a step's largest tensor. */
const MOST_LOGITS = 2 ** 27;

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** From the characters on both sides: a small corpus needs small subwords. */
export function chooseVocabulary(characters: number): number {
  return clamp(Math.round((2 * Math.sqrt(characters)) / 500) * 500, 500, 16_000);
}

/** Fills in what `chosen` leaves open, for a corpus of `tokens` a side. */
export function choosePlan(
  tokens: number,
  vocabulary: number,
  budget: Budget,
  chosen: Partial<TrainingPlan>,
): TrainingPlan {
  const parameters = (size: (typeof SIZES)[number]): number =>
    countParameters(transformerParameters({ ...size, vocabulary }));
  const seen = (size: (typeof SIZES)[number]): number =>
    'epochs' in budget
      ? budget.epochs * tokens
      : (budget.seconds * THREAD_SPEED * budget.threads ** THREAD_SCALING) / parameters(size);
  const affordable = SIZES.findLast(
    (size) =>
      seen(size) >= SEEN_PER_PARAMETER * parameters(size) &&
      tokens >= CORPUS_PER_PARAMETER * parameters(size),
  );
  const given = Object.fromEntries(
    Object.entries(chosen).filter(([, value]) => value !== undefined),
  );
  const size = { ...(affordable ?? SIZES[0]), ...given };

  const plan: TrainingPlan = {
    // The more often a pair is seen, the more dropout it takes to keep it from being memorised.
    dropout: Math.round(clamp(0.08 * Math.log2(seen(size) / tokens / 5), 0, 0.3) * 100) / 100,
    labelSmoothing: 0.1,
    learningRate: Number((0.008 * Math.sqrt(128 / size.width)).toPrecision(2)),
    batchTokens: clamp(
      Math.round(Math.min(Math.sqrt(seen(size)) * 0.7, tokens / 8) / 100) * 100,
      200,
      6000,
    ),
    precision: 'int8',
    ...size,
    vocabulary,
  };
  checkPlan(plan);
  return plan;
}

function checkPlan({ width, heads, batchTokens, vocabulary }: TrainingPlan): void {
  if (width % heads !== 0) {
    throw new YantaError(
      'INVALID_INPUT',
      `The width, ${width}, must be a multiple of the number of heads, ${heads}.`,
    );
  }
  if (batchTokens * vocabulary > MOST_LOGITS) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `With ${vocabulary} subwords, a batch can have at most ${Math.floor(MOST_LOGITS / vocabulary)} tokens. Choose a smaller batch or vocabulary.`,
    );
  }
}
