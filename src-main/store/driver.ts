import { CompiledQuery, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type Sqlite3 from 'sqlite3';

/** How long a write waits for another process's transaction. */
const BUSY_TIMEOUT_MS = 60_000;

class Connection implements DatabaseConnection {
  constructor(readonly database: Sqlite3.Database) {}

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return new Promise((resolve, reject) => {
      this.database.all<Row>(sql, parameters, (error, rows) =>
        error ? reject(error) : resolve({ rows }),
      );
    });
  }

  streamQuery(): never {
    throw new Error('Read long results a page at a time, by key.');
  }
}

/** One connection, lent to one caller at a time, so that transactions never interleave. */
class QueuedDriver implements Driver {
  private connection!: Connection;
  private lastInLine: Promise<void> = Promise.resolve();
  private release = (): void => {};

  constructor(private readonly file: string) {}

  async init(): Promise<void> {
    // Loaded on first use, so that commands without a project start without it.
    const { Database } = createRequire(import.meta.url)('sqlite3') as typeof Sqlite3;
    const database = await new Promise<Sqlite3.Database>((resolve, reject) => {
      const opened = new Database(this.file, (error) => (error ? reject(error) : resolve(opened)));
    });
    database.configure('busyTimeout', BUSY_TIMEOUT_MS);
    this.connection = new Connection(database);
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const ahead = this.lastInLine;
    let release!: () => void;
    this.lastInLine = new Promise((resolve) => (release = resolve));
    await ahead;
    this.release = release;
    return this.connection;
  }

  releaseConnection(): Promise<void> {
    this.release();
    return Promise.resolve();
  }

  // A deferred transaction would fail, not wait, when another process writes first.
  beginTransaction = (): Promise<void> => this.run('BEGIN IMMEDIATE');
  commitTransaction = (): Promise<void> => this.run('COMMIT');
  // SQLite has already rolled back after some errors, such as a full disk; report that error.
  rollbackTransaction = (): Promise<void> => this.run('ROLLBACK').catch(() => {});

  async destroy(): Promise<void> {
    const { database } = this.connection;
    await this.lastInLine;
    await promisify(database.close.bind(database))();
  }

  private async run(sql: string): Promise<void> {
    await this.connection.executeQuery(CompiledQuery.raw(sql));
  }
}

/** Kysely over the sqlite3 package. It reports no row counts or new ids: use `returning`. */
export function sqlite3Dialect(file: string): Dialect {
  return {
    createDriver: () => new QueuedDriver(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
