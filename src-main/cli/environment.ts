import type { Core } from '#main/features/core';

/** What the entry hands to the commands. Both load on first use, so that --help is instant. */
export interface Environment {
  core(): Promise<Core>;
  startServer(port?: number): Promise<{ url: string }>;
}
