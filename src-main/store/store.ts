import { Kysely, sql } from 'kysely';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type { ProjectLanguages } from '#main/contract/projects';
import { sqlite3Dialect } from './driver';
import { migrate } from './migrate';
import type { Tables } from './tables';

export type Database = Kysely<Tables>;

/** An open project folder. The core and each worker hold their own. */
export interface Store {
  folder: string;
  languages: ProjectLanguages;
  db: Database;
}

const DATABASE_FILE = 'project.yanta';

export function holdsProject(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE));
}

export async function createStore(folder: string, { from, to }: ProjectLanguages): Promise<void> {
  if (holdsProject(folder)) {
    throw new YantaError(
      'ALREADY_EXISTS',
      `${folder} already holds a project. Open it, or choose another folder.`,
    );
  }
  await mkdir(folder, { recursive: true });
  // Built under another name, so that a folder never holds half a project.
  const draft = join(folder, `${DATABASE_FILE}.draft`);
  await rm(draft, { force: true });
  const db: Database = new Kysely({ dialect: sqlite3Dialect(draft) });
  try {
    // An import writes each page twice, and larger ones take fewer system calls.
    await sql`PRAGMA page_size = 16384`.execute(db);
    await migrate(db);
    await db.insertInto('project').values({ sourceLanguage: from, targetLanguage: to }).execute();
    await sql`PRAGMA journal_mode = WAL`.execute(db);
  } finally {
    await db.destroy();
  }
  await rename(draft, join(folder, DATABASE_FILE));
}

export async function openStore(folder: string): Promise<Store> {
  if (!holdsProject(folder)) {
    throw new YantaError(
      'NOT_FOUND',
      `${folder} holds no Yanta project. Name the project's folder, or create one with "yanta new".`,
    );
  }
  const db: Database = new Kysely({ dialect: sqlite3Dialect(join(folder, DATABASE_FILE)) });
  try {
    await migrate(db);
    await sql`PRAGMA foreign_keys = ON`.execute(db);
    const languages = await db
      .selectFrom('project')
      .select(['sourceLanguage as from', 'targetLanguage as to'])
      .executeTakeFirstOrThrow();
    return { folder, languages, db };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** For a worker's short task: the project is not held open between tasks. */
export async function withStore<Result>(
  folder: string,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(folder);
  return work(store).finally(() => store.db.destroy());
}
