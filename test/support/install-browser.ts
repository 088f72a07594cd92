/** Makes sure that the browser tests have a Chromium. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { browserOnPath } from './browser';

function run(program: string, ...args: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { stdio: 'inherit', env }).status === 0;
}

/** Playwright's download host cannot be reached everywhere, and brings no system libraries. */
function installFromDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return (
    /^ID=debian$/m.test(release) &&
    process.getuid?.() === 0 &&
    run('apt-get', 'update') &&
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')
  );
}

function installFromPlaywright() {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  return run(process.execPath, join(folder, 'cli.js'), 'install', '--only-shell', 'chromium');
}

if (!browserOnPath() && !installFromDebian() && !installFromPlaywright()) {
  console.error('No browser could be installed. Put Chromium or Chrome on PATH and try again.');
  process.exitCode = 1;
}
