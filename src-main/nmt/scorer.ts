import type { Tensors } from '#main/contract/tensor';
import { labelLogProbabilities } from '#main/graph/cross-entropy';
import type { Float } from '#main/graph/graph';
import type { Session } from '#main/runtime/session';
import type { Architecture, Head, Packed } from './architectures/architecture';
import { inSortedBatches } from './batching';
import { exampleSize, targetTokens, type Example } from './example';
import { compile, type FrozenModel } from './frozen-model';
import { labelsInput, withLabels } from './labels';
import type { Layers } from './layers';

const BATCH_TOKENS = 1500;

export function scoreOutputs(
  { graph, surroundings }: Layers,
  heads: Head[],
): Record<string, Float> {
  const { product } = surroundings;
  return Object.fromEntries(
    heads.map((head, index) => [
      `scores${index}`,
      labelLogProbabilities(graph, head, { labels: labelsInput(graph, index), product }),
    ]),
  );
}

/** Reads `scoreOutputs`: the log-probability of each of a batch's target tokens. */
export function readScores(outputs: Tensors, { labels }: Packed, tokens: number): Float32Array {
  const scores = new Float32Array(tokens);
  labels.forEach(({ places }, head) => {
    const data = outputs[`scores${head}`].data as Float32Array;
    places.forEach((place, row) => {
      if (place >= 0) scores[place] += data[row];
    });
  });
  return scores;
}

/** Tells how likely a model finds given translations. */
export class Scorer {
  private constructor(
    private readonly architecture: Architecture,
    private readonly session: Session,
  ) {}

  static async create(architecture: Architecture, frozen: FrozenModel): Promise<Scorer> {
    const session = await compile(frozen, (layers) =>
      scoreOutputs(layers, architecture.teacherForced(layers).heads),
    );
    return new Scorer(architecture, session);
  }

  /** The log-probability of each target, its end mark included. */
  score(examples: Example[], onProgress?: (fraction: number) => void): Promise<number[]> {
    const scoreBatch = async (batch: Example[]): Promise<number[]> => {
      const packed = this.architecture.pack(batch);
      const outputs = await this.session.run(withLabels(packed));
      const scores = readScores(outputs, packed, targetTokens(batch));
      let end = 0;
      return batch.map(({ target }) =>
        scores.subarray(end, (end += target.length + 1)).reduce((sum, score) => sum + score, 0),
      );
    };
    return inSortedBatches(
      examples,
      { size: exampleSize, budget: BATCH_TOKENS, onProgress },
      scoreBatch,
    );
  }

  release(): Promise<void> {
    return this.session.release();
  }
}
