export const normalisationStatements = [
  `CREATE TABLE normalisation (
    language TEXT PRIMARY KEY COLLATE NOCASE,
    steps TEXT NOT NULL
  ) STRICT`,
];
