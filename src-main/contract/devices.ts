import * as z from 'zod';

export const deviceChoice = z
  .enum(['auto', 'cpu', 'gpu'])
  .default('auto')
  .describe('where to compute; auto takes whichever is faster in a short trial');
export type DeviceChoice = z.infer<typeof deviceChoice>;

/** ONNX Runtime's providers. Only WebGPU keeps changing weights on the device, so only it trains. */
export const DEVICE_NAMES = {
  cpu: 'the CPU',
  webgpu: 'the GPU (WebGPU)',
  cuda: 'the GPU (CUDA)',
  dml: 'the GPU (DirectML)',
  coreml: 'the GPU (Core ML)',
};
export type Device = keyof typeof DEVICE_NAMES;
