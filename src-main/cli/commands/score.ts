import type { Command } from 'commander';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';
import { testFigures } from '#main/contract/evaluation-tables';
import { describeTest, METRIC_LABELS, metricName, metricOptions } from '#main/contract/metrics';
import type { MetricName } from '#main/contract/metrics';
import { direction } from '#main/contract/models';
import type { SystemScores } from '#main/features/evaluation/score-files';
import { plainCommand } from '../command';
import { addFlags, readFlags } from '../flags';
import { print } from '../output';
import { scoreTable, textTable } from '../tables';

const KNOWN = metricName.options.join(', ');

const flags = z.object({
  ref: z.array(z.string()).describe('a file of reference translations'),
  metrics: z.string().default('bleu,chrf').describe(`any of ${KNOWN}, joined by commas`),
  ...metricOptions.shape,
  sentenceLevel: z.boolean().default(false).describe("give each sentence's scores too"),
  confidence: z.boolean().default(false).describe('give 95% confidence intervals'),
  pairedBs: z.boolean().default(false).describe('test each file against the first'),
  to: direction.shape.to.optional().describe("the outputs' language; METEOR assumes English"),
  project: z.string().optional().describe('the project whose text AM-FM learns from'),
  amfmText: z.string().optional().describe('a file of sentences for AM-FM to learn from instead'),
});

function parseMetrics(list: string): MetricName[] {
  const names = list.split(',').map((name) => {
    const { data } = metricName.safeParse(name.trim().toLowerCase());
    if (data) return data;
    throw new YantaError('INVALID_INPUT', `There is no metric "${name}". Choose from ${KNOWN}.`);
  });
  return [...new Set(names)];
}

function describeTests(results: SystemScores[], metrics: MetricName[], size: number): string[] {
  return results.flatMap(({ system, scores }) =>
    metrics.flatMap((name) => {
      const test = scores[name]?.test;
      if (!test) return [];
      return `${system}: ${describeTest(test, results[0].system, size)}: ${testFigures(name, test)}`;
    }),
  );
}

function sentenceTable(
  { system, scores }: SystemScores,
  metrics: MetricName[],
  size: number,
): string {
  const rows = Array.from({ length: size }, (_, line) => [
    String(line + 1),
    ...metrics.map((name) => scores[name]?.sentences?.[line].toFixed(2) ?? ''),
  ]);
  return textTable([[system, ...metrics.map((name) => METRIC_LABELS[name])], ...rows]);
}

export function scoreCommand(): Command {
  const command = plainCommand('score', 'score translations as sacreBLEU does; needs no project');
  return addFlags(command, flags)
    .argument('<hypothesis...>', 'files of translations, one sentence a line')
    .action(async (systems: string[]) => {
      const request = readFlags(command, flags);
      const metrics = parseMetrics(request.metrics);
      if (request.pairedBs && systems.length < 2) {
        throw new YantaError(
          'INVALID_INPUT',
          '--paired-bs needs two files or more: the baseline, then the others.',
        );
      }
      // Not through the feature's index: loading the database would take longer than scoring.
      const { scoreFiles } = await import('#main/features/evaluation/score-files');
      const { size, results } = await scoreFiles(systems, { ...request, metrics });
      const sentences = request.sentenceLevel
        ? results.map((each) => sentenceTable(each, metrics, size))
        : [];
      const summary = scoreTable(results, describeTests(results, metrics, size));
      print(command, results, [...sentences, summary].join('\n\n'));
    });
}
