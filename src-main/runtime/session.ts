import { availableParallelism } from 'node:os';
import ort from 'onnxruntime-node';
import type { Tensors } from '#main/contract/tensor';

export interface SessionOptions {
  /** All cores by default. */
  threads?: number;
  /** Whether to precompute what depends on constants alone, such as quantised weights. */
  foldConstants?: boolean;
}

/** A graph, ready to run. Running blocks the thread, so sessions belong in workers. */
export class Session {
  private constructor(private readonly session: ort.InferenceSession) {}

  static async create(model: Uint8Array, options: SessionOptions = {}): Promise<Session> {
    return new Session(
      await ort.InferenceSession.create(model, {
        intraOpNumThreads: options.threads ?? availableParallelism(),
        graphOptimizationLevel: options.foldConstants ? 'basic' : 'disabled',
        // The arena grows by doubling, and an allocation near 2 GiB aborts an Electron process.
        enableCpuMemArena: false,
        enableMemPattern: false,
        logSeverityLevel: 3,
        // Several sessions take turns, and one that spins while idle slows the next.
        extra: { session: { force_spinning_stop: '1', set_denormal_as_zero: '1' } },
      }),
    );
  }

  /** Inputs that the graph does not read are ignored. Inputs are not copied; outputs are. */
  async run<Outputs extends Tensors = Tensors>(inputs: Tensors): Promise<Outputs> {
    const feeds: Record<string, ort.Tensor> = {};
    for (const name of this.session.inputNames) {
      const { type, data, dims } = inputs[name];
      feeds[name] = new ort.Tensor(type, data, dims);
    }
    const outputs = Object.entries(await this.session.run(feeds));
    return Object.fromEntries(
      outputs.map(([name, { type, data, dims }]) => [name, { type, data, dims }]),
    ) as Outputs;
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
