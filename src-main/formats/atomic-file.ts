import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export type Content = string | Uint8Array | Uint8Array[] | AsyncIterable<string | Uint8Array>;

/** Where a file is written until it is whole. A killed writer leaves this behind. */
export function partialPath(path: string, writer: number = process.pid): string {
  return join(dirname(path), `.${basename(path)}.${writer}.part`);
}

/** Streams files beside their places and moves them in only when all are whole. */
export async function writeAllAtomically(
  files: { path: string; content: Content }[],
  writer?: number,
): Promise<void> {
  let current = '';
  try {
    for (const { path, content } of files) {
      current = path;
      const whole = typeof content === 'string' || content instanceof Uint8Array;
      const file = createWriteStream(partialPath(path, writer), { flush: true });
      await pipeline(whole ? [content] : content, file);
    }
    for (const { path } of files) await rename(partialPath((current = path), writer), path);
  } catch (error) {
    await Promise.allSettled(files.map(({ path }) => rm(partialPath(path, writer))));
    const failure = error as NodeJS.ErrnoException;
    if (failure.path === partialPath(current, writer)) failure.path = current;
    throw error;
  }
}

/** Writes a file whole or not at all: after a failure, whatever was at `path` is still there. */
export function writeAtomically(path: string, content: Content): Promise<void> {
  return writeAllAtomically([{ path, content }]);
}
