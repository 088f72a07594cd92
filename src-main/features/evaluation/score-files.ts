import { YantaError } from '#main/contract/errors';
import type { MetricName, MetricOptions, Scores } from '#main/contract/metrics';
import { readAllLines } from '#main/formats/lines';
import { measure } from '#main/language/metrics/index';

export interface SystemScores {
  system: string;
  scores: Scores;
}

async function readSegments(path: string): Promise<string[]> {
  const lines = await readAllLines(path);
  if (lines.length > 0) return lines;
  throw new YantaError('INVALID_INPUT', `${path} is empty. It needs one sentence on each line.`);
}

function countLines({ length }: string[]): string {
  return `${length.toLocaleString('en')} ${length === 1 ? 'line' : 'lines'}`;
}

/** Scores files of translations against reference files, all with one segment a line. */
export async function scoreFiles(
  systems: string[],
  [firstPath, ...otherPaths]: string[],
  metrics: MetricName[],
  options: MetricOptions,
): Promise<SystemScores[]> {
  const first = await readSegments(firstPath);
  const readAligned = async (path: string): Promise<string[]> => {
    const lines = await readSegments(path);
    if (lines.length === first.length) return lines;
    throw new YantaError(
      'INVALID_INPUT',
      `${path} has ${countLines(lines)}, but the reference ${firstPath} has ${countLines(first)}. Each needs one line for every source sentence.`,
    );
  };
  const references = [first];
  for (const path of otherPaths) references.push(await readAligned(path));

  const results: SystemScores[] = [];
  for (const system of systems) {
    const outputs = await readAligned(system);
    const scores: Scores = {};
    for (const name of metrics) {
      const { score, signature } = measure(name, outputs, references, options);
      scores[name] = { score, signature };
    }
    results.push({ system, scores });
  }
  return results;
}
