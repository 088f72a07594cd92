import { expect, it } from 'vitest';
import { floats } from '#main/contract/tensor';
import { decodeMetadata, decodeSafetensors, encodeSafetensors } from '#main/formats/safetensors';

const weights = { gain: floats([2, 2]) };
weights.gain.data.set([1, -2, 0.5, 4]);

it.each([undefined, { step: '12', name: 'नेपाली' }])('keeps weights and metadata (%#)', (notes) => {
  const file = encodeSafetensors(weights, notes);
  expect(decodeSafetensors(file)).toEqual(weights);
  expect(decodeMetadata(file)).toEqual(notes ?? {});
});

it('refuses a file that is cut short', () => {
  const file = encodeSafetensors(weights).subarray(0, -1);
  expect(() => decodeSafetensors(file)).toThrow('gain is incomplete');
});
