export const experimentStatements = [
  `CREATE TABLE experiments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    kind TEXT NOT NULL,
    testCorpus TEXT,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE experimentRuns (
    id INTEGER PRIMARY KEY,
    experimentId INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    variant TEXT NOT NULL,
    request TEXT NOT NULL,
    modelId INTEGER REFERENCES models ON DELETE SET NULL,
    jobId INTEGER
  ) STRICT`,
];
