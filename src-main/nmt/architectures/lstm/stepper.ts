import { floats, ints, type Tensor, type Tensors } from '#main/contract/tensor';
import type { Float, Graph } from '#main/graph/graph';
import type { Session } from '#main/runtime/session';
import { compile, type FrozenModel } from '../../frozen-model';
import { longest, rowLengths, type Sentence } from '../../packing';
import type { Candidates } from '../../search/beam-search';
import { likeliest, readCandidates } from '../../search/candidates';
import { packSourceBias, packSourceGrid } from './grid';
import type { Lstm } from './model';

/** Between steps, a hypothesis keeps its state vectors side by side in one array. */
export type State = Float32Array;

export interface Advanced {
  states: State[];
  candidates: Candidates;
}

export function stateInput(graph: Graph, vectors: number, width: number): Float[] {
  return graph.split(graph.input('before', 'float32'), new Array<number>(vectors).fill(width));
}

export function stateOutput(graph: Graph, [first, ...rest]: Float[]): { state: Float } {
  return { state: graph.op('Concat', [first, ...rest], { axis: 1 }) };
}

function readStates(outputs: Tensors): State[] {
  const { data, dims } = outputs.state as Tensor<'float32'>;
  const [length, width] = dims;
  return Array.from({ length }, (_, row) => data.subarray(row * width, (row + 1) * width));
}

/** Runs a graph made with `stateInput`, `stateOutput` and `likeliest`, on one id for each state. */
export async function advance(
  session: Session,
  states: State[],
  ids: number[],
  feeds: Tensors,
): Promise<Advanced> {
  const before = floats([states.length, states[0].length]);
  states.forEach((state, row) => before.data.set(state, row * state.length));
  const outputs = await session.run({
    ...feeds,
    before,
    'target.ids': ints([ids.length], Int32Array.from(ids)),
  });
  return { states: readStates(outputs), candidates: readCandidates(outputs) };
}

export interface Encoded {
  /** For each sentence. */
  initial: State[];
  /** The feeds with which each row attends to its sentence. */
  memoryOf: (sentences: number[]) => Tensors;
}

/** An LSTM's encoder, and one step of its decoder. */
export class Stepper {
  private constructor(
    private readonly encoder: Session,
    readonly step: Session,
  ) {}

  static async create(model: Lstm, frozen: FrozenModel): Promise<Stepper> {
    const { width, decoderLayers } = model.shape;
    const encoder = await compile(frozen, (layers) => {
      const { memory, state } = model.encode(layers);
      return { keys: memory.keys, values: memory.values, ...stateOutput(layers.graph, state) };
    });
    const step = await compile(frozen, (layers) => {
      const { graph } = layers;
      const take = (name: string): Float =>
        graph.op('Gather', [graph.input(name, 'float32'), graph.input('memoryRows', 'int32')]);
      const { state, output } = model.step(
        layers,
        model.embedTarget(layers),
        stateInput(graph, 2 * decoderLayers + 1, width),
        { keys: take('keys'), values: take('values'), bias: graph.input('source.bias', 'float32') },
      );
      return { ...stateOutput(graph, state), ...likeliest(layers, model.head(layers, output)) };
    });
    return new Stepper(encoder, step);
  }

  async encode(sources: Sentence[], feeds: Tensors = {}): Promise<Encoded> {
    const outputs = await this.encoder.run({ ...feeds, ...packSourceGrid(sources) });
    const sourceLengths = rowLengths(sources);
    return {
      initial: readStates(outputs),
      memoryOf(sentences) {
        const lengths = sentences.map((sentence) => sourceLengths[sentence]);
        const count = sentences.length;
        const memoryRows = ints([longest(lengths) * count]);
        for (let row = 0; row < memoryRows.data.length; row++)
          memoryRows.data[row] = Math.floor(row / count) * sources.length + sentences[row % count];
        return {
          keys: outputs.keys,
          values: outputs.values,
          memoryRows,
          ...packSourceBias(lengths),
        };
      },
    };
  }

  async release(): Promise<void> {
    await this.encoder.release();
    await this.step.release();
  }
}
