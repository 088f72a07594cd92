export const cleaningStatements = [
  `CREATE TABLE scores (
    corpus INTEGER NOT NULL REFERENCES corpora (id) ON DELETE CASCADE,
    rule TEXT NOT NULL,
    suggested INTEGER NOT NULL,
    scores BLOB NOT NULL,
    PRIMARY KEY (corpus, rule)
  ) STRICT`,
  `CREATE TABLE findings (
    corpus INTEGER PRIMARY KEY REFERENCES corpora (id) ON DELETE CASCADE,
    findings TEXT NOT NULL
  ) STRICT`,
];
