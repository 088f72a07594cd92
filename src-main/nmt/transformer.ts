import type { ModelShape } from '#main/contract/models';
import { floats, type Tensor } from '#main/contract/tensor';
import type { AttentionSettings } from '#main/graph/attention';
import type { Float } from '#main/graph/graph';
import type { Product } from '#main/graph/products';
import type { Tape } from '#main/graph/tape';
import type { Stream } from './packing';
import type { ParameterSpec } from './parameters';

/** The most tokens in a source or a translation, the end mark included. */
export const MAX_POSITIONS = 1024;

export interface KeysAndValues {
  keys: Float;
  values: Float;
}

/** Which rows attend to which. */
export type View = Omit<AttentionSettings, 'headWidth'>;

/** How one graph runs the model: training drops activations, and decoding has constant weights. */
export interface Surroundings {
  tape: Tape;
  parameters: Record<string, Float>;
  product: Product;
  dropout?: (x: Float) => Float;
}

export function transformerParameters(shape: ModelShape): ParameterSpec[] {
  const { width, feedForward } = shape;
  const matrix = (name: string, rows: number, columns: number, gain = 1): ParameterSpec => ({
    name,
    dims: [rows, columns],
    role: 'matrix',
    deviation: gain / Math.sqrt(rows),
  });
  // Each block starts by adding little to the residual stream, which lets training start fast.
  const attention = (name: string): ParameterSpec[] => [
    ...['query', 'key', 'value'].map((part) => matrix(`${name}.${part}`, width, width, 0.7)),
    matrix(`${name}.output`, width, width, 0.3),
  ];
  const layers = (side: string, count: number, attentions: string[]): ParameterSpec[] =>
    Array.from({ length: count }, (_, layer) => [
      ...attentions.flatMap((kind) => attention(`${side}.${layer}.${kind}`)),
      matrix(`${side}.${layer}.expand`, width, feedForward),
      matrix(`${side}.${layer}.contract`, feedForward, width, 0.3),
    ]).flat();
  return [
    {
      name: 'embeddings',
      dims: [shape.vocabulary, width],
      role: 'table',
      deviation: width ** -0.5,
    },
    ...layers('encoder', shape.encoderLayers, ['self']),
    ...layers('decoder', shape.decoderLayers, ['self', 'cross']),
    { name: 'decoder.gain', dims: [1, width], role: 'gain', deviation: 0 },
  ];
}

/** Sines in the first half of each row and cosines in the second, as Marian has them. */
function sinusoids(width: number): Tensor<'float32'> {
  const table = floats([MAX_POSITIONS, width]);
  const half = width >> 1;
  for (let index = 0; index < half; index++) {
    const frequency = 10_000 ** (-index / half);
    for (let position = 0; position < MAX_POSITIONS; position++) {
      table.data[position * width + index] = Math.sin(position * frequency);
      table.data[position * width + half + index] = Math.cos(position * frequency);
    }
  }
  return table;
}

/**
 * A pre-norm Transformer (Vaswani et al. 2017; Xiong et al. 2020) with one embedding table for
 * source, target and output. It has no biases, and no gain in a norm that feeds a matrix, which
 * can learn that gain itself. Every activation is [tokens, width].
 */
export class Transformer {
  private readonly tape: Tape;
  private readonly positions: Float;

  constructor(
    private readonly shape: ModelShape,
    private readonly surroundings: Surroundings,
  ) {
    this.tape = surroundings.tape;
    this.positions = this.tape.graph.constant(sinusoids(shape.width));
  }

  get embeddings(): Float {
    return this.surroundings.parameters.embeddings;
  }

  /** Gives what each decoder layer will attend to. */
  encode(source: Stream, bias: Float): KeysAndValues[] {
    const view = { queries: source.layout, keys: source.layout, bias };
    let x = this.embed(source);
    for (let layer = 0; layer < this.shape.encoderLayers; layer++) {
      const name = `encoder.${layer}`;
      x = this.residual(x, (y) =>
        this.attend(`${name}.self`, y, this.project(`${name}.self`, y), view),
      );
      x = this.residual(x, (y) => this.feedForward(name, y));
    }
    const encoded = this.norm(x);
    return Array.from({ length: this.shape.decoderLayers }, (_, layer) =>
      this.project(`decoder.${layer}.cross`, encoded),
    );
  }

  /** Gives the output layer's input. `withPast` puts cached keys and values before the new ones. */
  decode(
    target: Omit<Stream, 'layout'>,
    memory: KeysAndValues[],
    views: { self: View; cross: View },
    withPast: (fresh: KeysAndValues, layer: number) => KeysAndValues = (fresh) => fresh,
  ): Float {
    let x = this.embed(target);
    for (let layer = 0; layer < this.shape.decoderLayers; layer++) {
      const name = `decoder.${layer}`;
      x = this.residual(x, (y) =>
        this.attend(
          `${name}.self`,
          y,
          withPast(this.project(`${name}.self`, y), layer),
          views.self,
        ),
      );
      x = this.residual(x, (y) => this.attend(`${name}.cross`, y, memory[layer], views.cross));
      x = this.residual(x, (y) => this.feedForward(name, y));
    }
    return this.tape.apply('gain', [this.norm(x), this.surroundings.parameters['decoder.gain']]);
  }

  private embed({ ids, positions }: Omit<Stream, 'layout'>): Float {
    const { tape } = this;
    const tokens = tape.apply(
      'scale',
      [tape.apply('lookup', [this.embeddings], ids)],
      Math.sqrt(this.shape.width),
    );
    return this.dropout(
      tape.apply('add', [tokens, tape.apply('lookup', [this.positions], positions)]),
    );
  }

  private residual(x: Float, block: (normalised: Float) => Float): Float {
    return this.tape.apply('add', [x, this.dropout(block(this.norm(x)))]);
  }

  private project(name: string, x: Float): KeysAndValues {
    return { keys: this.linear(`${name}.key`, x), values: this.linear(`${name}.value`, x) };
  }

  private attend(name: string, x: Float, { keys, values }: KeysAndValues, view: View): Float {
    const settings = { ...view, headWidth: this.shape.width / this.shape.heads };
    const mixed = this.tape.apply(
      'attention',
      [this.linear(`${name}.query`, x), keys, values],
      settings,
    );
    return this.linear(`${name}.output`, mixed);
  }

  private feedForward(name: string, x: Float): Float {
    return this.linear(
      `${name}.contract`,
      this.tape.apply('relu', [this.linear(`${name}.expand`, x)]),
    );
  }

  private linear(name: string, x: Float): Float {
    return this.tape.apply(
      'linear',
      [x, this.surroundings.parameters[name]],
      this.surroundings.product,
    );
  }

  private norm(x: Float): Float {
    return this.tape.apply('layerNorm', [x], { width: this.shape.width });
  }

  private dropout(x: Float): Float {
    return this.surroundings.dropout?.(x) ?? x;
  }
}
