export type TrainingTables = Record<never, never>;
