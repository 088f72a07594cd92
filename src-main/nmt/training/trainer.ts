import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Weights } from '#main/contract/tensor';
import type { DevResult, TrainingPoint } from '#main/contract/training';
import { seededRandom } from '#main/language/random';
import { epochBatches } from '../batching';
import type { Checkpoint } from '../manifest';
import { targetTokens } from '../teacher-forcing';
import { WeightAverage } from './average';
import { evaluateOnDev, spread } from './dev-evaluation';
import { Learner } from './learner';
import type { Prepared } from './prepare';
import { rateFactor, Schedule, type Limit } from './schedule';

/** The share of a run between two points of the loss curve, and between two evaluations. */
const POINT_INTERVAL = 1 / 100;
const EVALUATION_INTERVAL = 1 / 8;
/** A long run shows its loss, and saves its best weights, at least this often. */
const STEPS_BETWEEN_POINTS = 100;
const STEPS_BETWEEN_EVALUATIONS = 1000;
const STEPS_BETWEEN_AVERAGES = 8;
/** Dev pairs: fewer in a short run, so that evaluation takes a small share of it. */
const MOST_DEV_PAIRS = 1000;
const DEV_PAIRS_A_SECOND = 3;
const FEWEST_DEV_PAIRS = 30;

export interface RunSettings {
  limit: Limit;
  seed: number;
  threads?: number;
  /** Called after every step. */
  onProgress?: (fraction: number, secondsLeft: number | undefined, latest?: TrainingPoint) => void;
  onPoint?: (point: TrainingPoint) => Promise<void>;
  /** Called whenever the dev set's chrF++ is the best so far. */
  onBest?: (checkpoint: Checkpoint, point: TrainingPoint) => Promise<void>;
}

class Run {
  private readonly started = performance.now();
  private readonly schedule: Schedule;
  private readonly average = new WeightAverage();
  private best?: { checkpoint: Checkpoint; chrf: number };
  private latest?: TrainingPoint;
  private epoch = 0;
  /** Since the latest point. */
  private recent = { nats: 0, tokens: 0, milliseconds: 0 };

  constructor(
    private readonly learner: Learner,
    private readonly prepared: Prepared,
    private readonly dev: TextPair[],
    private readonly settings: RunSettings,
  ) {
    this.schedule = new Schedule(settings.limit);
  }

  async complete(): Promise<Checkpoint> {
    await this.learn();
    // The rate has fallen to zero, so the last weights may be better than their average.
    const candidates = [this.learner.weights, this.average.weights];
    const results = [await this.evaluate(candidates[0]), await this.evaluate(candidates[1])];
    const winner = Number(results[1].chrf > results[0].chrf);
    await this.record({ weights: candidates[winner], dev: results[winner] });
    return (this.best as { checkpoint: Checkpoint }).checkpoint;
  }

  private async learn(): Promise<void> {
    const { learner, schedule } = this;
    const { examples, plan } = this.prepared;
    const random = seededRandom(this.settings.seed);
    let progress = 0;
    for (let pass = 0; ; pass++) {
      const batches = epochBatches(examples, plan.batchTokens, random);
      for (const [index, batch] of batches.entries()) {
        const start = performance.now();
        const rate =
          plan.learningRate *
          rateFactor(schedule.progress(pass + (index + 0.5) / batches.length, learner.steps));
        this.count(await learner.step(batch, rate), targetTokens(batch), start);
        if (learner.steps % STEPS_BETWEEN_AVERAGES === 1) this.average.add(learner.weights);

        this.epoch = pass + (index + 1) / batches.length;
        const before = progress;
        progress = schedule.progress(this.epoch, learner.steps);
        if (progress >= 1) return;
        this.settings.onProgress?.(progress, schedule.secondsLeft(progress), this.latest);

        const isDue = (interval: number, steps: number): boolean =>
          Math.floor(progress / interval) > Math.floor(before / interval) ||
          learner.steps % steps === 0;
        if (isDue(EVALUATION_INTERVAL, STEPS_BETWEEN_EVALUATIONS)) {
          const { weights } = this.average;
          await this.record({ weights, dev: await this.evaluate(weights) });
        } else if (isDue(POINT_INTERVAL, STEPS_BETWEEN_POINTS)) {
          await this.record();
        }
      }
    }
  }

  private count(loss: number, tokens: number, start: number): void {
    if (!Number.isFinite(loss)) {
      throw new YantaError(
        'INVALID_INPUT',
        'Training diverged. Train again with a lower learning rate.',
      );
    }
    this.recent.nats += loss * tokens;
    this.recent.tokens += tokens;
    this.recent.milliseconds += performance.now() - start;
  }

  private async evaluate(weights: Weights): Promise<DevResult> {
    const start = performance.now();
    const result = await evaluateOnDev(
      { ...this.prepared.model, weights },
      this.dev,
      this.settings.threads,
    );
    // Two evaluations end the run, and saving takes a moment.
    this.schedule.reserve = 2.5 * (performance.now() - start);
    return result;
  }

  private async record(evaluated?: { weights: Weights; dev: DevResult }): Promise<void> {
    const { nats, tokens, milliseconds } = this.recent;
    this.recent = { nats: 0, tokens: 0, milliseconds: 0 };
    const point: TrainingPoint = {
      step: this.learner.steps,
      seconds: (performance.now() - this.started) / 1000,
      epoch: this.epoch,
      loss: nats / tokens,
      tokensPerSecond: (tokens / milliseconds) * 1000,
      dev: evaluated?.dev,
    };
    this.latest = { ...point, dev: point.dev ?? this.latest?.dev };
    await this.settings.onPoint?.(point);
    if (evaluated && evaluated.dev.chrf >= (this.best?.chrf ?? 0)) {
      this.best = {
        checkpoint: { ...this.prepared.model, weights: evaluated.weights },
        chrf: evaluated.dev.chrf,
      };
      await this.settings.onBest?.(this.best.checkpoint, point);
    }
  }
}

/** Trains a model, and gives the checkpoint that translated the dev pairs best. */
export async function train(
  prepared: Prepared,
  dev: TextPair[],
  settings: RunSettings,
): Promise<Checkpoint> {
  const { limit, seed, threads } = settings;
  const seconds = 'deadline' in limit ? (limit.deadline - performance.now()) / 1000 : Infinity;
  const devPairs = Math.min(
    MOST_DEV_PAIRS,
    Math.max(FEWEST_DEV_PAIRS, Math.round(seconds * DEV_PAIRS_A_SECOND)),
  );
  const learner = await Learner.create(prepared.plan, seededRandom(~seed), threads);
  try {
    return await new Run(learner, prepared, spread(dev, devPairs), settings).complete();
  } finally {
    await learner.release();
  }
}
