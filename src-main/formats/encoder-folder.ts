/** A BERT sentence encoder as sentence-transformers saves it and the Hugging Face hub serves it. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';
import type { Tensor, Weights } from '#main/contract/tensor';
import { SafetensorsFile } from './safetensors';

const WEIGHTS = 'model.safetensors';
const WORDS = 'embeddings.word_embeddings.weight';
/** The rest of a longer sentence is not read. Attention costs the square of the length. */
const MAX_TOKENS = 256;
const CHARACTERS_IN_A_TOKEN = 20;

const config = z.object({
  model_type: z.literal('bert'),
  hidden_act: z.literal('gelu'),
  hidden_size: z.int().positive(),
  num_attention_heads: z.int().positive(),
  num_hidden_layers: z.int().positive(),
  max_position_embeddings: z.int().min(2),
  layer_norm_eps: z.number(),
  position_embedding_type: z.literal('absolute').optional(),
});
const modules = z.array(z.object({ type: z.string(), path: z.string().regex(/^\w*$/) }));
const pooling = z
  .object({
    pooling_mode: z.enum(['cls', 'mean']).optional(),
    pooling_mode_cls_token: z.boolean().optional(),
    pooling_mode_max_tokens: z.literal(false).optional(),
  })
  .transform((modes) => modes.pooling_mode === 'cls' || modes.pooling_mode_cls_token === true);
const dense = z.object({ activation_function: z.string().regex(/\.(Tanh|Identity)$/) });

export interface Encoder {
  config: z.infer<typeof config>;
  /** Whether a sentence is its first token, rather than the mean of all. */
  poolsFirst: boolean;
  /** A layer after the pooling, named `linear`. */
  dense?: { weights: Weights; isTanh: boolean };
  /** Each text as rows of `words`. */
  sentences: number[][];
  /** Only the embeddings that the texts use: all of LaBSE's take 1.5 GB. */
  words: Tensor<'float32'>;
  /** The other weights of one part of BERT, such as `encoder.layer.3`, named from there on. */
  readPart: (part: string) => Promise<Weights>;
}

export function unusableEncoder(folder: string, cause: string): YantaError {
  return new YantaError(
    'INVALID_INPUT',
    `${folder} cannot be used as a sentence encoder: ${cause}. Choose the whole folder of a multilingual BERT model for sentence-transformers, such as LaBSE.`,
  );
}

function describe(error: unknown): string {
  if (error instanceof z.ZodError) {
    return `has an unsupported ${error.issues[0].path.join('.') || 'form'}`;
  }
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'is missing' : `is unreadable (${message})`;
}

async function readJson(path: string): Promise<object> {
  return JSON.parse(await readFile(path, 'utf8')) as object;
}

/** Reads as much of an encoder as `texts` need. */
export async function readEncoder(folder: string, texts: string[]): Promise<Encoder> {
  const reading = <Result>(
    name: string,
    read: (path: string) => Promise<Result>,
  ): Promise<Result> =>
    read(join(folder, name)).catch((error: unknown) => {
      throw unusableEncoder(folder, `${name} ${describe(error)}`);
    });
  const settings = <Shape>(name: string, schema: z.ZodType<Shape>): Promise<Shape> =>
    reading(name, async (path) => schema.parse(await readJson(path)));
  const tensors = <Result>(
    name: string,
    use: (file: SafetensorsFile) => Promise<Result>,
  ): Promise<Result> => reading(name, (path) => SafetensorsFile.using(path, use));

  const bert = await settings('config.json', config);
  const parts = await settings('modules.json', modules);
  const pathsOf = (kind: string): string[] =>
    parts.filter(({ type }) => type.endsWith(`.${kind}`)).map(({ path }) => path);
  const [[poolingPath], [densePath, secondDense]] = [pathsOf('Pooling'), pathsOf('Dense')];
  if (!poolingPath || secondDense) throw unusableEncoder(folder, 'its layers are unusual');
  const readDense = async (): Promise<Encoder['dense']> => {
    const layer = await settings(join(densePath, 'config.json'), dense);
    const weights = await tensors(join(densePath, WEIGHTS), (file) => file.readAll());
    return { weights, isTanh: layer.activation_function.endsWith('Tanh') };
  };

  const rows = new Map<number, number>();
  const rowOf = (id: number): number => rows.get(id) ?? rows.set(id, rows.size).size - 1;
  const most = Math.min(MAX_TOKENS, bert.max_position_embeddings);
  const sentences = await reading('tokenizer.json', async (path) => {
    const tokenizer = new Tokenizer(await readJson(path), {});
    return texts.map((text) => {
      const { ids } = tokenizer.encode(text.slice(0, CHARACTERS_IN_A_TOKEN * most));
      // The closing mark stays.
      return ids.toSpliced(most - 1, ids.length - most).map(rowOf);
    });
  });
  return {
    config: bert,
    poolsFirst: await settings(join(poolingPath, 'config.json'), pooling),
    dense: densePath ? await readDense() : undefined,
    sentences,
    words: await tensors(WEIGHTS, (file) => file.read(WORDS, [...rows.keys()])),
    readPart: (part) =>
      tensors(WEIGHTS, async (file) => {
        const weights: Weights = {};
        for (const name of file.names) {
          if (!name.startsWith(`${part}.`) || name === WORDS || name.endsWith('_ids')) continue;
          weights[name.slice(part.length + 1)] = await file.read(name);
        }
        return weights;
      }),
  };
}
