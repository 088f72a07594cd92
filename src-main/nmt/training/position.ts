import type { Weights } from '#main/contract/tensor';

/** All that a run must remember, but for its tensors. */
export interface Position {
  step: number;
  /** Whole passes, and the batches taken of the next. */
  pass: number;
  batch: number;
  /** The same, as passes with a fraction. */
  epoch: number;
  /** From 0 to 1. */
  progress: number;
  seconds: number;
  /** Of a run with a deadline. */
  millisecondsLeft?: number;
  /** The step after which the optimiser last started afresh. */
  restartedAt: number;
  divergences: number;
  firstLoss?: number;
  bestChrf?: number;
  evaluationsSinceBest: number;
}

export const START: Position = {
  step: 0,
  pass: 0,
  batch: 0,
  epoch: 0,
  progress: 0,
  seconds: 0,
  restartedAt: 0,
  divergences: 0,
  evaluationsSinceBest: 0,
};

export interface RunState {
  position: Position;
  tensors: Weights;
}
