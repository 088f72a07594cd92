/** Runs a multilingual BERT (Devlin et al. 2019) that gives like vectors to like sentences. */
import { YantaError } from '#main/contract/errors';
import { floats, ints } from '#main/contract/tensor';
import type { OnnxModel, Tensor, Tensors, Weights } from '#main/contract/tensor';
import { readEncoder, unusableEncoder, type Encoder } from '#main/formats/encoder-folder';
import { attention } from '#main/graph/attention';
import { Graph, type Float } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { inferenceProduct, type Product } from '#main/graph/products';
import { Session } from '#main/runtime/session';
import { inSortedBatches } from './batching';
import { attentionBias, layoutInput, longest, packLayout, startsOf } from './packing';
import { exactRightSide } from './precision';

const BATCH_TOKENS = 512;

/** One part of the model, from rows `x` to rows `y`. Tokens are [N, D] throughout. */
class Stage {
  private readonly graph = new Graph();

  constructor(
    private readonly config: Encoder['config'],
    private readonly weights: Weights,
    private readonly product: Product,
  ) {}

  embedding(): OnnxModel {
    const { graph } = this;
    const embed = (table: Float, input: string): Float =>
      graph.op('Gather', [table, graph.input(input, 'int32')]);
    const words = embed(graph.input('x', 'float32'), 'ids');
    const positions = embed(this.weight('position_embeddings.weight'), 'positions');
    const type = embed(this.weight('token_type_embeddings.weight'), 'type');
    return toOnnx(graph, {
      y: this.norm('LayerNorm', graph.add(graph.add(words, positions), type)),
    });
  }

  layer(): OnnxModel {
    const { graph, config } = this;
    const x = graph.input('x', 'float32');
    const layout = layoutInput(graph, 'tokens');
    const part = (kind: string): Float => this.linear(`attention.self.${kind}`, x);
    const added = (block: string, before: Float, change: Float): Float =>
      this.norm(`${block}.LayerNorm`, graph.add(before, this.linear(`${block}.dense`, change)));
    const mixed = attention(graph, [part('query'), part('key'), part('value')], {
      headWidth: config.hidden_size / config.num_attention_heads,
      queries: layout,
      keys: layout,
      bias: graph.input('bias', 'float32'),
    });
    const attended = added('attention.output', x, mixed);
    const wide = graph.op('com.microsoft.Gelu', [this.linear('intermediate.dense', attended)]);
    return toOnnx(graph, { y: added('output', attended, wide) });
  }

  pooling(dense: Encoder['dense']): OnnxModel {
    const { graph } = this;
    let y = graph.matmul(graph.input('pooling', 'float32'), graph.input('x', 'float32')); // [B, D]
    if (dense) y = this.linear('linear', y);
    return toOnnx(graph, { y: dense?.isTanh ? graph.op('Tanh', [y]) : y });
  }

  private weight(name: string): Float {
    if (!(name in this.weights)) throw new Error(`its weights lack ${name}`);
    return this.graph.constant(this.weights[name], name);
  }

  private linear(name: string, x: Float): Float {
    const y = this.product(this.graph, x, this.weight(`${name}.weight`), { transposeB: true });
    return this.graph.add(y, this.weight(`${name}.bias`));
  }

  private norm(name: string, x: Float): Float {
    const [gain, bias] = [this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
    const epsilon = { real: this.config.layer_norm_eps };
    return this.graph.op('LayerNormalization', [x, gain, bias], { epsilon });
  }
}

/** A graph for each layer: loading one copies its weights several times over. */
async function* graphsOf({ config, dense, readPart }: Encoder): AsyncGenerator<OnnxModel> {
  const product = inferenceProduct(await exactRightSide());
  const stage = (weights: Weights): Stage => new Stage(config, weights, product);
  yield stage(await readPart('embeddings')).embedding();
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    yield stage(await readPart(`encoder.layer.${layer}`)).layer();
  }
  yield stage(dense?.weights ?? {}).pooling(dense);
}

function feed({ config, poolsFirst }: Encoder, batch: number[][]): Tensors {
  const lengths = batch.map(({ length }) => length);
  const starts = startsOf(lengths);
  const rows = starts[batch.length];
  const pooling = floats([batch.length, rows]);
  lengths.forEach((length, at) => {
    const [first, count] = [at * rows + starts[at], poolsFirst ? 1 : length];
    pooling.data.fill(1 / count, first, first + count);
  });
  return {
    ...packLayout('tokens', lengths, config.num_attention_heads, false),
    ids: ints([rows], Int32Array.from(batch.flat())),
    positions: ints([rows], Int32Array.from(batch.flatMap((ids) => [...ids.keys()]))),
    type: ints([1]),
    bias: attentionBias(longest(lengths), lengths),
    pooling,
  };
}

/** Only directions matter, so each row is scaled to fill a byte. */
function toBytes({ data, dims: [rows, width] }: Tensor<'float32'>): Int8Array[] {
  return Array.from({ length: rows }, (_, row) => {
    const vector = data.subarray(row * width, (row + 1) * width);
    const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-20);
    return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
  });
}

/** A vector for each text, from the sentence-transformers model in `folder`. */
export async function encodeSentences(
  folder: string,
  texts: string[],
  { threads, onProgress }: { threads?: number; onProgress?: (fraction: number) => void } = {},
): Promise<Int8Array[]> {
  const encoder = await readEncoder(folder, texts);
  const sessions: Session[] = [];
  const refuse = (error: unknown): never => {
    throw error instanceof YantaError ? error : unusableEncoder(folder, (error as Error).message);
  };
  const load = async (): Promise<void> => {
    for await (const graph of graphsOf(encoder)) {
      sessions.push(await Session.create(graph, { threads, foldConstants: true }));
    }
  };
  const encode = async (batch: number[][]): Promise<Int8Array[]> => {
    const inputs = feed(encoder, batch);
    let x = encoder.words;
    for (const session of sessions) {
      x = (await session.run<{ y: Tensor<'float32'> }>({ ...inputs, x })).y;
    }
    return toBytes(x);
  };
  try {
    await load().catch(refuse);
    const settings = { size: (ids: number[]) => ids.length, budget: BATCH_TOKENS, onProgress };
    return await inSortedBatches(encoder.sentences, settings, (batch) =>
      encode(batch).catch(refuse),
    );
  } finally {
    for (const session of sessions) await session.release();
  }
}
