import { availableParallelism } from 'node:os';
import ort from 'onnxruntime-node';
import type { Device } from '#main/contract/devices';
import { YantaError } from '#main/contract/errors';
import type { OnnxModel, Tensors } from '#main/contract/tensor';

/** Where graphs run. */
export interface Machine {
  /** The CPU by default. */
  device?: Device;
  /** All cores by default. */
  threads?: number;
  /** Writes the runtime's profile of each session to a file whose path starts with this. */
  profile?: string;
}

export interface SessionOptions extends Machine {
  /** Whether to precompute what depends on constants alone, such as quantised weights. */
  foldConstants?: boolean;
  /** Outputs that stay on the device, for later runs to read. */
  kept?: string[];
}

/** Tensors as the runtime holds them, on whichever device. */
export type Held = Record<string, ort.Tensor>;

export function hold(tensors: Tensors): Held {
  return Object.fromEntries(
    Object.entries(tensors).map(([name, { type, data, dims }]) => [
      name,
      new ort.Tensor(type, data, dims),
    ]),
  );
}

/** For tensors on the CPU. */
export function unhold<Outputs extends Tensors>(held: Held): Outputs {
  return Object.fromEntries(
    Object.entries(held).map(([name, { type, data, dims }]) => [name, { type, data, dims }]),
  ) as Outputs;
}

/** The GPU providers that this runtime was built with, likeliest to be fast first. */
export function gpuProviders(): Device[] {
  const built = ort.listSupportedBackends().map(({ name }) => name);
  return (['cuda', 'dml', 'coreml', 'webgpu'] as const).filter((name) => built.includes(name));
}

/** Any failure of a GPU is one that the CPU can take over from. */
function blame(device: Device): (error: Error) => never {
  return (error) => {
    if (device === 'cpu') throw error;
    const message = `The GPU failed (${error.message.split('\n')[0]}). Choose the CPU instead.`;
    throw new YantaError('DEVICE_FAILED', message);
  };
}

/** A graph, ready to run. Running blocks the thread, so sessions belong in workers. */
export class Session {
  private constructor(
    private readonly session: ort.InferenceSession,
    private readonly options: SessionOptions & { device: Device },
  ) {}

  static async create(model: OnnxModel, options: SessionOptions = {}): Promise<Session> {
    const { device = 'cpu', kept = [], profile } = options;
    const onDevice = device === 'webgpu' && kept.length > 0;
    const session = await ort.InferenceSession.create(model.bytes, {
      externalData: model.externalData,
      executionProviders: [device],
      ...(onDevice && {
        preferredOutputLocation: Object.fromEntries(kept.map((name) => [name, 'gpu-buffer'])),
      }),
      ...(profile && { enableProfiling: true, profileFilePrefix: profile }),
      intraOpNumThreads: options.threads ?? availableParallelism(),
      graphOptimizationLevel: options.foldConstants ? 'basic' : 'disabled',
      // The arena grows by doubling, and an allocation near 2 GiB aborts an Electron process.
      enableCpuMemArena: false,
      enableMemPattern: false,
      logSeverityLevel: 3,
      extra: {
        session: {
          // A thread that spins while idle slows the next session, and any other program.
          force_spinning_stop: '1',
          intra_op: { spin_duration_us: '300' },
          set_denormal_as_zero: '1',
        },
      },
    }).catch(blame(device));
    return new Session(session, { ...options, device });
  }

  /** Inputs that the graph does not read are ignored. Inputs are not copied; outputs are. */
  async run<Outputs extends Tensors = Tensors>(inputs: Tensors): Promise<Outputs> {
    return unhold(await this.runHeld(hold(inputs)));
  }

  runHeld(inputs: Held): Promise<Held> {
    const feeds = Object.fromEntries(this.session.inputNames.map((name) => [name, inputs[name]]));
    return this.session.run(feeds).catch(blame(this.options.device));
  }

  release(): Promise<void> {
    if (this.options.profile) this.session.endProfiling();
    return this.session.release();
  }
}
