import {
  metricOptions,
  type MetricName,
  type MetricOptions,
  type Score,
} from '#main/contract/metrics';
import { version } from '../../../package.json';
import { bleu } from './bleu';
import { chrf } from './chrf';
import type { Metric } from './metric';

const METRICS: Record<MetricName, (options: MetricOptions) => Metric> = {
  bleu,
  chrf: () => chrf(0),
  'chrf++': () => chrf(2),
};

export interface Measurement extends Score {
  sentenceScores: number[];
}

/** Scores a system. Each list in `references` is one whole reference, as long as `outputs`. */
export function measure(
  name: MetricName,
  outputs: string[],
  references: string[][],
  settings: Partial<MetricOptions> = {},
): Measurement {
  if (references.length === 0 || references.some(({ length }) => length !== outputs.length)) {
    throw new RangeError('Every output needs a line of every reference.');
  }
  const options = metricOptions.parse(settings);
  const metric = METRICS[name](options);
  const cased = (text: string): string => (options.lowercase ? text.toLowerCase() : text);
  const sums: number[] = [];
  const sentenceScores = outputs.map((output, line) => {
    const statistics = metric.statistics(
      cased(output),
      references.map((reference) => cased(reference[line])),
    );
    statistics.forEach((value, index) => (sums[index] = (sums[index] ?? 0) + value));
    return metric.sentenceScore(statistics);
  });
  const casing = options.lowercase ? 'lc' : 'mixed';
  return {
    score: outputs.length > 0 ? metric.corpusScore(sums) : 0,
    signature: `nrefs:${references.length}|case:${casing}|${metric.settings}|version:yanta-${version}`,
    sentenceScores,
  };
}

/** A score from 0 to 100 with sacreBLEU's defaults, against one reference or several. */
export function corpusScore(
  name: MetricName,
  outputs: string[],
  ...references: string[][]
): number {
  return measure(name, outputs, references).score;
}
