export const evaluationStatements = [
  `CREATE TABLE evaluations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    modelId INTEGER REFERENCES models (id) ON DELETE CASCADE,
    system TEXT NOT NULL,
    corpus TEXT NOT NULL,
    sourceLanguage TEXT NOT NULL,
    targetLanguage TEXT NOT NULL,
    size INTEGER NOT NULL,
    decoding TEXT NOT NULL,
    scores TEXT NOT NULL,
    caveat TEXT,
    pendingJob INTEGER,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE evaluatedSegments (
    evaluationId INTEGER NOT NULL REFERENCES evaluations (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    scores TEXT NOT NULL,
    source TEXT NOT NULL,
    reference TEXT NOT NULL,
    output TEXT NOT NULL,
    PRIMARY KEY (evaluationId, number)
  ) STRICT`,
];
