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
    currentSource TEXT,
    currentTarget TEXT,
    droppedBy TEXT,
    verdict TEXT
  ) STRICT`,
];
