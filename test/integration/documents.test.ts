import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { documentFixture } from '../support/documents';
import { scratchFolder, yanta } from '../support/yanta';

const cwd = scratchFolder();
const importMono = (file: string, language: string) =>
  yanta(['import', documentFixture(file), '--name', file.replace('.', '-'), '--mono', language], {
    cwd,
  });

beforeAll(() => yanta(['new', '.', '--from', 'en', '--to', 'ne'], { cwd }));

it('imports the sentences of a PDF as monolingual text', async () => {
  expect(await importMono('udhr-ne.pdf', 'ne')).toMatchObject({ code: 0 });
  await yanta(['export', 'udhr-ne-pdf', 'out.txt'], { cwd });
  const lines = readFileSync(join(cwd, 'out.txt'), 'utf8').trimEnd().split('\n');
  expect(lines).toHaveLength(100);
  expect(lines.slice(0, 2)).toEqual(['मानव अधिकारको विश्वव्यापी घोषणा', 'प्रस्तावना']);
});

it('says that Preeti was converted', async () => {
  const { stdout, stderr } = await importMono('rules.docx', 'en');
  expect(stdout + stderr).toContain('converted to Unicode');
});

it('says that a scan is one', async () => {
  const { code, stderr } = await importMono('scan.pdf', 'en');
  expect(code).not.toBe(0);
  expect(stderr).toContain('scan.pdf is a scan');
});
