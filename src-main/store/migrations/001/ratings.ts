export const ratingsStatements = [
  `CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    kind TEXT NOT NULL,
    testSetId INTEGER REFERENCES testSets (id) ON DELETE SET NULL,
    corpus TEXT NOT NULL,
    sourceLanguage TEXT NOT NULL,
    targetLanguage TEXT NOT NULL,
    systems TEXT NOT NULL,
    items INTEGER NOT NULL,
    finishedAt INTEGER,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE reviewItems (
    reviewId INTEGER NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    id INTEGER NOT NULL,
    sentence INTEGER NOT NULL,
    shown TEXT NOT NULL,
    systems TEXT NOT NULL,
    PRIMARY KEY (reviewId, id)
  ) STRICT`,
  `CREATE TABLE ratings (
    reviewId INTEGER NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    reviewer TEXT NOT NULL COLLATE NOCASE,
    item INTEGER NOT NULL,
    answer TEXT NOT NULL,
    origin TEXT NOT NULL,
    ratedAt INTEGER NOT NULL,
    PRIMARY KEY (reviewId, reviewer, item)
  ) STRICT`,
];
