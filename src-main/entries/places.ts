import envPaths from 'env-paths';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Places } from '#main/features/core';

/** `entryUrl` is a built entry's own URL, in out/main. YANTA_HOME moves the user's folders. */
export function findPlaces(entryUrl: string): Places {
  const beside = (path: string): string => fileURLToPath(new URL(path, entryUrl));
  const home = process.env.YANTA_HOME;
  return {
    workerEntry: beside('worker.js'),
    renderer: beside('../renderer'),
    resources: beside('../../resources'),
    settings: home ?? envPaths('yanta', { suffix: '' }).config,
    projects: home ?? join(homedir(), 'Yanta'),
  };
}
