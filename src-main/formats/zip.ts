import { basename } from 'node:path';
import { Readable } from 'node:stream';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { YantaError } from '#main/contract/errors';
import { checkExpansion, limitExceeded, LIMITS } from './limits';

export interface ZipMember {
  /** The path inside the zip. It is never used as a path on disk. */
  name: string;
  /** Unpacked bytes. yauzl holds the stream to this figure. */
  size: number;
  read(): AsyncGenerator<Uint8Array>;
}

export interface Zip {
  /** The files, in the zip's order, without its folders. */
  members: ZipMember[];
  close(): void;
}

/** Opens a zip, unless it would unpack to an absurd size. The caller closes it. */
export async function openZip(path: string, name = basename(path)): Promise<Zip> {
  const reword = (error: unknown): never => {
    if (error instanceof YantaError || 'syscall' in (error as Error)) throw error;
    throw new YantaError(
      'INVALID_INPUT',
      `${name} is damaged, encrypted or not what its extension says (${(error as Error).message.split('. ')[0]}). Save or download it again.`,
    );
  };
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(reword);
  async function* read(entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
    try {
      yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>;
    } catch (error) {
      reword(error);
    }
  }
  const members: ZipMember[] = [];
  try {
    if (zip.entryCount > LIMITS.files) throw limitExceeded(name, 'files', LIMITS.files);
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      checkExpansion(name, zip.fileSize, (unpacked += entry.uncompressedSize));
      if (entry.fileName.endsWith('/')) continue;
      members.push({ name: entry.fileName, size: entry.uncompressedSize, read: () => read(entry) });
    }
  } catch (error) {
    zip.close();
    reword(error);
  }
  return { members, close: () => zip.close() };
}

/** Streams a new zip. Each member's content is asked for only when its turn comes. */
export function packZip(
  members: { name: string; content: () => AsyncIterable<string> | Iterable<string> }[],
): AsyncIterable<Uint8Array> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  for (const { name, content } of members) {
    zip.addReadStreamLazy(name, (supply) => {
      const stream = Readable.from(content(), { objectMode: false });
      // yazl does not listen for a member's errors.
      stream.on('error', (error) => output.destroy(error));
      supply(null, stream);
    });
  }
  zip.end();
  return output;
}
