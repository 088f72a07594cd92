import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import {
  METRIC_LABELS,
  metricOptions,
  type MetricName,
  type MetricOptions,
  type Score,
} from '#main/contract/metrics';
import { version } from '../../../package.json';
import { amfm, type AmFmModel } from './amfm/index';
import { bleu } from './bleu';
import { chrf } from './chrf';
import { meteor } from './meteor';
import type { Metric } from './metric';
import { ribes } from './ribes';
import { ter } from './ter';
import type { WordNet } from './wordnet';

/** What some metrics know of the output's language. */
export interface Knowledge {
  wordNet?: WordNet;
  amfm?: AmFmModel;
}

const METRICS: Record<MetricName, (options: MetricOptions, knowledge: Knowledge) => Metric> = {
  bleu,
  chrf: () => chrf(0),
  'chrf++': () => chrf(2),
  ter,
  meteor: (options, { wordNet }) => meteor(options, wordNet),
  ribes,
  amfm: (_, knowledge) => amfm(knowledge.amfm),
};

export interface Measurement extends Score {
  name: MetricName;
  options: MetricOptions;
  sentenceScores: number[];
  /** [segments, the metric's statistics] */
  statistics: Float64Array;
}

export function createMetric(
  name: MetricName,
  options: MetricOptions,
  knowledge: Knowledge = {},
): Metric {
  return METRICS[name](options, knowledge);
}

export function signatureOf(metric: Metric, options: MetricOptions, references: number): string {
  const casing = options.lowercase || metric.caseless ? 'lc' : 'mixed';
  return `nrefs:${references}|case:${casing}|${metric.settings}|version:yanta-${version}`;
}

function checkLengths(name: MetricName, texts: string[][], longest = Infinity): void {
  for (const lines of texts) {
    const line = lines.findIndex(({ length }) => length > longest);
    if (line < 0) continue;
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `Segment ${line + 1} passes the limit of ${formatCount(longest)} characters for ${METRIC_LABELS[name]}. Split it into sentences.`,
    );
  }
}

/** Scores a system. Each list in `references` is one whole reference, as long as `outputs`. */
export function measure(
  name: MetricName,
  outputs: string[],
  references: string[][],
  settings: Partial<MetricOptions> = {},
  knowledge: Knowledge = {},
): Measurement {
  if (references.length === 0 || references.some(({ length }) => length !== outputs.length)) {
    throw new RangeError('Every output needs a line of every reference.');
  }
  const options = metricOptions.parse(settings);
  const metric = createMetric(name, options, knowledge);
  checkLengths(name, [outputs, ...references], metric.longest);
  const lowercase = options.lowercase || metric.caseless;
  const cased = (text: string): string => (lowercase ? text.toLowerCase() : text);
  const sums: number[] = [];
  let statistics = new Float64Array(0);
  const sentenceScores = outputs.map((output, line) => {
    const row = metric.statistics(
      cased(output),
      references.map((reference) => cased(reference[line])),
    );
    if (line === 0) statistics = new Float64Array(outputs.length * row.length);
    row.forEach((value, index) => {
      statistics[line * row.length + index] = value;
      sums[index] = (sums[index] ?? 0) + value;
    });
    return metric.sentenceScore(row);
  });
  const score = outputs.length > 0 ? metric.corpusScore(sums) : 0;
  const signature = signatureOf(metric, options, references.length);
  return { name, options, score, signature, sentenceScores, statistics };
}

/** A score with sacreBLEU's defaults, against one reference or several. */
export function corpusScore(
  name: MetricName,
  outputs: string[],
  ...references: string[][]
): number {
  return measure(name, outputs, references).score;
}

/** The summed statistics of the segments at `positions`, among `size` in all. */
export function sumStatistics(
  statistics: Float64Array,
  size: number,
  positions: Iterable<number> = Array(size).keys(),
): number[] {
  const width = statistics.length / size;
  const sums = new Array<number>(width).fill(0);
  for (const position of positions) {
    for (let index = 0; index < width; index++) sums[index] += statistics[position * width + index];
  }
  return sums;
}
