import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { toFailure, YantaError } from '#main/contract/errors';
import type { Job, Progress } from '#main/contract/jobs';
import type { Store } from '#main/store/store';
import type { JobKind } from './kind';
import {
  abandonedJobs,
  insertJob,
  latestJobs,
  leaseOf,
  markTidied,
  requestCancel,
  saveJob,
} from './records';
import { Worker } from './worker';

const HEARTBEAT_MS = 1000;
/** After the computer has slept every lease is out, and the owners get this long to renew them. */
const WAKING_MS = 5000;

export interface JobHandle<Result> {
  id: number;
  /** Rejects with a YantaError if the job fails or is cancelled. Safe to ignore. */
  result: Promise<Result>;
  onProgress(listener: (progress: Progress) => void): void;
}

interface OwnJob {
  job: Job;
  worker: Worker;
  cancellation: AbortController;
  listeners: ((progress: Progress) => void)[];
}

/**
 * Runs a project's jobs, each in a worker process of its own. Several processes may share a
 * project: each runs the jobs it started, and sees or cancels the others' through the database.
 */
export class JobQueue {
  private readonly own = new Map<number, OwnJob>();
  private readonly lanes = new Map<JobKind['lane'], Promise<unknown>>();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private beating?: Promise<void>;
  private lastBeat = Date.now();
  private awakeSince = 0;
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly kinds: JobKind[],
    private readonly workerEntry: string,
  ) {}

  async start<Input, Result>(
    kind: JobKind<Input, Result>,
    title: string,
    input: Input,
  ): Promise<JobHandle<Result>> {
    const own: OwnJob = {
      job: await insertJob(this.store.db, kind.name, title),
      worker: new Worker(this.workerEntry),
      cancellation: new AbortController(),
      listeners: [],
    };
    this.own.set(own.job.id, own);
    const ahead = this.lanes.get(kind.lane);
    const result = this.run(own, ahead, kind, input);
    this.lanes.set(kind.lane, Promise.allSettled([ahead, result]));
    this.events.emit('change');
    return { id: own.job.id, result, onProgress: (listener) => own.listeners.push(listener) };
  }

  /** Whether this process has a job queued or running. */
  get busy(): boolean {
    return this.own.size > 0;
  }

  async isQueued(id: number): Promise<boolean> {
    const job = this.own.get(id)?.job ?? (await latestJobs(this.store.db)).find((j) => j.id === id);
    return job?.state === 'queued';
  }

  async cancel(id: number): Promise<void> {
    const own = this.own.get(id);
    if (!own) return requestCancel(this.store.db, id);
    own.cancellation.abort();
    await own.worker.stop();
  }

  /** The latest jobs, newest first, and again after every change until `signal` aborts. */
  async *watch(signal?: AbortSignal): AsyncGenerator<Job[]> {
    let previous = '';
    while (!signal?.aborted && !this.closed) {
      const changed = once(this.events, 'change', { signal }).catch(() => {});
      const jobs = (await latestJobs(this.store.db)).map((job) => this.own.get(job.id)?.job ?? job);
      const current = JSON.stringify(jobs);
      if (current !== previous) yield jobs;
      previous = current;
      await changed;
    }
  }

  /** Fails the jobs of processes that have gone, and tidies up after them. */
  async recover(): Promise<void> {
    for (const job of await abandonedJobs(this.store.db)) {
      if (!this.own.has(job.id)) await this.finish(job);
    }
  }

  /** Waits until a job is tidied away, as after its process was killed, or shows that it lives. */
  async settle(id: number): Promise<void> {
    const first = await leaseOf(this.store.db, id);
    while (first !== undefined && (await leaseOf(this.store.db, id)) === first) {
      await setTimeout(HEARTBEAT_MS / 4);
    }
    await this.beating;
  }

  /** Cancels the jobs that this process started. */
  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    await Promise.all([...this.own.keys()].map((id) => this.cancel(id)));
    await Promise.all([...this.lanes.values(), this.beating]);
    this.events.emit('change');
  }

  private async run<Input, Result>(
    own: OwnJob,
    ahead: Promise<unknown> | undefined,
    kind: JobKind<Input, Result>,
    input: Input,
  ): Promise<Result> {
    const { signal } = own.cancellation;
    let outcome: Partial<Job> = {};
    try {
      await Promise.race([ahead, once(signal, 'abort')]);
      if (signal.aborted) throw new YantaError('CANCELLED', 'Cancelled.');
      this.update(own, { state: 'running' });
      const result = await own.worker.call(kind, input, {
        job: { id: own.job.id, folder: this.store.folder },
        onProgress: (progress) => {
          this.update(own, { progress });
          for (const listener of own.listeners) listener(progress);
        },
      });
      outcome = { state: 'done', result: result ?? null };
      return result;
    } catch (error) {
      outcome = signal.aborted
        ? { state: 'cancelled' }
        : { state: 'failed', error: toFailure(error) };
      throw error;
    } finally {
      await own.worker.stop();
      // Should this fail, say on a full disk, the lease runs out and recovery tries again.
      await this.finish({ ...own.job, ...outcome }, () => this.update(own, outcome)).catch(
        () => {},
      );
      this.own.delete(own.job.id);
      this.events.emit('change');
    }
  }

  /** Tidies first, so that nobody sees a job as ended while its leftovers are still there. */
  private async finish(job: Job, onTidied?: () => void): Promise<void> {
    const kind = this.kinds.find(({ name }) => name === job.kind);
    await kind?.tidy?.(this.store, job.id, job.error ?? undefined);
    onTidied?.();
    await saveJob(this.store.db, job);
    await markTidied(this.store.db, job.id);
  }

  private update(own: OwnJob, change: Partial<Job>): void {
    own.job = { ...own.job, ...change };
    this.events.emit('change');
  }

  private beat(): void {
    if (Date.now() - this.lastBeat > WAKING_MS) this.awakeSince = Date.now();
    this.lastBeat = Date.now();
    const renew = async (): Promise<void> => {
      for (const { job } of this.own.values()) {
        if (await saveJob(this.store.db, job)) await this.cancel(job.id);
      }
      if (Date.now() - this.awakeSince > WAKING_MS) await this.recover();
    };
    // A failed beat is made up for by the next one.
    this.beating ??= renew()
      .catch(() => {})
      .finally(() => {
        this.beating = undefined;
        this.events.emit('change');
      });
  }
}
