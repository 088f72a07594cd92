import type { Side, Sides } from '#main/contract/models';
import type { Tensors } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import type { Tokenizer } from '#main/language/subword/index';
import type { Example } from '../example';
import type { FrozenModel } from '../frozen-model';
import type { Layers } from '../layers';
import type { Sentence } from '../packing';
import { Part, type ParameterSpec } from '../parameters';
import type { Step } from '../search/beam-search';

/** With a joint vocabulary, both sides are one object. */
export type Lexicons = Sides<Pick<Tokenizer, 'size' | 'piece' | 'spell'>>;

/** An output layer: each row of `hidden` [N, D] chooses among the rows of `table` [V, D]. */
export type Head = [hidden: Float, table: Float];

/** What the rows of a head are to predict. */
export interface Labels {
  ids: Int32Array;
  /** Where each stands among the batch's target tokens, end marks included. -1 is padding. */
  places: Int32Array;
}

export interface Packed {
  feeds: Tensors;
  /** For each head. */
  labels: Labels[];
  /** No activation has more rows than this. */
  rows: number;
}

/** Runs a model one token at a time. */
export interface Decoder {
  /** Encodes the sources, and gives the function that a search calls for each position in turn. */
  start(sources: Sentence[]): Promise<Step>;
  release(): Promise<void>;
}

/** A kind of network at one size. Training, scoring and decoding all derive from this. */
export interface Architecture {
  parameters: ParameterSpec[];
  /** Runs the model over whole pairs. `attention` is [pairs, target steps, source steps]. */
  teacherForced(layers: Layers): { heads: Head[]; attention: Float };
  pack(examples: Example[]): Packed;
  createDecoder(frozen: FrozenModel): Promise<Decoder>;
  /** The step at which each token is read or written, where that is not its place. */
  stepsOf?(sentence: Sentence): number[];
  /** How much lengths may differ in a batch, as a share. It follows from what padding costs. */
  lengthSlack: number;
}

export function embeddingsName({ source, target }: Lexicons, side: Side): string {
  return source === target ? 'embeddings' : `${side}.embeddings`;
}

export function embeddingTables(lexicons: Lexicons, width: number): ParameterSpec[] {
  const table = (side: Side, part: Part): ParameterSpec =>
    part.table(embeddingsName(lexicons, side), lexicons[side].size, width);
  return lexicons.source === lexicons.target
    ? [table('source', new Part('source-embeddings', 'target-embeddings'))]
    : [
        table('source', new Part('source-embeddings')),
        table('target', new Part('target-embeddings')),
      ];
}
