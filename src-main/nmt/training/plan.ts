import { YantaError } from '#main/contract/errors';
import type { ModelShape } from '#main/contract/models';
import type { TrainingPlan } from '#main/contract/training-plan';
import { clamp } from '#main/language/statistics';
import type { Lexicons } from '../architectures/architecture';
import { createArchitecture } from '../architectures/index';
import { countParameters } from '../parameters';

export type Budget = { seconds: number; threads: number } | { epochs: number };

/** What must be settled before the subwords are learned. */
export type TextPlan = Pick<
  TrainingPlan,
  'architecture' | 'tokenizer' | 'vocabulary' | 'vocabularies' | 'bpeDropout'
>;

type Size = Omit<ModelShape, 'architecture'>;

function size(
  width: number,
  encoderLayers: number,
  decoderLayers: number,
  rest: Partial<Size>,
): Size {
  const usual = { heads: 4, feedForward: 256, embeddingWidth: 128, norm: 'pre' } as const;
  return { ...usual, width, encoderLayers, decoderLayers, ...rest };
}

/** From small to large. The decoder is the shallower side, which makes translating fast. */
const TRANSFORMER_SIZES = [
  size(128, 2, 2, {}),
  size(128, 4, 3, {}),
  size(256, 4, 3, { feedForward: 512 }),
  size(256, 6, 4, { feedForward: 1024 }),
  size(512, 6, 4, { heads: 8, feedForward: 2048 }),
];
const LSTM_SIZES = [
  size(128, 1, 1, {}),
  size(256, 1, 1, {}),
  size(512, 2, 1, { embeddingWidth: 256 }),
  size(512, 2, 2, { embeddingWidth: 512 }),
];

/**
 * At width 128. Muon's decay is three times the usual: on a small corpus it gave a lower dev
 * perplexity even in short runs.
 */
const OPTIMISER_SETTINGS = {
  muon: { learningRate: 0.008, weightDecay: 0.15, clip: 0 },
  adam: { learningRate: 0.003, weightDecay: 0.05, clip: 0 },
  sgd: { learningRate: 1, weightDecay: 0, clip: 5 },
};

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

/** A language has many more words than it needs subwords. */
const WORDS_PER_SUBWORD = 3;

function refuse(message: string): never {
  throw new YantaError('INVALID_INPUT', message);
}

export function withoutUnset<Settings extends object>(settings: Settings): Settings {
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Settings;
}

/** The tokens that a CPU is assumed to train in a second. */
export function assumedSpeed(parameters: number, threads: number): number {
  return (THREAD_SPEED * threads ** THREAD_SCALING) / parameters;
}

/** From the characters on both sides: a small corpus needs small subwords. */
export function chooseVocabulary(characters: number): number {
  return clamp(Math.round((2 * Math.sqrt(characters)) / 500) * 500, 500, 16_000);
}

export function chooseTextPlan(
  characters: number,
  chosen: Partial<TrainingPlan>,
  bothDirections = false,
): TextPlan {
  const { architecture = 'transformer', bpeDropout = 0 } = chosen;
  const spells = architecture === 'char';
  const {
    tokenizer = spells ? 'wordpunct' : 'bpe',
    vocabularies = spells && !bothDirections ? 'separate' : 'joint',
    vocabulary = chooseVocabulary(characters) * (tokenizer === 'wordpunct' ? WORDS_PER_SUBWORD : 1),
  } = chosen;
  if (spells && tokenizer !== 'wordpunct')
    refuse('The char architecture reads whole words, so its tokenizer must be wordpunct.');
  if (bpeDropout > 0 && tokenizer !== 'bpe') refuse('BPE-dropout needs the bpe tokenizer.');
  if (bothDirections && vocabularies === 'separate')
    refuse('A model that learns both directions needs a joint vocabulary.');
  return { architecture, tokenizer, vocabulary, vocabularies, bpeDropout };
}

/** Fills in what `chosen` leaves open, for passes of `tokens` a side. */
export function choosePlan(
  tokens: number,
  lexicons: Lexicons,
  budget: Budget,
  chosen: TextPlan & Partial<TrainingPlan>,
): TrainingPlan {
  const { architecture, optimiser = 'muon' } = chosen;
  const parameters = (some: Size): number =>
    countParameters(createArchitecture({ ...some, architecture }, lexicons).parameters);
  const seen = (some: Size): number =>
    'epochs' in budget
      ? budget.epochs * tokens
      : budget.seconds * assumedSpeed(parameters(some), budget.threads);
  const sizes = architecture === 'transformer' ? TRANSFORMER_SIZES : LSTM_SIZES;
  const affordable = sizes.findLast(
    (some) =>
      seen(some) >= SEEN_PER_PARAMETER * parameters(some) &&
      tokens >= CORPUS_PER_PARAMETER * parameters(some),
  );
  const settled = { ...(affordable ?? sizes[0]), ...withoutUnset(chosen) };
  const { width, heads } = settled;
  if (architecture === 'transformer' && width % heads !== 0)
    refuse(`The width, ${width}, must be a multiple of the number of heads, ${heads}.`);
  if (architecture !== 'transformer' && width % 2 !== 0)
    refuse(`An LSTM's width must be even, since each direction has half. It is ${width}.`);

  const { learningRate, ...rest } = OPTIMISER_SETTINGS[optimiser];
  return {
    // The more often a pair is seen, the more dropout it takes to keep it from being memorised.
    dropout: Math.round(clamp(0.08 * Math.log2(seen(settled) / tokens / 5), 0, 0.3) * 100) / 100,
    labelSmoothing: 0.1,
    optimiser,
    learningRate: Number((learningRate * Math.sqrt(128 / width)).toPrecision(2)),
    ...rest,
    batchTokens: clamp(
      Math.round(Math.min(Math.sqrt(seen(settled)) * 0.7, tokens / 8) / 100) * 100,
      200,
      6000,
    ),
    accumulate: 1,
    precision: 'int8',
    schedule: 'linear',
    warmUp: 0,
    evaluateEvery: 1000,
    patience: 0,
    averaging: 0.1,
    ...settled,
  };
}
