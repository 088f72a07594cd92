import * as z from 'zod';

export const metricName = z.enum(['bleu', 'chrf', 'chrf++']);
export type MetricName = z.infer<typeof metricName>;

export const METRIC_LABELS: Record<MetricName, string> = {
  bleu: 'BLEU',
  chrf: 'chrF',
  'chrf++': 'chrF++',
};

/** Names and defaults are sacreBLEU's. */
export const metricOptions = z.object({
  tokenize: z.enum(['13a', 'intl', 'char', 'none']).default('13a').describe("BLEU's tokenizer"),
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
});
export type MetricOptions = z.infer<typeof metricOptions>;

export interface Score {
  /** From 0 to 100. */
  score: number;
  /** The settings behind the score. Two scores compare only if their signatures agree. */
  signature: string;
}

export type Scores = Partial<Record<MetricName, Score>>;
