import type { Tensor } from '#main/contract/tensor';
import type { Session } from '#main/runtime/session';
import type { Architecture } from './architectures/architecture';
import type { Example } from './example';
import { compile, type FrozenModel } from './frozen-model';
import { withLabels } from './labels';
import type { Sentence } from './packing';
import { readScores, scoreOutputs } from './scorer';
import { likeliest, packCount, readCandidates } from './search/candidates';
import type { Span } from './text/pieces';

const ALTERNATIVES = 6;

interface InspectedToken<Alternative> {
  logProbability: number;
  /** The share of its attention that each source token had. */
  attention: number[];
  /** The likeliest tokens at this place, which may include the token itself. */
  alternatives: (Alternative & { probability: number })[];
}

/** A pair's tokens, placed in its text. */
export interface Inspection {
  source: Span[];
  target: (Span & InspectedToken<{ text: string }>)[];
}

/** Looks inside a model as it reads one pair. */
export class Inspector {
  private constructor(
    private readonly architecture: Architecture,
    private readonly session: Session,
  ) {}

  static async create(architecture: Architecture, frozen: FrozenModel): Promise<Inspector> {
    const session = await compile(frozen, (layers) => {
      const { heads, attention } = architecture.teacherForced(layers);
      const best = heads.flatMap((head, index) =>
        Object.entries(likeliest(layers, head, `${index}:`)),
      );
      return { attention, ...scoreOutputs(layers, heads), ...Object.fromEntries(best) };
    });
    return new Inspector(architecture, session);
  }

  async inspect(example: Example): Promise<InspectedToken<{ id: number }>[]> {
    const packed = this.architecture.pack([example]);
    const outputs = await this.session.run({ ...withLabels(packed), ...packCount(ALTERNATIVES) });
    const scores = readScores(outputs, packed, example.target.length + 1);
    const { data: shares, dims } = outputs.attention as Tensor<'float32'>;
    const sourceSteps = this.stepsOf(example.source);
    const sharers = sourceSteps.map((step) => sourceSteps.filter((other) => other === step).length);

    return this.stepsOf(example.target).map((step, place) => {
      const head = packed.labels.findIndex(({ places }) => places.includes(place));
      const { tokens, logProbabilities } = readCandidates(outputs, `${head}:`);
      const first = packed.labels[head].places.indexOf(place) * ALTERNATIVES;
      return {
        logProbability: scores[place],
        attention: sourceSteps.map((seen, at) => shares[step * dims[2] + seen] / sharers[at]),
        alternatives: Array.from(tokens.subarray(first, first + ALTERNATIVES), (id, rank) => ({
          id,
          probability: Math.exp(logProbabilities[first + rank]),
        })),
      };
    });
  }

  release(): Promise<void> {
    return this.session.release();
  }

  private stepsOf(sentence: Sentence): number[] {
    return this.architecture.stepsOf?.(sentence) ?? Array.from(sentence, (_, place) => place);
  }
}
