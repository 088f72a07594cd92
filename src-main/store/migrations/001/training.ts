export const trainingStatements = [
  `CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    sourceLanguage TEXT NOT NULL,
    targetLanguage TEXT NOT NULL,
    state TEXT NOT NULL,
    jobId INTEGER,
    request TEXT NOT NULL,
    pauseRequested INTEGER NOT NULL DEFAULT 0,
    setup TEXT,
    best TEXT,
    notices TEXT NOT NULL DEFAULT '[]',
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE trainingPoints (
    modelId INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    step INTEGER NOT NULL,
    point TEXT NOT NULL,
    PRIMARY KEY (modelId, step)
  ) STRICT`,
];
