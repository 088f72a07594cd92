import { sql, type Kysely } from 'kysely';
import { YantaError } from '#main/contract/errors';
import { version1 } from './migrations/001';

/** The statements at index n take a project from format n to n + 1. Released ones never change. */
const MIGRATIONS: string[][] = [version1];

async function formatVersion<Tables>(db: Kysely<Tables>): Promise<number> {
  const { rows } = await sql<{ user_version: number }>`PRAGMA user_version`.execute(db);
  return rows[0].user_version;
}

/** Brings a database to the latest format in one transaction; leaves a newer one untouched. */
export async function migrate<Tables>(db: Kysely<Tables>, migrations = MIGRATIONS): Promise<void> {
  const found = await formatVersion(db);
  if (found === migrations.length) return;
  if (found > migrations.length) {
    throw new YantaError(
      'NEWER_FORMAT',
      `This project has format ${found}, and this Yanta reads up to ${migrations.length}. Update Yanta to open it.`,
    );
  }
  await db.transaction().execute(async (transaction) => {
    // Asked again under the lock, since another process may have migrated meanwhile.
    for (const statement of migrations.slice(await formatVersion(transaction)).flat()) {
      await sql.raw(statement).execute(transaction);
    }
    await sql`PRAGMA user_version = ${sql.lit(migrations.length)}`.execute(transaction);
  });
}
