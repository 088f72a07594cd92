const OF_ALIGNMENT = 'alignmentId INTEGER NOT NULL REFERENCES alignments ON DELETE CASCADE';
const OF_PAIR = 'pairId INTEGER NOT NULL REFERENCES documentPairs ON DELETE CASCADE';

export const alignmentStatements = [
  `CREATE TABLE alignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    leftOver TEXT NOT NULL DEFAULT '[]',
    notes TEXT NOT NULL DEFAULT '[]',
    rounds TEXT NOT NULL DEFAULT '[]',
    pendingJob INTEGER,
    createdAt INTEGER NOT NULL
  ) STRICT`,
  `CREATE TABLE documentPairs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ${OF_ALIGNMENT},
    sheaf INTEGER NOT NULL,
    description TEXT NOT NULL,
    tally TEXT NOT NULL DEFAULT '{}',
    revision INTEGER NOT NULL DEFAULT 0,
    run INTEGER NOT NULL DEFAULT 0
  ) STRICT`,
  `CREATE TABLE documentSentences (
    ${OF_PAIR},
    side TEXT NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    edited TEXT,
    place TEXT NOT NULL,
    translation TEXT,
    vector TEXT,
    PRIMARY KEY (pairId, side, number)
  ) STRICT`,
  `CREATE TABLE links (
    ${OF_PAIR},
    position INTEGER NOT NULL,
    sources INTEGER NOT NULL,
    targets INTEGER NOT NULL,
    confidence REAL NOT NULL,
    confirmed INTEGER NOT NULL,
    PRIMARY KEY (pairId, position)
  ) STRICT, WITHOUT ROWID`,
  `CREATE TABLE rejectedLinks (
    ${OF_PAIR},
    pairing TEXT NOT NULL,
    PRIMARY KEY (pairId, pairing)
  ) STRICT, WITHOUT ROWID`,
  `CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ${OF_PAIR},
    label TEXT NOT NULL,
    undone INTEGER NOT NULL,
    reversal TEXT NOT NULL
  ) STRICT`,
  `CREATE INDEX correctionsByPair ON corrections (pairId, undone)`,
  `CREATE TABLE sampledLinks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ${OF_PAIR},
    run INTEGER NOT NULL,
    pairing TEXT NOT NULL,
    verdict INTEGER
  ) STRICT`,
  `CREATE TABLE alignedCorpora (
    corpusId INTEGER PRIMARY KEY REFERENCES corpora ON DELETE CASCADE,
    ${OF_ALIGNMENT},
    keys TEXT NOT NULL
  ) STRICT`,
];
