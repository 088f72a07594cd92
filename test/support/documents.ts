import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { readDocument } from '#main/formats/documents/index';

export const documentFixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/documents/${name}`, import.meta.url));

/** Reads documents that a test writes, in a folder that goes when the test file ends. */
export function documentReader() {
  const folder = mkdtempSync(join(tmpdir(), 'yanta-documents-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const read = (name: string, content: string | Buffer, language = 'en', lines = false) => {
    writeFileSync(join(folder, name), content);
    return readDocument(join(folder, name), { language, lines });
  };
  const texts = async (...input: Parameters<typeof read>) =>
    (await read(...input)).sentences.map(({ text }) => text);
  return { read, texts };
}
