import { eventIterator, oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Failure } from './errors';
import { rowId } from './fields';

export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled';

export interface Progress {
  /** What is happening, in a few words. */
  stage: string;
  /** From 0 to 1, over the whole job. */
  fraction: number;
  secondsLeft?: number;
}

/** For work that goes at an even pace. `start` is from `performance.now()`. */
export function estimateSecondsLeft(start: number, fraction: number): number | undefined {
  if (fraction <= 0.01) return undefined;
  return (((performance.now() - start) / 1000) * (1 - fraction)) / fraction;
}

export interface Job<Result = unknown> {
  id: number;
  kind: string;
  title: string;
  state: JobState;
  progress: Progress | null;
  result: Result | null;
  error: Failure | null;
  createdAt: number;
}

export function isActive(job: Pick<Job, 'state'>): boolean {
  return job.state === 'queued' || job.state === 'running';
}

/** "45 s", "3 min 20 s" or "2 h 5 min". */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  const minutes = Math.round(whole / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const jobsContract = {
  /** The one event stream: the latest jobs, newest first, again whenever one changes. */
  watch: oc.output(eventIterator(type<Job[]>())),
  cancel: oc.input(z.object({ id: rowId })),
};
