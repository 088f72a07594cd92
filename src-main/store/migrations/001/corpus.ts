export const corpusStatements = [
  `CREATE TABLE corpora (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    kind TEXT NOT NULL,
    role TEXT NOT NULL,
    language TEXT,
    origins TEXT NOT NULL,
    size INTEGER NOT NULL DEFAULT 0,
    pendingJob INTEGER,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE pairs (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    origin INTEGER NOT NULL,
    line INTEGER NOT NULL,
    extra TEXT,
    editedSource TEXT,
    editedTarget TEXT,
    currentSource TEXT,
    currentTarget TEXT,
    droppedBy TEXT,
    verdict TEXT
  ) STRICT`,
  `CREATE TABLE pairBlocks (id INTEGER PRIMARY KEY, states TEXT NOT NULL, codes BLOB NOT NULL) STRICT`,
  `CREATE TABLE corpusSettings (
    corpusId INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    feature TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (corpusId, feature)
  ) STRICT`,
  `CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpusId INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    label TEXT NOT NULL,
    state TEXT NOT NULL,
    pendingJob INTEGER,
    columns TEXT NOT NULL,
    size INTEGER NOT NULL DEFAULT 0,
    feature TEXT,
    otherSettings TEXT,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE INDEX changesByCorpus ON changes (corpusId)`,
  `CREATE TABLE changeBatches (
    id INTEGER PRIMARY KEY,
    changeId INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    applied INTEGER NOT NULL,
    otherRows TEXT NOT NULL
  ) STRICT`,
  `CREATE INDEX batchesByChange ON changeBatches (changeId)`,
];
