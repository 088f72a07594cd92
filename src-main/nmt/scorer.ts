import type { Tensor } from '#main/contract/tensor';
import { labelLogProbabilities } from '#main/graph/cross-entropy';
import type { Session } from '#main/runtime/session';
import { exampleSize, inSortedBatches } from './batching';
import { compile, type FrozenModel } from './frozen-model';
import { packExamples, teacherForced, type Example } from './teacher-forcing';

const BATCH_TOKENS = 1500;

/** Tells how likely a model finds given translations. */
export class Scorer {
  private constructor(
    private readonly session: Session,
    private readonly heads: number,
  ) {}

  static async create(frozen: FrozenModel): Promise<Scorer> {
    const session = await compile(frozen, (graph, model) => {
      const { hidden, labels } = teacherForced(graph, model);
      return {
        scores: labelLogProbabilities(graph, [hidden, model.embeddings], {
          labels,
          product: frozen.product,
        }),
      };
    });
    return new Scorer(session, frozen.shape.heads);
  }

  /** The log-probability of each target, its end mark included. */
  score(examples: Example[], onProgress?: (fraction: number) => void): Promise<number[]> {
    const scoreBatch = async (batch: Example[]): Promise<number[]> => {
      const { scores } = await this.session.run<{ scores: Tensor<'float32'> }>(
        packExamples(batch, this.heads),
      );
      let end = 0;
      return batch.map(({ target }) =>
        scores.data
          .subarray(end, (end += target.length + 1))
          .reduce((sum, score) => sum + score, 0),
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
