import * as z from 'zod';
import type { TrainingPlan } from './training-plan';

export interface Preset {
  title: string;
  description: string;
  settings: Partial<TrainingPlan>;
}

type Settings = Preset['settings'];

function transformer(width: number, heads: number, feedForward: number, layers: number): Settings {
  return { width, heads, feedForward, encoderLayers: layers, decoderLayers: layers };
}

function lstm(width: number, embeddingWidth: number, layers: number): Settings {
  const depth = { encoderLayers: layers, decoderLayers: layers };
  return { architecture: 'lstm', width, embeddingWidth, ...depth, vocabularies: 'separate' };
}

const BASE = transformer(512, 8, 2048, 6);
const BIG = transformer(1024, 16, 4096, 6);

/** Vaswani et al. 2017, for what a paper leaves unsaid. */
const ORIGINAL: Settings = {
  norm: 'post',
  optimiser: 'adam',
  learningRate: 0.0007,
  weightDecay: 0,
  schedule: 'inverse-sqrt',
  warmUp: 4000,
  batchTokens: 4096,
  dropout: 0.1,
};

const NEPALI: Settings = { ...ORIGINAL, ...BASE, norm: 'pre', dropout: 0.3, weightDecay: 1e-4 };

/** OpenNMT's defaults. 1,600 tokens are about its 64 sentences. */
const OPENNMT: Settings = {
  optimiser: 'sgd',
  learningRate: 1,
  weightDecay: 0,
  schedule: 'constant',
  warmUp: 1,
  clip: 5,
  batchTokens: 1600,
  dropout: 0.3,
  labelSmoothing: 0,
};

const SORANI: Settings = { ...OPENNMT, tokenizer: 'wordpunct', vocabulary: 50_000 };
const WITH_ADAM: Settings = { ...OPENNMT, optimiser: 'adam', learningRate: 0.001 };

/** docs/presets.md says which settings each paper states. */
export const PRESETS = {
  auto: { title: 'Automatic', description: 'The best Transformer for the time.', settings: {} },
  tiny: {
    title: 'Tiny',
    description: 'A Transformer of width 128, for minutes on a laptop.',
    settings: transformer(128, 4, 256, 4),
  },
  small: {
    title: 'Small',
    description: 'A Transformer of width 256, for hours on a laptop.',
    settings: transformer(256, 4, 1024, 4),
  },
  base: { title: 'Base', description: 'Transformer-Base, best on a GPU.', settings: BASE },
  big: { title: 'Big', description: 'Transformer-Big, for millions of pairs.', settings: BIG },
  lstm: {
    title: 'LSTM',
    description: 'A bidirectional LSTM with attention, sized for the time.',
    settings: { architecture: 'lstm' },
  },
  char: {
    title: 'Character-aware',
    description: 'Reads words by their letters, and spells those it does not know.',
    settings: { architecture: 'char' },
  },
  'nepali-supervised': {
    title: 'Nepali paper, supervised',
    description: 'A 5 + 5 Transformer with 2,500 joint subwords.',
    settings: { ...NEPALI, ...transformer(512, 8, 2048, 5), vocabulary: 2500, learningRate: 0.001 },
  },
  'nepali-semi-supervised': {
    title: 'Nepali paper, semi-supervised',
    description: 'A 6 + 6 Transformer with 10,000 joint subwords.',
    settings: { ...NEPALI, vocabulary: 10_000 },
  },
  'hindi-lstm': {
    title: 'Hindi paper, LSTM',
    description: 'Four layers of 512, with 32,000 subwords a side.',
    settings: { ...WITH_ADAM, ...lstm(512, 512, 4), vocabulary: 32_000 },
  },
  'hindi-transformer': {
    title: 'Hindi paper, Transformer',
    description: 'Transformer-Base, with 32,000 subwords a side.',
    settings: { ...ORIGINAL, ...BASE, dropout: 0.3, vocabulary: 32_000, vocabularies: 'separate' },
  },
  'bengali-big': {
    title: 'Bengali–Hindi paper',
    description: 'Transformer-Big, with delayed updates and early stopping.',
    settings: {
      ...ORIGINAL,
      ...BIG,
      tokenizer: 'unigram',
      vocabulary: 32_000,
      learningRate: 0.0003,
      accumulate: 3,
      evaluateEvery: 2000,
      patience: 10,
    },
  },
  'sorani-1': {
    title: 'Sorani paper, model 1',
    description: 'Two LSTM layers of 200, on whole words.',
    settings: { ...SORANI, ...lstm(200, 300, 2) },
  },
  'sorani-2': {
    title: 'Sorani paper, model 2',
    description: 'Two LSTM layers of 500, on whole words.',
    settings: { ...SORANI, ...lstm(500, 500, 2) },
  },
  quenya: {
    title: 'Quenya paper (VaLaR)',
    description: 'Words built from characters, and a decoder that spells.',
    settings: { ...WITH_ADAM, ...lstm(256, 256, 1), architecture: 'char', vocabulary: 50_000 },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const presetName = z.enum(Object.keys(PRESETS) as PresetName[]);
