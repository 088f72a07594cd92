import { floats, scalar, type Tensor, type Weights } from '#main/contract/tensor';
import type { TrainingPlan } from '#main/contract/training';
import { labelLogProbabilities } from '#main/graph/cross-entropy';
import { toOnnx } from '#main/graph/onnx';
import { floatProduct, trainingProduct } from '#main/graph/products';
import { Tape } from '#main/graph/tape';
import type { Random } from '#main/language/random';
import { Session } from '#main/runtime/session';
import { Dropout } from './dropout';
import { adam } from '../optimisers/adam';
import { muon } from '../optimisers/muon';
import { CarriedState } from '../optimisers/optimiser';
import { initialWeights, parameterInputs } from '../parameters';
import { exactRightSide } from '../precision';
import { packExamples, targetTokens, teacherForced, type Example } from '../teacher-forcing';
import { Transformer, transformerParameters } from '../transformer';

const NEXT = 'next:';

/** Takes training steps. The forward pass, the backward pass and the update are one graph. */
export class Learner {
  steps = 0;

  private constructor(
    private readonly plan: TrainingPlan,
    private readonly session: Session,
    private readonly dropout: Dropout,
    private readonly random: Random,
    private readonly state: Weights,
  ) {}

  static async create(plan: TrainingPlan, random: Random, threads?: number): Promise<Learner> {
    const tape = new Tape();
    const { graph } = tape;
    const specs = transformerParameters(plan);
    const parameters = parameterInputs(graph, specs);
    const product =
      plan.precision === 'int8' ? trainingProduct(await exactRightSide()) : floatProduct;
    const dropout = new Dropout(tape, plan.dropout, plan.width, random);
    const model = new Transformer(plan, { tape, parameters, product, dropout: dropout.apply });

    const { hidden, labels } = teacherForced(graph, model);
    const settings = {
      labels,
      product,
      smoothing: plan.labelSmoothing,
      weights: graph.input('weights', 'float32'),
    };
    const objective = tape.apply('crossEntropy', [hidden, model.embeddings], settings);
    // Reported without the smoothing, so that it compares with the dev perplexity.
    const logProbabilities = labelLogProbabilities(graph, [hidden, model.embeddings], settings);
    const loss = graph.op('Neg', [
      graph.reduce('Sum', graph.mul(logProbabilities, settings.weights), 0),
    ]);

    const carried = new CarriedState(graph);
    const inputs = {
      gradients: tape.gradients(objective, parameters),
      rate: graph.input('rate', 'float32'),
      step: graph.input('step', 'float32'),
    };
    adam(
      carried,
      specs.filter(({ role }) => role !== 'matrix'),
      inputs,
    );
    muon(
      carried,
      specs.filter(({ role }) => role === 'matrix'),
      inputs,
    );

    const next = Object.entries(carried.next).map(([name, value]) => [NEXT + name, value] as const);
    const session = await Session.create(toOnnx(graph, { loss, ...Object.fromEntries(next) }), {
      threads,
    });
    return new Learner(plan, session, dropout, random, {
      ...initialWeights(specs, random),
      ...carried.initial,
    });
  }

  /** Later steps leave these tensors as they are. */
  get weights(): Weights {
    return Object.fromEntries(
      transformerParameters(this.plan).map(({ name }) => [name, this.state[name]]),
    );
  }

  /** Gives the batch's cross-entropy before the step, in nats a token. */
  async step(batch: Example[], rate: number): Promise<number> {
    const packed = packExamples(batch, this.plan.heads);
    const rows = packed.labels.data.length;
    const tokens = targetTokens(batch);
    const outputs = await this.session.run<Record<string, Tensor<'float32'>>>({
      ...this.state,
      ...packed,
      ...this.dropout.feed(Math.max(rows, packed['source.ids'].data.length), this.random),
      // Every token counts alike, also in a short batch; the padding row counts for nothing.
      weights: floats([rows, 1], new Float32Array(rows).fill(1 / this.plan.batchTokens, 0, tokens)),
      rate: scalar(rate),
      step: scalar(++this.steps),
    });
    for (const name of Object.keys(this.state)) this.state[name] = outputs[NEXT + name];
    return (outputs.loss.data[0] * this.plan.batchTokens) / tokens;
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
