export const projectStatements = [
  `CREATE TABLE project (sourceLanguage TEXT NOT NULL, targetLanguage TEXT NOT NULL) STRICT`,
  `CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    state TEXT NOT NULL,
    progress TEXT,
    result TEXT,
    error TEXT,
    cancelRequested INTEGER NOT NULL DEFAULT 0,
    leaseUntil INTEGER NOT NULL,
    tidied INTEGER NOT NULL DEFAULT 0,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE INDEX untidiedJobs ON jobs (leaseUntil) WHERE tidied = 0`,
];
