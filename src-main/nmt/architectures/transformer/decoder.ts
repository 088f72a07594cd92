import type { ModelShape } from '#main/contract/models';
import { ints, type Tensors } from '#main/contract/tensor';
import type { Float, Graph, Value } from '#main/graph/graph';
import { END } from '#main/language/subword/index';
import type { Session } from '#main/runtime/session';
import { compile, type FrozenModel } from '../../frozen-model';
import type { Layers } from '../../layers';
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
} from '../../packing';
import type { Row, Step } from '../../search/beam-search';
import { likeliest, packCount, readCandidates } from '../../search/candidates';
import type { Decoder, Lexicons } from '../architecture';
import { KeyValueCache } from './cache';
import { Transformer, type KeysAndValues } from './model';
import { packSources } from './teacher-forcing';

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
function buildStep(layers: Layers, model: Transformer, shape: ModelShape): Record<string, Value> {
  const { graph } = layers;
  const target = streamInput(graph, 'target');
  const past = layerInputs(graph, PAST, shape);
  const fresh: KeysAndValues[] = [];
  const head = model.decode(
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
  return { ...likeliest(layers, head), ...named('', fresh) };
}

/** Decodes with cached keys and values. */
export class TransformerDecoder implements Decoder {
  private constructor(
    private readonly shape: ModelShape,
    private readonly vocabulary: number,
    private readonly encoder: Session,
    private readonly stepper: Session,
  ) {}

  static async create(
    shape: ModelShape,
    lexicons: Lexicons,
    frozen: FrozenModel,
  ): Promise<Decoder> {
    const model = (layers: Layers): Transformer => new Transformer(shape, lexicons, layers);
    const encoder = await compile(frozen, (layers) => {
      const bias = layers.graph.input('source.bias', 'float32');
      return named(MEMORY, model(layers).encode(streamInput(layers.graph, 'source'), bias));
    });
    const stepper = await compile(frozen, (layers) => buildStep(layers, model(layers), shape));
    return new TransformerDecoder(shape, lexicons.target.size, encoder, stepper);
  }

  async start(sources: Sentence[]): Promise<Step> {
    const { heads, width } = this.shape;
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
      histories = rows.map(({ parent }, row) => [...(histories[parent] ?? []), cache.rows + row]);
      const outputs = await this.stepper.run({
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
        ...packCount(Math.min(wanted, this.vocabulary)),
      });
      cache.append(outputs, rows.length);
      return readCandidates(outputs);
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
