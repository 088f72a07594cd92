import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Weights } from '#main/contract/tensor';
import type { DevResult, TrainingNotice, TrainingPoint } from '#main/contract/training';
import type { Machine } from '#main/runtime/session';
import { targetTokens } from '../example';
import type { Checkpoint } from '../manifest';
import { buildNetwork } from '../network';
import { initialWeights } from '../parameters';
import { evaluateOnDev } from './dev-evaluation';
import { Learner } from './learner';
import { lessons, type Lesson } from './lessons';
import { START, type Position, type RunState } from './position';
import type { Prepared } from './prepare';
import { rateFactor, Schedule, type Limit } from './schedule';
import { randomFor } from './seeds';

/** The share of a run between two points of the loss curve, and between two evaluations. */
const POINT_INTERVAL = 1 / 100;
const EVALUATION_INTERVAL = 1 / 8;
/** A long run shows its loss at least this often. */
const STEPS_BETWEEN_POINTS = 100;
const STEPS_BETWEEN_AVERAGES = 8;

/** A run has diverged if its loss is this many times that of guessing, and of its first step. */
const DIVERGED = 2;
const MOST_DIVERGENCES = 10;

type Network = ReturnType<typeof buildNetwork>;

export interface RunSettings {
  limit: Limit;
  machine: Machine;
  /** Where to go on from, with the best weights so far if there are any. */
  resumed?: RunState & { best?: Weights };
  onProgress?: (fraction: number, secondsLeft: number | undefined, latest?: TrainingPoint) => void;
  onPoint?: (point: TrainingPoint) => Promise<void>;
  /** Called whenever the dev set's chrF++ is the best so far. */
  onBest?: (checkpoint: Checkpoint, point: TrainingPoint) => Promise<void>;
  onNotice?: (notice: TrainingNotice) => Promise<void>;
  /** Called between steps, with the means to take the run's state. It may throw to end the run. */
  onRest?: (state: () => Promise<RunState>) => Promise<void>;
}

export function startingWeights({ start, seed }: Prepared, { architecture }: Network): Weights {
  const unset = architecture.parameters.filter(({ name }) => !start[name]);
  return { ...initialWeights(unset, randomFor(seed, 'weights')), ...start };
}

class Run {
  private readonly position: Position;
  private readonly started: number;
  private readonly schedule: Schedule;
  private best?: Weights;
  private latest?: TrainingPoint;
  /** Since the latest point. */
  private recent = { nats: 0, tokens: 0, milliseconds: 0 };

  constructor(
    private readonly learner: Learner,
    private readonly network: Network,
    private readonly prepared: Prepared,
    private readonly dev: TextPair[],
    private readonly settings: RunSettings,
  ) {
    this.position = { ...(settings.resumed?.position ?? START) };
    this.best = settings.resumed?.best;
    this.started = performance.now() - this.position.seconds * 1000;
    this.schedule = new Schedule(settings.limit, this.position.progress);
  }

  async complete(): Promise<Checkpoint> {
    const { position, prepared, settings } = this;
    const { evaluateEvery, patience } = prepared.plan;
    for (const lesson of lessons(prepared, this.network, position)) {
      const before = position.progress;
      await this.learn(lesson);
      const { progress, step } = position;
      if (progress >= 1) {
        // The rate may have fallen to zero, so the last weights can be better than their average.
        await this.evaluate(this.hasAverage ? ['latest', 'average'] : ['latest']);
        break;
      }
      settings.onProgress?.(progress, this.schedule.secondsLeft(progress), this.latest);

      const isDue = (interval: number, steps: number): boolean =>
        Math.floor(progress / interval) > Math.floor(before / interval) || step % steps === 0;
      if (isDue(EVALUATION_INTERVAL, evaluateEvery) && this.schedule.canEvaluate)
        await this.evaluate([this.hasAverage ? 'average' : 'latest']);
      else if (isDue(POINT_INTERVAL, STEPS_BETWEEN_POINTS)) await this.record();

      if (patience > 0 && position.evaluationsSinceBest >= patience) {
        await this.notify(`Stopped early: the last ${patience} dev scores brought no gain.`);
        break;
      }
      await settings.onRest?.(() => this.state());
    }
    if (this.best) return { ...prepared.model, weights: this.best };
    throw this.hopeless();
  }

  private get hasAverage(): boolean {
    return this.prepared.plan.averaging > 0 && this.position.step > this.position.restartedAt;
  }

