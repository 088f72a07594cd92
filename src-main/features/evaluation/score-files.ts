import { countOf } from '#main/contract/counts';
import type { MetricName, MetricOptions, PairedTest, Score } from '#main/contract/metrics';
import { readLines } from '#main/formats/lines';
import { confidenceInterval, learnAmFm, measure, pairedTest } from '#main/language/metrics/index';
import { resample, type AmFmModel, type Resampled } from '#main/language/metrics/index';
import { wordNetFor } from './english';
import { readSegmentFile, wrongLength } from './segment-files';

export interface ScoreRequest extends MetricOptions {
  /** The project that AM-FM learns from; the current folder's, if it has one, by default. */
  project?: string;
  ref: string[];
  metrics: MetricName[];
  to?: string;
  amfmText?: string;
  sentenceLevel: boolean;
  confidence: boolean;
  pairedBs: boolean;
}

export interface SystemScores {
  system: string;
  scores: Partial<Record<MetricName, Score & { sentences?: number[]; test?: PairedTest }>>;
}

async function findAmFm(
  { amfmText, project, to }: ScoreRequest,
  references: string[],
): Promise<AmFmModel> {
  if (amfmText) return learnAmFm(readLines(amfmText), 'file', references);
  // Loading the database would take longer than scoring with any other metric.
  const { holdsProject, withStore } = await import('#main/store/store');
  if (project === undefined && !holdsProject('.')) return learnAmFm([], 'project', references);
  const { languageOf, readTrainingText } = await import('./training-text');
  const { chooseDirection } = await import('#main/features/training/index');
  return withStore(project ?? '.', async (store) => {
    const language = to ? chooseDirection(store, { to }).to : await languageOf(store, references);
    return learnAmFm(readTrainingText(store, language), 'project', references);
  });
}

/** Scores files against references, all with one segment a line. The first is the baseline. */
export async function scoreFiles(
  systems: string[],
  request: ScoreRequest,
): Promise<{ size: number; results: SystemScores[] }> {
  const { ref, metrics, sentenceLevel, confidence, pairedBs } = request;
  const first = await readSegmentFile(ref[0]);
  const size = first.length;
  const readAligned = async (path: string): Promise<string[]> => {
    const lines = await readSegmentFile(path);
    if (lines.length === size) return lines;
    throw wrongLength(path, lines, `the reference ${ref[0]} has ${countOf(size, 'line')}`);
  };
  const references = [first];
  for (const path of ref.slice(1)) references.push(await readAligned(path));
  const outputs: string[][] = [];
  for (const path of systems) outputs.push(await readAligned(path));

  const knowledge = {
    wordNet: metrics.includes('meteor') ? await wordNetFor(request.to ?? 'en') : undefined,
    amfm: metrics.includes('amfm') ? await findAmFm(request, first) : undefined,
  };
  const results = systems.map((system): SystemScores => ({ system, scores: {} }));
  for (const name of metrics) {
    let baseline: Resampled | undefined;
    results.forEach(({ scores }, index) => {
      const measured = measure(name, outputs[index], references, request, knowledge);
      const { score, signature, sentenceScores } = measured;
      scores[name] = { score, signature, sentences: sentenceLevel ? sentenceScores : undefined };
      if (!confidence && !pairedBs) return;
      const own = { score, resamples: resample(measured) };
      scores[name].interval = confidenceInterval(own.resamples);
      if (baseline && pairedBs) scores[name].test = pairedTest(name, own, baseline, size);
      baseline ??= own;
    });
  }
  return { size, results };
}
