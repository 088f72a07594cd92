import type { NormalisationReport, Step } from '#main/contract/normalisation';
import { pairIds, type StoredPair } from '#main/features/corpus/index';
import { Survey } from '#main/language/normalise/index';
import type { PreviewInput } from '../tasks';

const SIDES = ['source', 'target'] as const;

/** Normalises a corpus's pairs, a side at a time, and reports what changed. */
export class CorpusSurvey {
  readonly report: NormalisationReport;
  private readonly sides: Survey[];
  private readonly firstId: number;

  constructor({ corpus, languages, steps, sample }: PreviewInput, watched: readonly Step[] = []) {
    this.firstId = pairIds(corpus.id).first;
    this.sides = languages.map((language, index) => {
      const texts = sample.map((pair) => pair[SIDES[index]]);
      return new Survey(language, steps[language] ?? [], watched, texts);
    });
    this.report = {
      size: corpus.size,
      examined: 0,
      changed: 0,
      languages: this.sides.map(({ report }) => report),
    };
  }

  add({ id, source, target }: StoredPair): {
    id: number;
    currentSource: string;
    currentTarget: string;
  } {
    const number = id - this.firstId + 1;
    const currentSource = this.sides[0].add(number, source);
    const currentTarget = this.sides.at(1)?.add(number, target) ?? target;
    this.report.examined++;
    if (currentSource !== source || currentTarget !== target) this.report.changed++;
    return { id, currentSource, currentTarget };
  }
}
