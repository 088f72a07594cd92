import { createWriteStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { YantaError } from '#main/contract/errors';

/** Files on their way between a browser and the core, in a private folder that ends with it. */
export class Transfers {
  private readonly reserved = new Set<string>();

  private constructor(private readonly folder: string) {}

  static async create(): Promise<Transfers> {
    return new Transfers(await mkdtemp(join(tmpdir(), 'yanta-')));
  }

  /** A fresh path that ends in this file name, and that the page may download. */
  async reserve(name: string): Promise<string> {
    const file = basename(name.replaceAll('\\', '/'));
    if (/^\.*$/.test(file)) throw new YantaError('INVALID_INPUT', 'The file has no name.');
    const path = join(await mkdtemp(join(this.folder, 'file-')), file);
    this.reserved.add(path);
    return path;
  }

  async upload(name: string, request: IncomingMessage): Promise<string> {
    const path = await this.reserve(name);
    try {
      await pipeline(request, createWriteStream(path));
    } catch (error) {
      await this.discard(path);
      throw error;
    }
    return path;
  }

  async download(path: string, response: ServerResponse): Promise<void> {
    if (!this.reserved.has(path)) throw new YantaError('NOT_FOUND', 'There is no such download.');
    const file = await open(path);
    response.setHeader('content-type', 'application/octet-stream');
    await pipeline(file.createReadStream(), response);
    await this.discard(path);
  }

  /** Deletes a reserved file; leaves any other path alone. */
  async discard(path: string): Promise<void> {
    if (this.reserved.delete(path)) await rm(dirname(path), { recursive: true, force: true });
  }

  close(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }
}
