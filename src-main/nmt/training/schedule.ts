/** When a run ends: at a time on `performance.now()`'s clock, or after some passes. */
export type Limit = { deadline: number } | { epochs: number };

const WARM_UP = 0.1;

/** A run ends before its deadline once it has had both; more would only memorise the corpus. */
const ENOUGH_EPOCHS = 150;
const ENOUGH_STEPS = 3000;

/** Follows a run from 0 to 1, so that the learning rate reaches zero just as the run ends. */
export class Schedule {
  private readonly start = performance.now();
  private reached = 0;
  /** Milliseconds kept free before the deadline, for the last evaluations. */
  reserve = 0;

  constructor(private readonly limit: Limit) {}

  /** `epochs` counts fractions too. */
  progress(epochs: number, steps: number): number {
    if ('epochs' in this.limit) return epochs / this.limit.epochs;
    const available = Math.max(1, this.limit.deadline - this.reserve - this.start);
    const byClock = (performance.now() - this.start) / available;
    const byWork = Math.min(epochs / ENOUGH_EPOCHS, steps / ENOUGH_STEPS);
    return (this.reached = Math.max(this.reached, byClock, byWork));
  }

  secondsLeft(progress: number): number | undefined {
    const now = performance.now();
    const atThisPace =
      progress > 0 ? ((now - this.start) * (1 - progress)) / progress + this.reserve : Infinity;
    const left = Math.min(
      atThisPace,
      'deadline' in this.limit ? this.limit.deadline - now : Infinity,
    );
    return Number.isFinite(left) ? Math.max(0, left / 1000) : undefined;
  }
}

/** The share of the peak learning rate: a linear rise, then a linear fall to zero. */
export function rateFactor(progress: number): number {
  return Math.max(0, Math.min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP)));
}
