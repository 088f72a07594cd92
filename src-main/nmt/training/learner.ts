import type { ModelPart } from '#main/contract/models';
import { floats, scalar, type Tensors, type Weights } from '#main/contract/tensor';
import type { TrainingPlan } from '#main/contract/training-plan';
import { Graph, type Float } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { floatProduct, trainingProduct } from '#main/graph/products';
import { NEXT, Resident } from '#main/runtime/resident';
import { Session, type Machine } from '#main/runtime/session';
import type { Architecture } from '../architectures/architecture';
import { targetTokens, type Example } from '../example';
import { onCpu } from '../frozen-model';
import type { CarriedState } from '../optimisers/optimiser';
import type { ParameterSpec } from '../parameters';
import { exactRightSide } from '../precision';
import { Dropout } from './dropout';
import { packObjective } from './objective';
import { randomFor } from './seeds';
import { batchShape } from './size';
import { AVERAGE, buildStep, type StepGraphs } from './step-graphs';

export interface LearnerSettings {
  plan: TrainingPlan;
  architecture: Architecture;
  frozen: ModelPart[];
  seed: number;
}

export interface StepSettings {
  rate: number;
  /** The run's step, which seeds its dropout. */
  step: number;
  /** Steps since the optimiser's averages were zero, this one included. */
  age: number;
}

export function learnedParameters({ architecture, frozen }: LearnerSettings): ParameterSpec[] {
  return architecture.parameters.filter(
    ({ parts }) => !parts.some((part) => frozen.includes(part)),
  );
}

async function createResident(machine: Machine): Promise<Resident> {
  if (onCpu(machine)) return new Resident();
  const graph = new Graph();
  const copy = toOnnx(graph, { output: graph.input('input', 'float32') });
  return new Resident({
    upload: await Session.create(copy, { device: machine.device, kept: ['output'] }),
    download: await Session.create(copy, { device: machine.device }),
  });
}

/** Takes training steps. Its weights and optimiser state stay on the device between them. */
export class Learner {
  private constructor(
    private readonly settings: LearnerSettings,
    private readonly graphs: StepGraphs,
    private readonly sessions: { batch: Session; update?: Session; averaging: Session },
    private readonly dropout: Dropout,
    private readonly resident: Resident,
  ) {}

  /** It needs a `restart` before its first step. */
  static async create(settings: LearnerSettings, machine: Machine): Promise<Learner> {
    const { plan, architecture, seed } = settings;
    const graph = new Graph({ fused: onCpu(machine) });
    const inBytes = plan.precision === 'int8' && onCpu(machine);
    const product = inBytes ? trainingProduct(await exactRightSide()) : floatProduct;
    const dropout = new Dropout(plan.dropout, randomFor(seed, 'masks'));
    const accumulating = batchShape(plan, architecture).batches > 1;
    const learned = learnedParameters(settings);
    const graphs = buildStep(graph, {
      plan,
      architecture,
      learned,
      product,
      dropout,
      accumulating,
    });

    const compile = (
      { next }: CarriedState,
      more: Record<string, Float> = {},
    ): Promise<Session> => {
      const kept = Object.fromEntries(Object.keys(next).map((name) => [NEXT + name, next[name]]));
      const model = toOnnx(graph, { ...more, ...kept });
      return Session.create(model, { ...machine, kept: Object.keys(kept) });
    };
    const { loss, accumulation, update, averaging } = graphs;
    const sessions = {
      batch: await compile(accumulating ? accumulation : update, { loss }),
      update: accumulating ? await compile(update) : undefined,
      averaging: await compile(averaging),
    };
    return new Learner(settings, graphs, sessions, dropout, await createResident(machine));
  }

  /** Starts from weights, or from a whole `state`. What is not given starts at zero. */
  async restart(given: Weights): Promise<void> {
    const { accumulation, update, averaging } = this.graphs;
    const sums = Object.entries({ ...accumulation.sums, ...update.sums, ...averaging.sums });
    const zeros = sums
      .filter(([name]) => !given[name])
      .map(([name, dims]) => [name, floats(dims)] as const);
    await this.resident.write({ ...Object.fromEntries(zeros), ...given });
  }

  /** All that the next step depends on. */
  state(): Promise<Weights> {
    const { sums } = this.graphs.accumulation;
    return this.resident.read(this.resident.names.filter((name) => !sums[name]));
  }

  async weights(kind: 'latest' | 'average'): Promise<Weights> {
    const weights: Weights = {};
    for (const { name } of this.settings.architecture.parameters) {
      const averaged = kind === 'average' && this.graphs.averaging.sums[name + AVERAGE];
      const held = averaged ? name + AVERAGE : name;
      weights[name] = (await this.resident.read([held]))[held];
    }
    return weights;
  }

  async average(share: number): Promise<void> {
    await this.resident.run(this.sessions.averaging, { share: scalar(share) });
  }

  /** Gives the batches' cross-entropy before the step, in nats a token. */
  async step(batches: Example[][], { rate, step, age }: StepSettings): Promise<number> {
    const { plan, architecture, seed } = this.settings;
    const random = randomFor(seed, 'step', step);
    const update: Tensors = { rate: scalar(rate), step: scalar(age) };
    // Every token counts alike, also in a short batch.
    const weight = 1 / (plan.batchTokens * plan.accumulate);
    let loss = 0;
    for (const [index, batch] of batches.entries()) {
      const packed = architecture.pack(batch);
      const outputs = await this.resident.run(this.sessions.batch, {
        ...packObjective(packed, weight),
        ...this.dropout.feed(packed.rows, random),
        ...update,
        keep: scalar(Math.sign(index)),
      });
      loss += outputs.loss.data[0];
    }
    if (this.sessions.update) await this.resident.run(this.sessions.update, update);
    return loss / weight / targetTokens(batches.flat());
  }

  async release(): Promise<void> {
    await this.resident.release();
    for (const session of Object.values(this.sessions)) await session?.release();
  }
}
