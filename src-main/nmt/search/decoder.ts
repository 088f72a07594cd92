import type { ModelShape } from '#main/contract/models';
import { ints, type Tensor, type Tensors } from '#main/contract/tensor';
import { logits } from '#main/graph/cross-entropy';
import type { Float, Graph, Value } from '#main/graph/graph';
import { END } from '#main/language/subword/index';
import type { Session } from '#main/runtime/session';
import { compile, type FrozenModel } from '../frozen-model';
import {
  attentionBias,
  headIndices,
  layoutInput,
  longest,
  packLayout,
  rowLengths,
  startsOf,
  streamInput,
  type Sentence,
} from '../packing';
import { packSources } from '../teacher-forcing';
import type { KeysAndValues, Transformer } from '../transformer';
import type { Row, Step } from './beam-search';
import { KeyValueCache } from './cache';

const MEMORY = 'memory.';
const PAST = 'past.';

function named(prefix: string, layers: KeysAndValues[]): Record<string, Float> {
  return Object.fromEntries(
    layers.flatMap(({ keys, values }, layer) => [
      [`${prefix}${layer}.keys`, keys],
      [`${prefix}${layer}.values`, values],
    ]),
  );
}

function layerInputs(graph: Graph, prefix: string, { decoderLayers }: ModelShape): KeysAndValues[] {
  return Array.from({ length: decoderLayers }, (_, layer) => ({
    keys: graph.input(`${prefix}${layer}.keys`, 'float32'),
    values: graph.input(`${prefix}${layer}.values`, 'float32'),
  }));
}

/** Outputs are copied, so a step gives only its new keys and values and the best few tokens. */
function buildStep(
  graph: Graph,
  model: Transformer,
  { shape, product }: FrozenModel,
): Record<string, Value> {
  const target = streamInput(graph, 'target');
  const past = layerInputs(graph, PAST, shape);
  const fresh: KeysAndValues[] = [];
  const hidden = model.decode(
    target,
    layerInputs(graph, MEMORY, shape),
    {
      self: { queries: target.layout, keys: layoutInput(graph, 'history'), bias: graph.real(0) },
      // A sentence's hypotheses query its source together, as if they were one sequence.
      cross: {
        queries: layoutInput(graph, 'beam'),
        keys: layoutInput(graph, 'source'),
        bias: graph.input('cross.bias', 'float32'),
      },
    },
    (step, layer) => {
      fresh[layer] = step;
      const join = (part: keyof KeysAndValues): Float =>
        graph.op('Concat', [past[layer][part], step[part]], { axis: 0 });
      return { keys: join('keys'), values: join('values') };
    },
  );
  const all = graph.op('LogSoftmax', [logits(graph, [hidden, model.embeddings], product)]); // [rows, V]
  const count = graph.cast(graph.input('count', 'int32'), 'int64');
  const [logProbabilities, tokens] = graph.node('TopK', [all, count], ['float32', 'int64']);
  return { logProbabilities, tokens: graph.cast(tokens, 'int32'), ...named('', fresh) };
}

/** Runs a model one token at a time, with cached keys and values. */
export class Decoder {
  private constructor(
    private readonly shape: ModelShape,
    private readonly encoder: Session,
    private readonly stepper: Session,
  ) {}

  static async create(frozen: FrozenModel): Promise<Decoder> {
    const encoder = await compile(frozen, (graph, model) =>
      named(
        MEMORY,
        model.encode(streamInput(graph, 'source'), graph.input('source.bias', 'float32')),
      ),
    );
    return new Decoder(
      frozen.shape,
      encoder,
      await compile(frozen, (graph, model) => buildStep(graph, model, frozen)),
    );
  }

  /** Encodes the sources, and gives the function that a search calls for each position in turn. */
  async start(sources: Sentence[]): Promise<Step> {
    const { heads, width, vocabulary } = this.shape;
    const memory = await this.encoder.run(packSources(sources, heads));
    const cache = new KeyValueCache(
      Object.keys(memory).map((name) => name.slice(MEMORY.length)),
      width,
    );
    const sourceLengths = rowLengths(sources);
    /** For each row of the latest step, its cache row at each position. */
    let histories: number[][] = [];

    return async (rows, wanted) => {
      const position = rows[0].tokens.length;
      const count = Math.min(wanted, vocabulary);
      histories = rows.map(({ parent }, row) => [...(histories[parent] ?? []), cache.rows + row]);
      const outputs = await this.stepper.run<{
        tokens: Tensor<'int32'>;
        logProbabilities: Tensor<'float32'>;
      }>({
        ...memory,
        ...cache.views(PAST),
        ...packLayout(
          'target',
          rows.map(() => 1),
          heads,
          false,
        ),
        ...this.packCrossAttention(rows, sourceLengths),
        'target.ids': ints(
          [rows.length],
          Int32Array.from(rows, ({ tokens }) => tokens.at(-1) ?? END),
        ),
        'target.positions': ints([rows.length], new Int32Array(rows.length).fill(position)),
        'history.toHeads': headIndices(
          rows.length,
          heads,
          position + 1,
          (row, place) => histories[row][place],
        ),
        count: ints([1], Int32Array.of(count)),
      });
      cache.append(outputs, rows.length);
      return {
        count,
        tokens: outputs.tokens.data,
        logProbabilities: outputs.logProbabilities.data,
      };
    };
  }

  async release(): Promise<void> {
    await this.encoder.release();
    await this.stepper.release();
  }

  /** Covers only the sentences that still have rows. */
  private packCrossAttention(rows: Row[], sourceLengths: number[]): Tensors {
    const { heads } = this.shape;
    const rowCounts = new Map<number, number>();
    for (const { sentence } of rows) rowCounts.set(sentence, (rowCounts.get(sentence) ?? 0) + 1);
    const sentences = [...rowCounts.keys()];
    const widths = [...rowCounts.values()];
    const starts = startsOf(sourceLengths);
    const lengths = sentences.map((sentence) => sourceLengths[sentence]);
    return {
      ...packLayout('beam', widths, heads, false),
      'source.toHeads': headIndices(sentences.length, heads, longest(lengths), (group, place) =>
        place < lengths[group] ? starts[sentences[group]] + place : 0,
      ),
      'cross.bias': attentionBias(longest(widths), lengths),
    };
  }
}
