import { Graph } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { byte, integerProduct, type Quantised, type RightSide } from '#main/graph/products';
import { Session } from '#main/runtime/session';

const SIZE = 64;

/** Signed if this processor multiplies the largest bytes exactly; without VNNI the sums saturate. */
export async function exactRightSide(): Promise<RightSide> {
  const graph = new Graph();
  const operand = (type: RightSide): Quantised => ({
    values: graph.input(type, type),
    scale: graph.real(1),
    zero: byte(graph, type, 0),
  });
  const product = integerProduct(graph, operand('uint8'), operand('int8'));
  const session = await Session.create(toOnnx(graph, { product }), { threads: 1 });
  const dims = [SIZE, SIZE];
  const outputs = await session.run({
    uint8: { type: 'uint8', dims, data: new Uint8Array(SIZE * SIZE).fill(255) },
    int8: { type: 'int8', dims, data: new Int8Array(SIZE * SIZE).fill(127) },
  });
  await session.release();
  return outputs.product.data[0] === SIZE * 255 * 127 ? 'int8' : 'uint8';
}
