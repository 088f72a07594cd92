import type { Command } from 'commander';
import { formatDuration, type Progress } from '#main/contract/jobs';
import type { JobHandle } from '#main/features/core';

/** A log file gets a line this often; a terminal gets one line, redrawn. */
const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

/** Prints a result: as one JSON value under --json, and otherwise as `text`. */
export function print(command: Command, value: unknown, text: string): void {
  const { json } = command.opts<{ json?: boolean }>();
  process.stdout.write(`${json ? JSON.stringify(value) : text}\n`);
}

/** Runs `work`, showing the progress it reports on standard error. */
export async function withProgress<Result>(
  work: (show: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let nextLog = performance.now() + 1000;
  try {
    return await work(({ stage, fraction, secondsLeft }) => {
      const left = secondsLeft === undefined ? '' : `, ${formatDuration(secondsLeft)} left`;
      const line = `${Math.floor(fraction * 100)}%${left}: ${stage}`;
      if (stderr.isTTY) {
        stderr.write(CLEAR_LINE + line.slice(0, stderr.columns - 1));
      } else if (performance.now() >= nextLog) {
        nextLog = performance.now() + LOG_INTERVAL_MS;
        stderr.write(`${line}\n`);
      }
    });
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}

/** Waits for a job, showing its progress. */
export function follow<Result>(job: JobHandle<Result>): Promise<Result> {
  return withProgress((show) => {
    job.onProgress(show);
    return job.result;
  });
}
