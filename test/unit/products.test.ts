import { describe, expect, test } from 'vitest';
import { floats } from '#main/contract/tensor';
import { Graph } from '#main/graph/graph';
import {
  floatProduct,
  inferenceProduct,
  trainingProduct,
  type Product,
  type Transposition,
} from '#main/graph/products';
import { seededRandom } from '#main/language/random';
import { exactRightSide } from '#main/nmt/precision';
import { evaluate, randomTensor, relativeError } from '../support/engine';

const random = seededRandom(1);
const [a, b] = [randomTensor([64, 64], random), randomTensor([64, 64], random)];

function multiply(product: Product, transposition: Transposition = {}, left = a) {
  const graph = new Graph();
  return evaluate(
    graph,
    product(graph, graph.input('left', 'float32'), graph.constant(b), transposition),
    { left },
  );
}

// The unsigned side is what processors without VNNI use, and it is exact on all.
describe.each([...new Set(['uint8', await exactRightSide()] as const)])(
  'with %s on the right',
  (right) => {
    test.each([{}, { transposeA: true }, { transposeB: true }])(
      'a training product is close to floats: %o',
      async (transposition) => {
        const exact = await multiply(floatProduct, transposition);
        expect(
          relativeError(await multiply(trainingProduct(right), transposition), exact),
        ).toBeLessThan(0.01);
      },
    );

    test.each([{}, { transposeB: true }])(
      'an inference product is close to floats: %o',
      async (transposition) => {
        const exact = await multiply(floatProduct, transposition);
        expect(
          relativeError(await multiply(inferenceProduct(right), transposition), exact),
        ).toBeLessThan(0.01);
      },
    );

    test('a row of an inference product does not depend on the other rows', async () => {
      const loud = floats(
        a.dims,
        a.data.map((value, index) => (index < 64 ? value : value * 100)),
      );
      const [quiet, beside] = [
        await multiply(inferenceProduct(right)),
        await multiply(inferenceProduct(right), {}, loud),
      ];
      expect(beside.slice(0, 64)).toEqual(quiet.slice(0, 64));
    });

    test('zeros give zeros', async () => {
      for (const product of [trainingProduct(right), inferenceProduct(right)]) {
        expect((await multiply(product, {}, floats([64, 64]))).every((value) => value === 0)).toBe(
          true,
        );
      }
    });
  },
);
