import type { ModelShape, Side } from '#main/contract/models';
import { floats, type Tensor } from '#main/contract/tensor';
import { attentionShares, type AttentionSettings } from '#main/graph/attention';
import type { Float } from '#main/graph/graph';
import type { Layers } from '../../layers';
import { MAX_POSITIONS, type Stream } from '../../packing';
import { embeddingsName, type Head, type Lexicons } from '../architecture';

export interface KeysAndValues {
  keys: Float;
  values: Float;
}

/** Which rows attend to which. */
export type View = Omit<AttentionSettings, 'headWidth'>;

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
 * The Transformer (Vaswani et al. 2017), with its norms after each block or before it (Xiong et
 * al. 2020). The target's embeddings are also the output layer. Matrices have no biases, and a
 * norm that feeds only matrices has no gain, which they can learn themselves.
 */
export class Transformer {
  /** For each attention block so far: [B, 1, Tq, Tk]. */
  readonly shares: Record<string, Float> = {};
  private readonly positions: Float;

  constructor(
    private readonly shape: ModelShape,
    private readonly lexicons: Lexicons,
    private readonly layers: Layers,
  ) {
    this.positions = layers.graph.constant(sinusoids(shape.width));
  }

  /** Gives what each decoder layer will attend to. */
  encode(source: Stream, bias: Float): KeysAndValues[] {
    const view = { queries: source.layout, keys: source.layout, bias };
    let x = this.embed('source', source);
    for (let layer = 0; layer < this.shape.encoderLayers; layer++) {
      const name = `encoder.${layer}`;
      x = this.attend(`${name}.self`, x, (y) => this.project(`${name}.self`, y), view);
      x = this.feedForward(name, x);
    }
    const encoded = this.shape.norm === 'pre' ? this.norm(x) : x;
    return Array.from({ length: this.shape.decoderLayers }, (_, layer) =>
      this.project(`decoder.${layer}.cross`, encoded),
    );
  }

  /** `withPast` puts cached keys and values before the new ones. */
  decode(
    target: Omit<Stream, 'layout'>,
    memory: KeysAndValues[],
    views: { self: View; cross: View },
    withPast: (fresh: KeysAndValues, layer: number) => KeysAndValues = (fresh) => fresh,
  ): Head {
    let x = this.embed('target', target);
    for (let layer = 0; layer < this.shape.decoderLayers; layer++) {
      const name = `decoder.${layer}`;
      const own = (y: Float): KeysAndValues => withPast(this.project(`${name}.self`, y), layer);
      x = this.attend(`${name}.self`, x, own, views.self);
      x = this.attend(`${name}.cross`, x, () => memory[layer], views.cross);
      x = this.feedForward(name, x);
    }
    return [
      this.shape.norm === 'pre' ? this.layers.gain('decoder', this.norm(x)) : x,
      this.layers.parameter(embeddingsName(this.lexicons, 'target')),
    ];
  }

  private embed(side: Side, { ids, positions }: Omit<Stream, 'layout'>): Float {
    const { layers } = this;
    const { width } = this.shape;
    const tokens = layers.embed(embeddingsName(this.lexicons, side), ids, width);
    const places = layers.tape.apply('lookup', [this.positions], positions);
    return layers.dropout(layers.tape.apply('add', [tokens, places]), width);
  }

  private residual(name: string, x: Float, block: (input: Float) => Float): Float {
    const { layers } = this;
    const add = (y: Float): Float =>
      layers.tape.apply('add', [x, layers.dropout(y, this.shape.width)]);
    if (this.shape.norm === 'pre') return add(block(this.norm(x)));
    return layers.bias(name, layers.gain(name, this.norm(add(block(x)))));
  }

  private project(name: string, x: Float): KeysAndValues {
    const { layers } = this;
    return { keys: layers.linear(`${name}.key`, x), values: layers.linear(`${name}.value`, x) };
  }

  private attend(name: string, x: Float, seen: (y: Float) => KeysAndValues, view: View): Float {
    const { layers } = this;
    const settings = { ...view, headWidth: this.shape.width / this.shape.heads };
    return this.residual(name, x, (y) => {
      const { keys, values } = seen(y);
      const inputs: [Float, Float, Float] = [layers.linear(`${name}.query`, y), keys, values];
      this.shares[name] = attentionShares(layers.graph, inputs, settings);
      return layers.linear(`${name}.output`, layers.tape.apply('attention', inputs, settings));
    });
  }

  private feedForward(name: string, x: Float): Float {
    const { layers } = this;
    return this.residual(name, x, (y) => {
      const inner = layers.tape.apply('relu', [layers.linear(`${name}.expand`, y)]);
      return layers.linear(`${name}.contract`, inner);
    });
  }

  private norm(x: Float): Float {
    return this.layers.norm(x, this.shape.width);
  }
}
