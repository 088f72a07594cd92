export type NormalisationTables = Record<never, never>;
