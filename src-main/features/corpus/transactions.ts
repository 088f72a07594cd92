import { setTimeout } from 'node:timers/promises';
import type { Database } from '#main/store/store';

const RESTING_SHARE = 0.15;

/** Runs `work` in a transaction of its own, unless `db` is one already. */
export function atomically<Result>(
  db: Database,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/**
 * One transaction of many in a row. SQLite keeps no queue of writers: one that waits tries again
 * now and then, and would never get its turn if the lock were not left free for a moment.
 */
export async function inTurn(
  db: Database,
  work: (db: Database) => Promise<unknown>,
): Promise<void> {
  const start = performance.now();
  await atomically(db, work);
  if (!db.isTransaction) await setTimeout(RESTING_SHARE * (performance.now() - start));
}
