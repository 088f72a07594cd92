import type { Failure } from '#main/contract/errors';
import type { Progress } from '#main/contract/jobs';

/** From the core to a worker. */
export interface Request {
  id: number;
  task: string;
  input: unknown;
  job?: { id: number; folder: string };
}

/** From a worker to the core. */
export type Reply = { id: number } & (
  { progress: Progress } | { result: unknown } | { failure: Failure }
);
