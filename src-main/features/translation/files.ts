import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { DEVICE_NAMES } from '#main/contract/devices';
import { YantaError } from '#main/contract/errors';
import type { Progress } from '#main/contract/jobs';
import type { TranslationRequest } from '#main/contract/translation';
import { writeAtomically } from '#main/formats/atomic-file';
import { readLines } from '#main/formats/lines';
import type { Project } from '#main/jobs/project';
import { translateLines } from './lines';

/** A file's path, or standard input. */
type Source = string | AsyncIterable<Uint8Array>;
type OnProgress = (progress: Progress) => void;

/** Translating these line by line would break their markup. */
const STRUCTURED = /^\.(docx?|odt|pdf|xlsx?|html?|xml|tmx|xlf|xliff|sdlxliff|po|srt|vtt|jsonl?)$/i;

/** Gives one line out for each line in, as soon as it can, so that a caller may wait for each. */
export async function* translateStream(
  project: Project,
  settings: TranslationRequest,
  source: Source,
  onProgress?: OnProgress,
): AsyncGenerator<string> {
  const isFile = typeof source === 'string';
  if (isFile && STRUCTURED.test(extname(source))) {
    throw new YantaError(
      'INVALID_INPUT',
      `${source} is not plain text. Save it as text, with one segment a line.`,
    );
  }
  // Loads the model, so that a wrong name is reported before any input is waited for.
  let { device } = await translateLines(project, settings, []);
  let total = 0;
  if (isFile && (await stat(source)).isFile())
    for await (const lines of readLines(source)) total += lines.length;

  const start = performance.now();
  let done = 0;
  for await (const lines of readLines(source, isFile ? source : 'standard input')) {
    const translated = await translateLines(project, settings, lines, (progress) => {
      const count = done + progress.fraction * lines.length;
      const secondsLeft = total
        ? (((performance.now() - start) / 1000) * (total - count)) / count
        : undefined;
      onProgress?.({
        stage: `${Math.floor(count)} lines translated on ${DEVICE_NAMES[device]}`,
        fraction: total ? count / total : 0,
        secondsLeft,
      });
    });
    done += lines.length;
    device = translated.device;
    yield translated.lines.map((line) => `${line}\n`).join('');
  }
}

/** Writes the whole translation or nothing, and never over its own input. */
export async function translateToFile(
  project: Project,
  settings: TranslationRequest,
  source: Source,
  out: string,
  onProgress?: OnProgress,
): Promise<void> {
  if (typeof source === 'string') {
    const [input, output] = await Promise.all([
      stat(source, { bigint: true }),
      stat(out, { bigint: true }).catch(() => undefined),
    ]);
    if (input.ino === output?.ino && input.dev === output.dev) {
      throw new YantaError(
        'INVALID_INPUT',
        `${out} is the file being translated. Choose another file for the translation.`,
      );
    }
  }
  await writeAtomically(out, translateStream(project, settings, source, onProgress));
}
