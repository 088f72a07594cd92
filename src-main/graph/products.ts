import type { Float, Graph, Value } from './graph';

export interface Transposition {
  transposeA?: boolean;
  transposeB?: boolean;
}

/** A way to multiply two matrices. Layers are written against this, and so run at any precision. */
export type Product = (graph: Graph, a: Float, b: Float, transposition?: Transposition) => Float;

/**
 * The element type of an 8-bit product's right side. Signed is twice as fast, but its sums
 * saturate on x86 processors without VNNI.
 */
export type RightSide = 'int8' | 'uint8';

export const floatProduct: Product = (graph, a, b, transposition) =>
  graph.matmul(a, b, transposition);

/** Stands for `(values - zero) · scale`. */
export interface Quantised {
  values: Value<RightSide>;
  scale: Float;
  zero: Value<RightSide>;
}

export function byte<Type extends RightSide>(graph: Graph, type: Type, value: number): Value<Type> {
  const data = (type === 'int8' ? Int8Array : Uint8Array).of(value);
  return graph.constant({ type, data: data as never, dims: [] }, `${type}(${value})`);
}

export function integerProduct(graph: Graph, a: Quantised, b: Quantised): Float {
  const inputs = [a.values, b.values, a.scale, b.scale, a.zero, b.zero];
  return graph.node('com.microsoft.MatMulIntegerToFloat', inputs, ['float32'])[0];
}

function quantiseWhole(graph: Graph, x: Float, type: RightSide, transpose = false): Quantised {
  const [values, scale, zero] = graph.node(
    'DynamicQuantizeLinear',
    [x],
    ['uint8', 'float32', 'uint8'],
  );
  const result: Quantised = { values, scale, zero };
  if (type === 'int8') {
    result.zero = graph.cast(graph.sub(graph.cast(zero, 'float32'), 128), type);
    [result.values] = graph.node('QuantizeLinear', [x, scale, result.zero], [type]);
  }
  return transpose ? { ...result, values: graph.op('Transpose', [result.values]) } : result;
}

/** For training: both sides are quantised at every step, with one scale each. */
export function trainingProduct(right: RightSide): Product {
  return (graph, a, b, { transposeA, transposeB } = {}) =>
    integerProduct(
      graph,
      quantiseWhole(graph, a, 'uint8', transposeA),
      quantiseWhole(graph, b, right, transposeB),
    );
}

/**
 * For constant weights on the right, which the runtime quantises once, a scale to a column. The
 * left has a scale to a row, so that a translation does not depend on the others in its batch.
 */
export function inferenceProduct(right: RightSide): Product {
  return (graph, a, b, { transposeB } = {}) => {
    const scaleAlong = (x: Float, axis: number): Float =>
      graph.op('Max', [graph.reduce('Max', graph.op('Abs', [x]), axis), graph.real(1e-20)]);

    const weights = transposeB ? graph.op('Transpose', [b]) : b;
    const step = graph.div(scaleAlong(weights, 0), 127);
    const offset = right === 'int8' ? 0 : 128;
    const columns: Quantised = {
      values: graph.cast(graph.add(graph.op('Round', [graph.div(weights, step)]), offset), right),
      scale: graph.reshape(step, -1),
      zero: byte(graph, right, offset),
    };

    const rowScale = scaleAlong(a, 1);
    const [scale, zero] = [graph.real(1 / 127), byte(graph, 'uint8', 128)];
    const [values] = graph.node('QuantizeLinear', [graph.div(a, rowScale), scale, zero], ['uint8']);
    return graph.mul(integerProduct(graph, { values, scale, zero }, columns), rowScale);
  };
}
