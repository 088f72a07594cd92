import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ImportFile } from '#main/contract/exchange';
import { readBytes } from '../bytes';
import { limitExceeded, LIMITS } from '../limits';
import { openZip, type Zip, type ZipMember } from '../zip';
import type { SourceFile } from './table';

/** What systems and office programs leave beside the user's files. */
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;

export function memberFile(member: ZipMember, name: string): SourceFile {
  return {
    name,
    size: member.size,
    async *read(onProgress) {
      let done = 0;
      for await (const chunk of member.read()) {
        onProgress?.((done += chunk.length) / member.size);
        yield chunk;
      }
    },
  };
}

/** The files of one import, with folders and zips opened. The zips stay open until `close`. */
export class SourceFiles {
  readonly files: SourceFile[] = [];
  /** Files that came in a folder or a zip, so that the user may not have meant each one. */
  readonly incidental = new Set<SourceFile>();
  private readonly zips: Zip[] = [];

  async add(
    { path, name = basename(path) }: ImportFile,
    incidental = name.includes('/'),
  ): Promise<void> {
    if (incidental && CLUTTER.test(name.slice(name.indexOf('/')))) return;
    const info = await stat(path);
    if (info.isDirectory()) {
      const entries = await readdir(path, { withFileTypes: true });
      for (const entry of entries.sort((a, b) =>
        a.name.localeCompare(b.name, 'en', { numeric: true }),
      )) {
        const child = join(path, entry.name);
        // A link to a folder may lead in a circle.
        if (entry.isSymbolicLink() && !(await stat(child).catch(() => null))?.isFile()) continue;
        await this.add({ path: child, name: `${name}/${entry.name}` });
      }
    } else if (/\.zip$/i.test(name)) {
      for (const member of (await this.openZip(path, name)).members) {
        if (!CLUTTER.test(member.name.replace(/^\.\//, '')))
          this.push(memberFile(member, `${name}/${member.name}`), true);
      }
    } else {
      this.push(
        { name, path, size: info.size, read: (onProgress) => readBytes(path, onProgress) },
        incidental,
      );
    }
  }

  async openZip(path: string, name: string): Promise<Zip> {
    const zip = await openZip(path, name);
    this.zips.push(zip);
    return zip;
  }

  close(): void {
    for (const zip of this.zips) zip.close();
  }

  private push(file: SourceFile, incidental: boolean): void {
    if (this.files.push(file) > LIMITS.files)
      throw limitExceeded('The import', 'files', LIMITS.files);
    if (incidental) this.incidental.add(file);
  }
}
