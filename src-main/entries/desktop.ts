import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Core } from '#main/features/core';
import { startServer } from '#main/server/server';
import { runApplication, type Backend } from '#main/shell/application';
import { findPlaces } from './places';

const places = findPlaces(import.meta.url);

async function startBackend(): Promise<Backend> {
  const core = new Core(places);
  const server = await startServer(core);
  return {
    url: server.url,
    isBusy: () => core.isBusy(),
    async close() {
      await Promise.all([server.close(), core.close()]);
    },
  };
}

runApplication(startBackend, {
  preload: fileURLToPath(new URL('../preload/preload.cjs', import.meta.url)),
  icon: join(places.resources, 'icons', 'yanta.png'),
});
