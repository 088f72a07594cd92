import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { YantaError } from '#main/contract/errors';
import { checkExpansion } from './limits';

/** A file's path, or its bytes as they come: standard input, say, or a member of a zip. */
export type Input = string | AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const CHUNK_BYTES = 256 * 1024;
/** What is read ahead counts as unpacked, so large chunks would hide a bomb for long. */
const PACKED_CHUNK_BYTES = 16 * 1024;

/** What messages call an input. */
export function inputName(input: Input): string {
  return typeof input === 'string' ? basename(input) : 'The input';
}

/** Streams a file, unpacked if it ends in .gz. `onProgress` gets the share read so far. */
export async function* readBytes(
  path: string,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Uint8Array> {
  const name = basename(path);
  const file = await open(path);
  const { size } = await file.stat();
  const packed = /\.gz$/i.test(path);
  const raw = file.createReadStream({ highWaterMark: packed ? PACKED_CHUNK_BYTES : CHUNK_BYTES });
  const stream = packed ? pipeline(raw, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : raw;
  let unpacked = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      unpacked += chunk.length;
      checkExpansion(name, raw.bytesRead, unpacked);
      onProgress?.(size ? raw.bytesRead / size : 0);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A failed read, unlike a failed open, does not say which file it was.
    if (!code?.startsWith('Z_')) throw Object.assign(error as Error, { path });
    throw new YantaError(
      'INVALID_INPUT',
      `${name} is not a complete gzip file (${message}). Download or pack it again.`,
    );
  }
}
