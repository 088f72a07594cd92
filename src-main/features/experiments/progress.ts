import { overallProgress } from '#main/contract/experiments';
import type { Progress } from '#main/contract/jobs';
import type { JobHandle } from '#main/jobs/queue';

/** Waits for jobs that run in turn, as if they were one. */
export async function followInTurn(
  jobs: JobHandle<unknown>[],
  show: (progress: Progress) => void,
): Promise<void> {
  jobs.forEach((job, done) => {
    let started: number | undefined;
    job.onProgress((progress) => {
      started ??= performance.now();
      const secondsSpent = (performance.now() - started) / 1000;
      show(overallProgress(progress, { done, runs: jobs.length, secondsSpent }));
    });
  });
  // One failure must not take the later runs with it.
  const outcomes = await Promise.allSettled(jobs.map(({ result }) => result));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
}
