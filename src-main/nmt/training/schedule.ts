import type { TrainingPlan } from '#main/contract/training-plan';

/** When a run ends: at a time on `performance.now()`'s clock, or after some passes. */
export type Limit = { deadline: number } | { epochs: number };

const WARM_UP = 0.1;

/** A run ends before its deadline once it has had both; more would only memorise the corpus. */
const ENOUGH_EPOCHS = 150;
const ENOUGH_STEPS = 3000;

/** However slow the computer, a run with a deadline trains this many times as long as it evaluates. */
const TRAINING_PER_EVALUATION = 8;

/** Follows a run up to 1, so that the learning rate can reach zero just as the run ends. */
export class Schedule {
  private readonly start = performance.now();
  private reached: number;
  /** Milliseconds kept free before the deadline, for the last evaluations. */
  private reserve = 0;
  private nextEvaluation = 0;

  /** `first` is how far a resumed run had come. */
  constructor(
    private readonly limit: Limit,
    private readonly first = 0,
  ) {
    this.reached = first;
  }

  /** `epochs` counts fractions too. */
  progress(epochs: number, steps: number): number {
    const { limit, start, first } = this;
    if ('epochs' in limit) return epochs / limit.epochs;
    const available = Math.max(1, limit.deadline - this.reserve - start);
    const byClock = first + ((1 - first) * (performance.now() - start)) / available;
    const byWork = Math.min(epochs / ENOUGH_EPOCHS, steps / ENOUGH_STEPS);
    return (this.reached = Math.max(this.reached, byClock, byWork));
  }

  /** Takes note of an evaluation that began at `start` and has just ended. */
  evaluated(start: number): void {
    const now = performance.now();
    // Two evaluations end the run, and saving takes a moment.
    this.reserve = 2.5 * (now - start);
    this.nextEvaluation = now + TRAINING_PER_EVALUATION * (now - start);
  }

  /** A run that goes by passes must not depend on the clock. */
  get canEvaluate(): boolean {
    return 'epochs' in this.limit || performance.now() >= this.nextEvaluation;
  }

  /** Infinite for a run that goes by passes. */
  get millisecondsToDeadline(): number {
    return 'deadline' in this.limit ? this.limit.deadline - performance.now() : Infinity;
  }

  secondsLeft(progress: number): number | undefined {
    const pace = (performance.now() - this.start) / Math.max(0, progress - this.first);
    const left = Math.min(pace * (1 - progress) + this.reserve, this.millisecondsToDeadline);
    return Number.isFinite(left) ? Math.max(0, left / 1000) : undefined;
  }
}

/** The share of the peak learning rate: a linear rise, and then the schedule's fall. */
export function rateFactor(
  { schedule, warmUp }: Pick<TrainingPlan, 'schedule' | 'warmUp'>,
  progress: number,
  step: number,
): number {
  const risen = warmUp > 0 ? step / warmUp : progress / WARM_UP;
  const peak = warmUp > 0 ? 0 : WARM_UP;
  const past = Math.min(1, Math.max(0, (progress - peak) / (1 - peak)));
  const falls = {
    linear: 1 - past,
    cosine: (1 + Math.cos(Math.PI * past)) / 2,
    'inverse-sqrt': Math.max(1, risen) ** -0.5,
    constant: 1,
  };
  return Math.min(1, risen) * falls[schedule];
}
