import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, yanta } from './harness';

export const MEMORY_CAP_MB = 500;

/** Loaded into the command and its worker. The worker is killed, so it cannot report at exit. */
const WATCHER = `
const note = () => require('fs').writeFileSync(
  __dirname + '/' + process.pid + '.peak', String(process.resourceUsage().maxRSS));
setInterval(note, 200).unref();
const { send } = process;
if (send) process.send = (...args) => (args[0].progress || note(), send.apply(process, args));`;

/** Runs `yanta import` in a new project beside the files, and gives its larger process's peak. */
export function watchedImport(files: string[], to: string, nodeOptions = '') {
  const folder = mkdtempSync(join(dirname(files[0]), 'project-'));
  yanta(['new', folder, '--from', 'en', '--to', to]);
  const watcher = join(folder, 'watcher.cjs');
  writeFileSync(watcher, WATCHER);
  const NODE_OPTIONS = `--require ${JSON.stringify(watcher)} ${nodeOptions}`;
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, 'import', ...files, '--name', 'c', '--json'],
    { cwd: folder, env: { ...process.env, NODE_OPTIONS }, encoding: 'utf8' },
  );
  const seconds = (performance.now() - start) / 1000;
  const peaks = readdirSync(folder)
    .filter((name) => name.endsWith('.peak'))
    .map((name) => Number(readFileSync(join(folder, name), 'utf8')));
  return { folder, stdout, stderr, seconds, peakMb: Math.round(Math.max(...peaks) / 1024) };
}
