export type CleaningTables = Record<never, never>;
