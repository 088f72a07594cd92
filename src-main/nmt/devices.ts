import type { Device, DeviceChoice } from '#main/contract/devices';
import { YantaError } from '#main/contract/errors';
import { Graph } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { gpuProviders, Session } from '#main/runtime/session';

/** A GPU must win clearly, since a short trial is noisy and the CPU is the surer of the two. */
const LEAST_GAIN = 1.2;

export interface DeviceQuestion {
  choice: DeviceChoice;
  work: 'training' | 'decoding';
  /** Gives a device's speed at the work. Without it, the work is too short to repay a trial. */
  trial?: (device: Device) => Promise<number>;
}

export async function openDevice(device: Device): Promise<void> {
  const graph = new Graph();
  const model = toOnnx(graph, { y: graph.op('Relu', [graph.input('x', 'float32')]) });
  await (await Session.create(model, { device, threads: 1 })).release();
}

async function firstWorking(devices: Device[]): Promise<Device> {
  for (const device of devices) {
    if (
      await openDevice(device).then(
        () => true,
        () => false,
      )
    )
      return device;
  }
  throw new YantaError(
    'DEVICE_FAILED',
    'No usable GPU was found. Update its driver, or choose the CPU.',
  );
}

/** A software driver, which only pretends to be a GPU, loses the trial like any slow one. */
export async function chooseDevice({ choice, work, trial }: DeviceQuestion): Promise<Device> {
  const gpus = gpuProviders().filter((device) => work === 'decoding' || device === 'webgpu');
  if (choice === 'gpu') return firstWorking(gpus);
  if (choice === 'cpu' || !trial) return 'cpu';
  let fastest: { device: Device; speed: number } = { device: 'cpu', speed: 0 };
  for (const device of gpus) {
    const speed = await trial(device).catch(() => 0);
    if (speed > fastest.speed) fastest = { device, speed };
  }
  const wins = fastest.speed > 0 && fastest.speed > LEAST_GAIN * (await trial('cpu'));
  return wins ? fastest.device : 'cpu';
}
