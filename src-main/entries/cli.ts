#!/usr/bin/env node
import type { Environment } from '#main/cli/environment';
import { createProgram } from '#main/cli/program';
import { toFailure } from '#main/contract/errors';
import type { Core } from '#main/features/core';
import type { StudioServer } from '#main/server/server';
import { findPlaces } from './places';

let core: Core | undefined;
let server: StudioServer | undefined;
let closing: Promise<void> | undefined;

const environment: Environment = {
  async core() {
    const { Core } = await import('#main/features/core');
    return (core ??= new Core(findPlaces(import.meta.url)));
  },
  async startServer(port) {
    const { startServer } = await import('#main/server/server');
    return (server = await startServer(await environment.core(), port));
  },
};

function close(): Promise<void> {
  return (closing ??= Promise.all([server?.close(), core?.close()]).then(() => {}));
}

function exitAfterClosing(code: number): void {
  void close().finally(() => process.exit(code));
}

process.once('SIGINT', () => exitAfterClosing(130));
process.once('SIGTERM', () => exitAfterClosing(143));
// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`yanta: ${toFailure(error).message}\n`);
  exitAfterClosing(error.code === 'EPIPE' ? 0 : 1);
});

void createProgram(environment, process.argv[2])
  .then((program) => program.parseAsync())
  .catch((error: unknown) => {
    process.stderr.write(`yanta: ${toFailure(error).message}\n`);
    process.exitCode = 1;
  })
  .finally(close);
