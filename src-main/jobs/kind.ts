import type { Failure } from '#main/contract/errors';
import type { Store } from '#main/store/store';

/** Something a worker can do, named `feature.task`. It ties the caller's types to the handler's. */
export interface Task<Input = never, Result = unknown> {
  name: `${string}.${string}`;
  /** Never set: it only carries the types. */
  signature?: (input: Input) => Result;
}

/** A task that is long enough to be queued, watched, cancelled and recorded. */
export interface JobKind<Input = never, Result = unknown> extends Task<Input, Result> {
  /** Each lane runs one job at a time, so an import never waits for a training run. */
  lane: 'model' | 'data';
  /**
   * Removes what a job left half done. Cancelling kills the worker, so this one hook covers
   * failure, cancellation and a power cut. It runs in the core, and may run more than once.
   */
  tidy?(store: Store, jobId: number, failure?: Failure): Promise<void>;
}

export interface TaskContext {
  /** Time left is estimated from `fraction` unless it is given. Cheap enough to call in a loop. */
  report: (stage: string, fraction: number, secondsLeft?: number) => void;
}

export interface JobContext extends TaskContext {
  store: Store;
  jobId: number;
}

export type Handler = (input: never, context: JobContext) => unknown;

/** What a feature's `work/index.ts` exports as `handlers`. */
export type Handlers = Record<string, Handler>;

export function handle<Input, Result>(
  task: JobKind<Input, Result>,
  handler: (input: Input, context: JobContext) => Promise<Result>,
): Handlers;
export function handle<Input, Result>(
  task: Task<Input, Result>,
  handler: (input: Input, context: TaskContext) => Result | Promise<Result>,
): Handlers;
export function handle(task: Task, handler: Handler): Handlers {
  return { [task.name]: handler };
}
