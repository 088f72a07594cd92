import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { Project } from '#main/features/core';
import { listOpus, startImport, startOpusImport } from '#main/features/exchange/index';
import { startOpusMock, tmxOf, writeFiles, type Files } from '../support/exchange';
import { createTestProject, scratchFolder, yanta } from '../support/yanta';

let project: Project;
let opus: Awaited<ReturnType<typeof startOpusMock>>;
beforeAll(async () => {
  project = await createTestProject('en', 'ne');
  opus = await startOpusMock();
  vi.stubEnv('YANTA_OPUS_URL', opus.api);
});
afterAll(() => opus.close());

const run = (...args: string[]) => yanta(args, { cwd: project.folder });
const runImport = (files: Files, ...flags: string[]) =>
  run('import', ...writeFiles(scratchFolder(), files), ...flags);

/** Everything that an import may leave behind, hidden corpora included. */
async function contents() {
  return {
    corpora: await project.db.selectFrom('corpora').select('name').execute(),
    pairs: await project.db.selectFrom('pairs').select('id').limit(1000).execute(),
    files: readdirSync(project.folder).filter((name) => name.startsWith('.')),
  };
}

describe('yanta import', () => {
  it('stores pairs that yanta export gives back', async () => {
    const imported = await runImport(
      { 'a.tsv': 'x\tपानी\tWater\n' },
      '--name',
      'मेरो',
      '--role',
      'test',
      '--columns',
      '3,2',
      '--json',
    );
    expect(JSON.parse(imported.stdout)).toMatchObject({ name: 'मेरो', role: 'test', size: 1 });
    expect((await run('export', 'मेरो', 'out.jsonl')).code).toBe(0);
    expect(readFileSync(join(project.folder, 'out.jsonl'), 'utf8')).toBe(
      '{"source":"Water","target":"पानी"}\n',
    );
  });

  const many = 'a line\n'.repeat(12_000);
  it.each<[string, Files, RegExp]>([
    [
      'unequal lengths',
      { 'a.en': `${many}more\n`, 'a.ne': many },
      /a\.en has 12,001 lines but a\.ne has 12,000 lines.*yanta align/,
    ],
    [
      'invalid UTF-8',
      { 'a.en': many, 'a.ne': Buffer.from(`${many.slice(7)}caf\xe9\n`, 'latin1') },
      /a\.ne, line 12000, is not valid UTF-8/,
    ],
    ['an empty corpus', { 'a.en': '', 'a.ne': '\n' }, /Nothing to import/],
    [
      'a bad unit',
      { 'a.tmx': tmxOf({ en: 'one', ne: 'एक' }, '<tu><tuv></tu>') },
      /a\.tmx, line 4: .*1 good unit.*--skip-bad/,
    ],
  ])('gives one message for %s, and leaves the project as it was', async (_, files, message) => {
    const before = await contents();
    const { code, stdout, stderr } = await runImport(files, '--name', 'bad');
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr.split('\n').filter((line) => line && !/^\d+%/.test(line))).toEqual([
      expect.stringMatching(message),
    ]);
    expect(await contents()).toEqual(before);
  });

  it('leaves nothing behind when it is cancelled halfway', async () => {
    const before = await contents();
    const [path] = writeFiles(scratchFolder(), {
      'a.tsv': 'some words\tकेही शब्द\n'.repeat(1_000_000),
    });
    const job = await startImport(project, {
      name: 'big',
      role: 'train',
      files: [{ path }],
      choices: {},
      choicesBySource: {},
    });
    await vi.waitUntil(async () => (await contents()).pairs.length > before.pairs.length, 60_000);
    await project.jobs.cancel(job.id);
    await expect(job.result).rejects.toMatchObject({ code: 'CANCELLED' });
    expect(await contents()).toEqual(before);
  });
});

describe('OPUS', () => {
  it('is asked nothing until the user asks, and then only for the two languages', async () => {
    expect(opus.requests).toEqual([]);
    expect((await listOpus(project)).map(({ name, pairs }) => [name, pairs])).toEqual([
      ['Cut', 48_210],
      ['Tiny', 2],
      ['Gone', null],
    ]);
    expect(opus.requests).toEqual([
      '/opusapi/?source=en&target=ne&preprocessing=moses&version=latest',
    ]);
  });

  it('gives a corpus, and its download is not kept', async () => {
    expect((await run('opus', 'tiny')).stdout).toContain('Imported 2 pairs as "Tiny"');
    expect((await contents()).files).toEqual([]);
  });

  it.each(['Cut', 'Gone'])('leaves nothing of a download that fails: %s', async (name) => {
    const before = await contents();
    const job = await startOpusImport(project, {
      name,
      role: 'train',
      url: `${opus.origin}/${name}.zip`,
    });
    await expect(job.result).rejects.toMatchObject({ code: 'NETWORK' });
    expect(await contents()).toEqual(before);
  });

  it('may be down, and then a zip can be fetched by hand', async () => {
    vi.stubEnv('YANTA_OPUS_URL', `${opus.origin}/outage/`);
    await expect(listOpus(project)).rejects.toThrow(/not a list of corpora.*by hand/);
  });
});
