import type { Progress } from '#main/contract/jobs';
import type { JobHandle } from '#main/jobs/queue';

/** Waits for jobs that run in turn and take about as long as each other, as if they were one. */
export async function followInTurn(
  jobs: JobHandle<unknown>[],
  show: (progress: Progress) => void,
): Promise<void> {
  jobs.forEach((job, index) => {
    let started: number | undefined;
    job.onProgress(({ stage, fraction, secondsLeft }) => {
      started ??= performance.now();
      const spent = (performance.now() - started) / 1000;
      const waiting = jobs.length - index - 1;
      show({
        stage: `Run ${index + 1} of ${jobs.length}. ${stage}`,
        fraction: (index + fraction) / jobs.length,
        secondsLeft: secondsLeft && secondsLeft + waiting * (spent + secondsLeft),
      });
    });
  });
  // One failure must not take the later runs with it.
  const outcomes = await Promise.allSettled(jobs.map(({ result }) => result));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
}
