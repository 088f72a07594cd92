import type { Handlers } from '#main/jobs/kind';

export const handlers: Handlers = {};
