import * as z from 'zod';
import { countOf } from './counts';

export const metricName = z.enum(['bleu', 'chrf', 'chrf++', 'ter', 'meteor', 'ribes', 'amfm']);
export type MetricName = z.infer<typeof metricName>;

export const METRIC_LABELS: Record<MetricName, string> = {
  bleu: 'BLEU',
  chrf: 'chrF',
  'chrf++': 'chrF++',
  ter: 'TER',
  meteor: 'METEOR',
  ribes: 'RIBES',
  amfm: 'AM-FM',
};

export const METRIC_MEANINGS: Record<MetricName, string> = {
  bleu: 'Runs of words shared with the reference',
  chrf: 'Runs of letters, so a near miss counts',
  'chrf++': 'Letters and words together',
  ter: 'Edits per 100 words; lower is better',
  meteor: 'Words, and in English stems and synonyms',
  ribes: 'The order of the words',
  amfm: 'Meaning and fluency, learned from your text',
};

/** A score times this rises with quality. */
export function polarity(metric: MetricName): 1 | -1 {
  return metric === 'ter' ? -1 : 1;
}

/** Names and defaults are sacreBLEU's. */
export const metricOptions = z.object({
  tokenize: z
    .enum(['13a', 'intl', 'indic', 'char', 'none'])
    .default('13a')
    .describe('the tokenizer of BLEU, METEOR and RIBES; indic gives tokenised BLEU for Nepali'),
  lowercase: z.boolean().default(false).describe('ignore case, in every metric'),
  smoothMethod: z
    .enum(['exp', 'floor', 'add-k', 'none'])
    .default('exp')
    .describe('how BLEU treats an n-gram order with no match'),
  smoothValue: z
    .number()
    .min(0)
    .optional()
    .describe('the constant of floor (0.1) or add-k (1) smoothing'),
  terCaseSensitive: z.boolean().default(false).describe('let TER count a change of case'),
});
export type MetricOptions = z.infer<typeof metricOptions>;

export interface Score {
  /** From 0 to 100, which only TER can pass. */
  score: number;
  /** The settings behind the score. Two scores compare only if their signatures agree. */
  signature: string;
  /** Holds the scores of 95% of the bootstrap's resamples. */
  interval?: Interval;
}

export type Scores = Partial<Record<MetricName, Score>>;

export type Interval = [low: number, high: number];

/** Below this, the resamples are too alike to show what chance can do. */
export const FEWEST_TESTED_SENTENCES = 20;

/** A paired bootstrap test of a system against a baseline. */
export interface PairedTest {
  /** The system's score less the baseline's. */
  difference: number;
  interval: Interval;
  p: number;
  verdict: 'better' | 'worse' | 'same';
}

/** Such as "no clear difference from B on 500 sentences". */
export function describeTest({ verdict }: PairedTest, baseline: string, size: number): string {
  const sentences = countOf(size, 'sentence');
  if (verdict !== 'same') return `clearly ${verdict} than ${baseline} on ${sentences}`;
  const excuse = size < FEWEST_TESTED_SENTENCES ? ', which are too few to tell' : '';
  return `no clear difference from ${baseline} on ${sentences}${excuse}`;
}

/** "+1.2", "-0.4" */
export function signed(difference: number, digits = 1): string {
  return `${difference < 0 ? '' : '+'}${difference.toFixed(digits)}`;
}
