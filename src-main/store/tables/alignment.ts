export type AlignmentTables = Record<never, never>;
