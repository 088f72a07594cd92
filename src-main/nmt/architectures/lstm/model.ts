import type { ModelShape, Side } from '#main/contract/models';
import { globalAttentionShares } from '#main/graph/global-attention';
import type { Float, Indices } from '#main/graph/graph';
import { recur, type StepResult } from '#main/graph/recurrence';
import type { Layers } from '../../layers';
import { Part, type ParameterSpec } from '../../parameters';
import type { Head } from '../architecture';
import { cell, cellParameters, project, projectionParameters } from './cell';
import { rearrangementInput } from './grid';

/** How words become vectors, and the table that scores the next one. */
export interface Words {
  embed(layers: Layers, side: Side, ids: Indices): Float;
  outputTable: string;
}

/** What the decoder attends to: [S·B, width] each, and a bias [B, 1, S]. */
export type Memory = Record<'keys' | 'values' | 'bias', Float>;

/** All but those of its `Words`. */
export function lstmParameters(shape: ModelShape): ParameterSpec[] {
  const { width, embeddingWidth } = shape;
  const [encoder, attention, decoder] = (['encoder', 'attention', 'decoder'] as const).map(
    (part) => new Part(part),
  );
  const encoderLayers = Array.from({ length: shape.encoderLayers }, (_, layer) =>
    ['forward', 'backward'].flatMap((way) =>
      cellParameters(encoder, `encoder.${layer}.${way}`, layer ? width : embeddingWidth, width / 2),
    ),
  );
  const decoderLayers = Array.from({ length: shape.decoderLayers }, (_, layer) =>
    cellParameters(decoder, `decoder.${layer}`, layer ? width : embeddingWidth + width, width),
  );
  return [
    ...encoderLayers.flat(),
    ...decoderLayers.flat(),
    attention.matrix('attention.key', width, width),
    attention.matrix('attention.combine', 2 * width, width),
    ...projectionParameters(decoder, 'decoder.output', width, embeddingWidth),
  ];
}

/**
 * A bidirectional LSTM encoder, and a decoder with global attention and input feeding (Luong et
 * al. 2015). The decoder's state is each layer's hidden and memory vectors, and then its output.
 */
export class Lstm {
  constructor(
    readonly shape: ModelShape,
    private readonly words: Words,
  ) {}

  /** Reads what `packSourceGrid` feeds, and gives the decoder's first state too. */
  encode(layers: Layers): { memory: Memory; state: Float[] } {
    const { tape, graph } = layers;
    const { width, embeddingWidth, encoderLayers, decoderLayers } = this.shape;
    const half = width / 2;
    const bias = graph.input('source.bias', 'float32');
    const move = (name: string, rows: Float): Float =>
      tape.apply('rearrange', [rows], rearrangementInput(graph, `source.${name}`));
    const join = (halves: Float[]): Float => tape.apply('concat', halves, { widths: [half, half] });

    let x = this.words.embed(layers, 'source', graph.input('source.ids', 'int32'));
    let ways: Float[] = [];
    for (let layer = 0; layer < encoderLayers; layer++) {
      const widths = [layer ? width : embeddingWidth, half];
      const run = (way: string, rows: Float): Float => {
        const initial = [graph.zeros(bias, half), graph.zeros(bias, half)];
        return recur(tape, { rows, initial }, (inner, input, before) => {
          const state = cell(layers.on(inner), `encoder.${layer}.${way}`, [input], before, widths);
          return { state, output: state[0] };
        }).output;
      };
      const input = layers.dropout(x, widths[0]);
      ways = [run('forward', input), run('backward', move('reversed', input))];
      x = join([ways[0], move('reversed', ways[1])]);
    }
    const summary = join(ways.map((rows) => move('last', rows)));
    const values = layers.dropout(x, width);
    return {
      memory: { keys: layers.linear('attention.key', values), values, bias },
      state: [...new Array<Float>(2 * decoderLayers).fill(summary), graph.zeros(bias, width)],
    };
  }

  embedTarget(layers: Layers): Float {
    const x = this.words.embed(layers, 'target', layers.graph.input('target.ids', 'int32'));
    return layers.dropout(x, this.shape.embeddingWidth);
  }

  /** From one word for each sentence to the next state. */
  step(layers: Layers, x: Float, before: Float[], memory: Memory): StepResult & { query: Float } {
    const { tape } = layers;
    const { width, embeddingWidth, decoderLayers } = this.shape;
    const { keys, values, bias } = memory;
    const fed = before[2 * decoderLayers];
    const state = [...cell(layers, 'decoder.0', [x, fed], before, [embeddingWidth, width, width])];
    for (let layer = 1; layer < decoderLayers; layer++) {
      const below = [layers.dropout(state[2 * layer - 2], width)];
      const own = before.slice(2 * layer);
      state.push(...cell(layers, `decoder.${layer}`, below, own, [width, width]));
    }
    const query = state[2 * decoderLayers - 2];
    const context = tape.apply('globalAttention', [query, keys, values], { bias });
    const joined = tape.apply('concat', [context, query], { widths: [width, width] });
    const output = tape.apply('tanh', [layers.linear('attention.combine', joined)]);
    return { state: [...state, output], output, query };
  }

  head(layers: Layers, outputs: Float): Head {
    const { width, embeddingWidth } = this.shape;
    return [
      project(layers, 'decoder.output', layers.dropout(outputs, width), embeddingWidth),
      layers.parameter(this.words.outputTable),
    ];
  }

  /** `outputs` has a row for each target word and end mark, sentence after sentence. */
  teacherForced(layers: Layers): { outputs: Float; attention: Float } {
    const { tape, graph } = layers;
    const { memory, state: initial } = this.encode(layers);
    const { output, collect } = recur(
      tape,
      { rows: this.embedTarget(layers), initial },
      (inner, x, state) => this.step(layers.on(inner), x, state, memory),
    );
    const queries = collect(({ query }) => query);
    return {
      outputs: tape.apply('rearrange', [output], rearrangementInput(graph, 'target.tokens')),
      attention: globalAttentionShares(graph, [queries, memory.keys, memory.values], memory),
    };
  }
}
