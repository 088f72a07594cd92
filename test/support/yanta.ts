import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { Core } from '#main/features/core';
import { findPlaces } from '#main/entries/places';
import { createProject } from '#main/features/projects/index';

const CLI_URL = new URL('../../out/main/cli.js', import.meta.url);
export const CLI = fileURLToPath(CLI_URL);

const root = mkdtempSync(join(tmpdir(), 'yanta-test-'));
const cores: Core[] = [];

afterAll(async () => {
  await Promise.all(cores.map((core) => core.close()));
  rmSync(root, { recursive: true, force: true });
});

/** An empty folder that goes with the test file. Its name has a space and non-ASCII letters. */
export function scratchFolder() {
  return mkdtempSync(join(root, 'मेरो काम '));
}

/** The real core, with the built workers. */
export function createCore() {
  const home = scratchFolder();
  const core = new Core({ ...findPlaces(CLI_URL.href), settings: home, projects: home });
  cores.push(core);
  return core;
}

export async function createTestProject(from = 'en', to = 'ne') {
  const { folder } = await createProject(scratchFolder(), { from, to });
  return createCore().open(folder);
}

/** Runs the built command. */
export function yanta(args: string[], { cwd = root, input = '' as string | Buffer } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, YANTA_HOME: root }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
