import type { Sentence } from '#main/language/align/index';
import { reportPart, type Report } from './progress';

/** Of the time, the rest being aligning. */
const ENCODING = 0.95;

/**
 * Gives every sentence its vector, if there is an encoder's folder to take them from. The result
 * reports on the work that is left.
 */
export async function addVectors(
  documents: { sentences: Sentence[] }[],
  folder: string | undefined,
  report: Report,
  threads?: number,
): Promise<Report> {
  if (!folder) return report;
  const onProgress = (share: number): void => report('Encoding the sentences', ENCODING * share);
  onProgress(0);
  // Loaded here, so that the editor's worker does without ONNX Runtime.
  const { encodeSentences } = await import('#main/nmt/sentence-encoder');
  const sentences = documents.flatMap((document) => document.sentences);
  const texts = sentences.map(({ text }) => text);
  const vectors = await encodeSentences(folder, texts, { threads, onProgress });
  sentences.forEach((sentence, at) => (sentence.vector = vectors[at]));
  return reportPart(report, ENCODING, 1);
}
