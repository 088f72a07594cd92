export const evaluationStatements = [
  `CREATE TABLE testSets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    sourceLanguage TEXT NOT NULL,
    targetLanguage TEXT NOT NULL,
    size INTEGER NOT NULL,
    options TEXT NOT NULL,
    createdAt INTEGER NOT NULL,
    wordCounts TEXT NOT NULL
  ) STRICT`,
  `CREATE TABLE testSentences (
    testSetId INTEGER NOT NULL REFERENCES testSets (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    number INTEGER NOT NULL,
    origin TEXT NOT NULL,
    source TEXT NOT NULL,
    reference TEXT NOT NULL,
    PRIMARY KEY (testSetId, position)
  ) STRICT`,
  `CREATE TABLE evaluations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    testSetId INTEGER NOT NULL REFERENCES testSets (id),
    modelId INTEGER REFERENCES models (id) ON DELETE CASCADE,
    system TEXT NOT NULL,
    decoding TEXT NOT NULL,
    caveat TEXT,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TRIGGER dropUnusedTestSet AFTER DELETE ON evaluations
    WHEN NOT EXISTS (SELECT 1 FROM evaluations WHERE testSetId = old.testSetId)
    BEGIN DELETE FROM testSets WHERE id = old.testSetId; END`,
  `CREATE TABLE outputs (
    evaluationId INTEGER NOT NULL REFERENCES evaluations (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (evaluationId, position)
  ) STRICT`,
  `CREATE TABLE measurements (
    evaluationId INTEGER NOT NULL REFERENCES evaluations (id) ON DELETE CASCADE,
    metric TEXT NOT NULL,
    score TEXT NOT NULL,
    resamples BLOB NOT NULL,
    sentenceScores BLOB NOT NULL,
    statistics BLOB NOT NULL,
    PRIMARY KEY (evaluationId, metric)
  ) STRICT`,
];
