import { fork, type ChildProcess } from 'node:child_process';
import { YantaError } from '#main/contract/errors';
import type { Progress } from '#main/contract/jobs';
import type { Task } from './kind';
import type { Reply, Request } from './messages';

const WORKER_ENVIRONMENT = {
  ELECTRON_RUN_AS_NODE: '1',
  // Without this, ONNX Runtime keeps a device id and sends usage events to Microsoft.
  ORT_DISABLE_TELEMETRY: '1',
};

export interface CallOptions {
  job?: Request['job'];
  onProgress?: (progress: Progress) => void;
}

interface PendingCall extends CallOptions {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

/** A process that performs tasks. It starts on the first call, and again after it has died. */
export class Worker {
  private child?: ChildProcess;
  private ended: Promise<void> = Promise.resolve();
  private stopping = false;
  private readonly pending = new Map<number, PendingCall>();
  private nextId = 0;

  constructor(readonly entry: string) {}

  call<Input, Result>(
    task: Task<Input, Result>,
    input: Input,
    options: CallOptions = {},
  ): Promise<Result> {
    const request: Request = { id: this.nextId++, task: task.name, input, job: options.job };
    return new Promise((resolve, reject) => {
      this.pending.set(request.id, { ...options, resolve, reject });
      (this.child ??= this.start()).send(request);
    });
  }

  /** Kills the process. Calls under way fail as cancelled. */
  stop(): Promise<void> {
    this.stopping = true;
    this.child?.kill('SIGKILL');
    return this.ended;
  }

  private start(): ChildProcess {
    this.stopping = false;
    const child = fork(this.entry, {
      env: { ...process.env, ...WORKER_ENVIRONMENT },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', process.env.YANTA_DEBUG ? 'inherit' : 'ignore', 'ipc'],
    });
    child.on('message', (reply: Reply) => this.receive(reply));
    // A failed start or send is followed by 'close', which reports it.
    child.on('error', () => {});
    this.ended = new Promise((resolve) => {
      child.once('close', (code, signal) => {
        this.child = undefined;
        this.failPending(signal ?? `exit code ${code}`);
        resolve();
      });
    });
    return child;
  }

  private receive(reply: Reply): void {
    const call = this.pending.get(reply.id);
    if ('progress' in reply) return call?.onProgress?.(reply.progress);
    this.pending.delete(reply.id);
    if ('failure' in reply) call?.reject(YantaError.from(reply.failure));
    else call?.resolve(reply.result as never);
  }

  private failPending(cause: string): void {
    const error = this.stopping
      ? new YantaError('CANCELLED', 'Cancelled.')
      : new YantaError(
          'WORKER_DIED',
          `The worker process ended unexpectedly (${cause}), perhaps for lack of memory. Try again.`,
        );
    for (const call of this.pending.values()) call.reject(error);
    this.pending.clear();
  }
}

/** Performs one task in a process of its own, which `signal` kills. Its crash harms no other work. */
export async function callApart<Input, Result>(
  entry: string,
  task: Task<Input, Result>,
  input: Input,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(entry);
  const stop = (): void => void worker.stop();
  const result = worker.call(task, input);
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  return result.finally(() => {
    signal?.removeEventListener('abort', stop);
    return worker.stop();
  });
}

/** For a worker that tries a device: a bad driver may crash, or hang. */
export function tryApart<Input, Result>(
  task: Task<Input, Result>,
  input: Input,
  limitMs?: number,
): Promise<Result> {
  const signal = limitMs ? AbortSignal.timeout(limitMs) : undefined;
  return callApart(process.argv[1], task, input, signal);
}
