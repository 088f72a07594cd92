import type { Command } from 'commander';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';
import { metricName, metricOptions, type MetricName } from '#main/contract/metrics';
import { plainCommand } from '../command';
import { addFlags, readFlags } from '../flags';
import { print } from '../output';
import { scoreTable } from '../score-table';

const KNOWN = metricName.options.join(', ');

const flags = z.object({
  ref: z.array(z.string()).describe('a file of reference translations'),
  metrics: z.string().default('bleu,chrf').describe(`any of ${KNOWN}, joined by commas`),
  ...metricOptions.shape,
});

function parseMetrics(list: string): MetricName[] {
  return list.split(',').map((name) => {
    const { data } = metricName.safeParse(name.trim().toLowerCase());
    if (data) return data;
    throw new YantaError('INVALID_INPUT', `There is no metric "${name}". Choose from ${KNOWN}.`);
  });
}

export function scoreCommand(): Command {
  const command = plainCommand('score', 'score translations as sacreBLEU does; needs no project');
  return addFlags(command, flags)
    .argument('<hypothesis...>', 'files of translations, one sentence a line')
    .action(async (systems: string[]) => {
      const { ref, metrics, ...options } = readFlags(command, flags);
      // Not through the feature's index: loading the database would take longer than scoring.
      const { scoreFiles } = await import('#main/features/evaluation/score-files');
      const results = await scoreFiles(systems, ref, parseMetrics(metrics), options);
      print(command, results, scoreTable(results));
    });
}
