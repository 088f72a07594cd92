import { implement } from '@orpc/server';
import { contract } from '#main/contract/index';
import type { Core } from '#main/features/core';
import type { Transfers } from './transfers';

export interface CallContext {
  core: Core;
  transfers: Transfers;
  projectId: string;
}

export const api = implement(contract).$context<CallContext>();

/** For calls that work on the project named in the request. */
export const projectApi = api.use(async ({ context, next }) =>
  next({ context: { project: await context.core.find(context.projectId) } }),
);
