interface ElementArrays {
  float32: Float32Array;
  int32: Int32Array;
  int64: BigInt64Array;
  int8: Int8Array;
  uint8: Uint8Array;
}

export type ElementType = keyof ElementArrays;

/** Numbers in row-major order, as the graph, the runtime and the weight files all pass them. */
export interface Tensor<Type extends ElementType = ElementType> {
  type: Type;
  data: ElementArrays[Type];
  dims: readonly number[];
}

export type Tensors = Record<string, Tensor>;
export type Weights = Record<string, Tensor<'float32'>>;

/** An encoded graph. Large constants stay outside it, by name, so that no buffer holds them all. */
export interface OnnxModel {
  bytes: Uint8Array;
  externalData: { path: string; data: Uint8Array }[];
}

export function elementCount(dims: readonly number[]): number {
  return dims.reduce((product, size) => product * size, 1);
}

/** Zeros, unless data is given. */
export function floats(
  dims: readonly number[],
  data: Float32Array = new Float32Array(elementCount(dims)),
): Tensor<'float32'> {
  return { type: 'float32', data, dims };
}

export function ints(
  dims: readonly number[],
  data: Int32Array = new Int32Array(elementCount(dims)),
): Tensor<'int32'> {
  return { type: 'int32', data, dims };
}

export function scalar(value: number): Tensor<'float32'> {
  return floats([], Float32Array.of(value));
}

export function bytesOf({ data }: Tensor): Uint8Array<ArrayBuffer> {
  return new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
}
