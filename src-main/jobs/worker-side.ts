import { toFailure } from '#main/contract/errors';
import { estimateSecondsLeft } from '#main/contract/jobs';
import type { Handlers, JobContext, TaskContext } from './kind';
import type { Reply, Request } from './messages';

type FeatureLoaders = Record<string, () => Promise<{ handlers: Handlers }>>;

const REPORT_INTERVAL_MS = 200;

function send(reply: Reply): void {
  process.send?.(reply);
}

function createReporter(id: number): TaskContext['report'] {
  const start = performance.now();
  let lastTime = -Infinity;
  return (stage, fraction, secondsLeft) => {
    const now = performance.now();
    if (now - lastTime < REPORT_INTERVAL_MS) return;
    lastTime = now;
    secondsLeft ??= estimateSecondsLeft(start, fraction);
    send({ id, progress: { stage, fraction, secondsLeft } });
  };
}

async function perform(
  { id, task, input, job }: Request,
  features: FeatureLoaders,
): Promise<unknown> {
  const { handlers } = await features[task.split('.')[0]]();
  const report = createReporter(id);
  if (!job) return handlers[task](input as never, { report } as JobContext);
  const { openStore } = await import('#main/store/store');
  const store = await openStore(job.folder);
  try {
    return await handlers[task](input as never, { report, store, jobId: job.id });
  } finally {
    await store.db.destroy();
  }
}

/** Turns this process into a worker that answers its parent, and ends with it. */
export function serveTasks(features: FeatureLoaders): void {
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // Ctrl+C reaches the whole process group; the parent decides what it means.
  process.on('SIGINT', () => {});
  process.on('message', (request: Request) => {
    perform(request, features).then(
      (result) => send({ id: request.id, result }),
      (error: unknown) => send({ id: request.id, failure: toFailure(error) }),
    );
  });
}
