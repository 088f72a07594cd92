import { sql, type Selectable } from 'kysely';
import type { Failure } from '#main/contract/errors';
import { isActive, type Job, type Progress } from '#main/contract/jobs';
import type { Database } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';

/** Long enough to outlast a busy machine, short enough that a crash is noticed soon. */
const LEASE_MS = 20_000;
const LISTED_JOBS = 30;

const INTERRUPTED: Failure = {
  code: 'WORKER_DIED',
  message: 'Yanta was closed before this finished. Start it again.',
};

function toJob(row: Selectable<Tables['jobs']>): Job {
  const { id, kind, title, state, createdAt } = row;
  return {
    id,
    kind,
    title,
    state,
    createdAt,
    progress: JSON.parse(row.progress ?? 'null') as Progress | null,
    result: JSON.parse(row.result ?? 'null'),
    error: JSON.parse(row.error ?? 'null') as Failure | null,
  };
}

export async function insertJob(db: Database, kind: string, title: string): Promise<Job> {
  const now = Date.now();
  return toJob(
    await db
      .insertInto('jobs')
      .values({ kind, title, state: 'queued', createdAt: now, leaseUntil: now + LEASE_MS })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}

/** Stores a job's state and renews its lease. Says whether another process wants it to stop. */
export async function saveJob(db: Database, job: Job): Promise<boolean> {
  const { cancelRequested, tidied } = await db
    .updateTable('jobs')
    .set({
      state: job.state,
      progress: JSON.stringify(job.progress),
      result: JSON.stringify(job.result),
      error: JSON.stringify(job.error),
      leaseUntil: Date.now() + LEASE_MS,
    })
    .where('id', '=', job.id)
    .returning(['cancelRequested', 'tidied'])
    .executeTakeFirstOrThrow();
  // Tidied: it was taken for dead, so what it has written so far is gone.
  return cancelRequested === 1 || tidied === 1;
}

export async function requestCancel(db: Database, id: number): Promise<void> {
  await db.updateTable('jobs').set({ cancelRequested: 1 }).where('id', '=', id).execute();
}

export async function markTidied(db: Database, id: number): Promise<void> {
  await db.updateTable('jobs').set({ tidied: 1 }).where('id', '=', id).execute();
}

/** When a job's lease runs out. Undefined once it has ended and been tidied. */
export async function leaseOf(db: Database, id: number): Promise<number | undefined> {
  const job = await db
    .selectFrom('jobs')
    .select(['leaseUntil', 'tidied'])
    .where('id', '=', id)
    .executeTakeFirst();
  return job?.tidied === 0 ? job.leaseUntil : undefined;
}

/** The latest jobs, and any older one that is still under way. */
export async function latestJobs(db: Database): Promise<Job[]> {
  const ids = db.selectFrom('jobs').select('id');
  const rows = await db
    .selectFrom('jobs')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('id', 'in', ids.orderBy('id', 'desc').limit(LISTED_JOBS)),
        eb('id', 'in', ids.where('tidied', '=', sql.lit(0))),
      ]),
    )
    .orderBy('id', 'desc')
    .execute();
  return rows.map(toJob);
}

/** Jobs whose process has gone without tidying up. Those still under way come back as failed. */
export async function abandonedJobs(db: Database): Promise<Job[]> {
  const rows = await db
    .selectFrom('jobs')
    .selectAll()
    .where('tidied', '=', sql.lit(0))
    .where('leaseUntil', '<', Date.now())
    .execute();
  return rows.map(toJob).map((job) => {
    return isActive(job) ? { ...job, state: 'failed', error: INTERRUPTED } : job;
  });
}
