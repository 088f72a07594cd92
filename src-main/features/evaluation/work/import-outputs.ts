import { basename } from 'node:path';
import { countPairs } from '#main/contract/corpus';
import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import type { Evaluation, OutputsRequest } from '#main/contract/evaluation';
import { getCorpus, pairIds, readPairsToCopy } from '#main/features/corpus/index';
import { chooseDirection } from '#main/features/training/index';
import type { JobContext } from '#main/jobs/kind';
import { readSegmentFile, wrongLength } from '../segment-files';
import { languageAmong } from '../training-text';
import type { Newcomer } from './saving';
import { scoreSystems } from './scoring';
import { readKeptPairs, toTestText } from './test-text';

export async function importOutputs(
  request: OutputsRequest & { corpus: string },
  context: JobContext,
): Promise<Evaluation[]> {
  const { store } = context;
  const corpus = await getCorpus(store, request.corpus);
  const pairs = await readKeptPairs(store, corpus);
  const { first } = pairIds(corpus.id);
  const ids = Array.from({ length: corpus.size }, (_, at) => first + at);
  const lineNumbers = (await readPairsToCopy(store, ids)).map(({ line }) => line);

  /** A file may follow the corpus's own, whose empty lines the import left out. */
  function withoutGaps(lines: string[]): string[] {
    if (lines.length !== lineNumbers.at(-1)) return lines;
    const used = new Set(lineNumbers);
    return lines.filter((line, at) => used.has(at + 1) || line.trim());
  }

  /** A file may translate the kept pairs, as exported, or all that were imported. */
  async function readOutputFile(path: string): Promise<string[]> {
    const lines = await readSegmentFile(path, basename(path));
    if (lines.length === pairs.length) return lines;
    const all = lines.length === corpus.size ? lines : withoutGaps(lines);
    if (all.length === corpus.size) return pairs.map(({ id }) => all[id - first]);
    const kept = pairs.length < corpus.size ? ` (${formatCount(pairs.length)} kept)` : '';
    const expected = `"${corpus.name}" has ${countPairs(corpus.size)}${kept}`;
    throw wrongLength(basename(path), lines, expected);
  }

  const newcomers: Newcomer[] = [];
  for (const { path, system } of request.files) {
    const outputs = await readOutputFile(path);
    newcomers.push({ system, outputs, modelId: null, decoding: null, caveat: null });
  }
  const [to, other] = new Set(
    newcomers.map(({ outputs }) => request.to ?? languageAmong(store, outputs, pairs)),
  );
  if (other) {
    throw new YantaError(
      'INVALID_INPUT',
      `Some of the files look like ${to} and some like ${other}. Import each language by itself, or name the outputs' language (--to).`,
    );
  }
  const text = await toTestText(store, corpus, pairs, chooseDirection(store, { to }));
  return scoreSystems(context, text, newcomers);
}