  private async learn({ batches, after }: Lesson): Promise<void> {
    const { learner, position, schedule } = this;
    const { plan } = this.prepared;
    const start = performance.now();
    const step = ++position.step;
    const age = step - position.restartedAt;
    const midway = schedule.progress((position.epoch + after.epoch) / 2, step);
    const rate = plan.learningRate * 0.5 ** position.divergences * rateFactor(plan, midway, step);
    const loss = await learner.step(batches, { rate, step, age });

    const guessing = Math.log(this.network.tokenizers.target.size);
    position.firstLoss ??= Math.max(loss, guessing);
    if (loss < DIVERGED * position.firstLoss) {
      // Polynomial-decay averaging (Shamir and Zhang 2013) leans on the same share of any run.
      const earlier = (age - 1) / STEPS_BETWEEN_AVERAGES;
      if (plan.averaging > 0 && Number.isInteger(earlier))
        await learner.average(1 / (1 + plan.averaging * earlier));
      const tokens = targetTokens(batches.flat());
      this.recent.nats += loss * tokens;
      this.recent.tokens += tokens;
      this.recent.milliseconds += performance.now() - start;
    } else {
      await this.goBack();
    }
    Object.assign(position, after, { progress: schedule.progress(after.epoch, step) });
  }

  private async goBack(): Promise<void> {
    const { position, best } = this;
    if (++position.divergences > MOST_DIVERGENCES) throw this.hopeless();
    position.restartedAt = position.step;
    await this.learner.restart(best ?? startingWeights(this.prepared, this.network));
    await this.notify(
      `Training diverged. It went back to its ${best ? 'best checkpoint' : 'starting weights'} and halved the learning rate.`,
    );
  }

  private hopeless(): YantaError {
    const message = 'Training keeps diverging. Train again with a much lower learning rate.';
    return new YantaError('INVALID_INPUT', message);
  }

  private async notify(message: string): Promise<void> {
    await this.settings.onNotice?.({ step: this.position.step, message });
  }

  /** Scores some weights on the dev set, records the better, and keeps them if they are the best. */
  private async evaluate(kinds: ('latest' | 'average')[]): Promise<void> {
    const { position, prepared, settings } = this;
    let found: { weights: Weights; dev: DevResult } | undefined;
    for (const kind of kinds) {
      const start = performance.now();
      const weights = await this.learner.weights(kind);
      const dev = await evaluateOnDev({ ...prepared.model, weights }, this.dev, settings.machine);
      if (Number.isFinite(dev.perplexity) && dev.chrf > (found?.dev.chrf ?? -1))
        found = { weights, dev };
      this.schedule.evaluated(start);
    }
    const point = await this.record(found?.dev);
    const gain = (found?.dev.chrf ?? -Infinity) - (position.bestChrf ?? -1);
    position.evaluationsSinceBest = gain > 0 ? 0 : position.evaluationsSinceBest + 1;
    if (!found || gain < 0) return;
    this.best = found.weights;
    position.bestChrf = found.dev.chrf;
    await settings.onBest?.({ ...prepared.model, weights: found.weights }, point);
  }

  private async record(dev?: DevResult): Promise<TrainingPoint> {
    const { step, epoch, firstLoss = 0 } = this.position;
    const { nats, tokens, milliseconds } = this.recent;
    this.recent = { nats: 0, tokens: 0, milliseconds: 0 };
    const point: TrainingPoint = {
      step,
      seconds: (performance.now() - this.started) / 1000,
      epoch,
      // There are no tokens if the one step since the last point diverged.
      loss: tokens > 0 ? nats / tokens : DIVERGED * firstLoss,
      tokensPerSecond: tokens && (tokens / milliseconds) * 1000,
      dev,
    };
    this.latest = { ...point, dev: dev ?? this.latest?.dev };
    await this.settings.onPoint?.(point);
    return point;
  }

  private async state(): Promise<RunState> {
    const left = this.schedule.millisecondsToDeadline;
    const position = {
      ...this.position,
      seconds: (performance.now() - this.started) / 1000,
      millisecondsLeft: Number.isFinite(left) ? left : undefined,
    };
    return { position, tensors: await this.learner.state() };
  }
}

/** Trains a model, and gives the checkpoint that translated the dev pairs best. */
export async function train(
  prepared: Prepared,
  dev: TextPair[],
  settings: RunSettings,
): Promise<Checkpoint> {
  const network = buildNetwork(prepared.model);
  const learner = await Learner.create({ ...prepared, ...network }, settings.machine);
  try {
    await learner.restart(settings.resumed?.tensors ?? startingWeights(prepared, network));
    return await new Run(learner, network, prepared, dev, settings).complete();
  } finally {
    await learner.release();
  }
}
