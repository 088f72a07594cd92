import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { floats } from '#main/contract/tensor';
import { encodeSafetensors, SafetensorsFile } from '#main/formats/safetensors';
import { scratchFolder } from '../../support/yanta';

const weights = {
  table: floats([3, 2], Float32Array.of(1, 2, 3, 4, 5, 6)),
  gain: floats([2], Float32Array.of(-0.5, 1e-9)),
};

function open<Result>(bytes: Buffer, use: (file: SafetensorsFile) => Promise<Result>) {
  const path = join(scratchFolder(), 'weights.safetensors');
  writeFileSync(path, bytes);
  return SafetensorsFile.using(path, use);
}

test('tensors, some of their rows, and notes come back as they were saved', () =>
  open(Buffer.concat(encodeSafetensors(weights, { step: 3, note: 'नमस्ते' })), async (file) => {
    expect(await file.readAll()).toEqual(weights);
    expect([...(await file.read('table', [2, 0])).data]).toEqual([5, 6, 1, 2]);
    expect(file.notes).toEqual({ step: 3, note: 'नमस्ते' });
  }));

test('a file that is cut short is refused', async () => {
  const bytes = Buffer.concat(encodeSafetensors(weights)).subarray(0, -1);
  await expect(open(bytes, (file) => file.readAll())).rejects.toThrow('gain is incomplete');
});
