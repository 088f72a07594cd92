export type SplitsTables = Record<never, never>;
