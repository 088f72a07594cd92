import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** A path under YANTA_DATA, the folder of public corpora that docs/performance.md describes. */
export function dataPath(path: string) {
  if (!process.env.YANTA_DATA) throw new Error('Set YANTA_DATA: see docs/performance.md.');
  return join(process.env.YANTA_DATA, path);
}

export function dataLines(path: string) {
  const bytes = readFileSync(dataPath(path));
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text.replace(/\n$/, '').split('\n');
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'yanta-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end, and times it. */
export function timed(
  program: string,
  args: string[],
  options: { cwd?: string; input?: string } = {},
) {
  const start = performance.now();
  const run = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.status !== 0) throw new Error(`${program} failed: ${run.error?.message ?? run.stderr}`);
  return { stdout: run.stdout, seconds: (performance.now() - start) / 1000 };
}

export function yanta(args: string[], options?: Parameters<typeof timed>[2]) {
  return timed(process.execPath, [CLI, ...args], options);
}

/** Runs the Python that has the peers installed: YANTA_PYTHON, or python3. */
export function python(args: string[], options?: Parameters<typeof timed>[2]) {
  return timed(process.env.YANTA_PYTHON ?? 'python3', args, options);
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
