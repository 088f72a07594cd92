import {
  RIVAL_STEPS,
  type Effect,
  type LanguageReport,
  type Step,
} from '#main/contract/normalisation';
import { fitPipeline } from './pipeline';
import type { Transform } from './protected';
import { createNormaliser, isStored, suitableSteps } from './steps';

const EXAMPLES = 25;
/** A longer text would bury the change that it is there to show. */
const LONGEST_EXAMPLE = 3000;

function note(effect: Effect, number: number, before: string, after: string): void {
  if (before === after) return;
  effect.changed++;
  if (effect.examples.length < EXAMPLES && before.length <= LONGEST_EXAMPLE) {
    effect.examples.push({ number, before, after });
  }
}

/** Normalises one language's texts, and keeps count of what each step does to them. */
export class Survey {
  readonly report: LanguageReport;
  private readonly stages: { transform: Transform; stored: boolean; sharesInput: boolean }[];

  /** `watched` steps are tried but not applied. A truecaser, if one is needed, learns from `sample`. */
  constructor(language: string, chosen: Step[], watched: readonly Step[], sample: string[]) {
    const steps = suitableSteps(language, [...chosen, ...watched]);
    const { truecaser } = fitPipeline(
      language,
      steps.includes('truecase') ? ['truecase'] : [],
      sample,
    );
    this.stages = steps.map((step, index) => ({
      transform: createNormaliser(language, [step], truecaser),
      stored: isStored(step),
      // Rivals stand side by side, and each is tried on text that the other has not touched.
      sharesInput: RIVAL_STEPS.some(([a, b]) => a === steps[index - 1] && b === step),
    }));
    this.report = {
      language,
      stored: { changed: 0, examples: [] },
      steps: steps.map((step) => ({
        step,
        chosen: chosen.includes(step),
        changed: 0,
        examples: [],
      })),
    };
  }

  /** Returns the text as its corpus would store it. */
  add(number: number, text: string): string {
    let [input, current, result] = [text, text, text];
    this.stages.forEach(({ transform, stored, sharesInput }, index) => {
      const effect = this.report.steps[index];
      if (!sharesInput) input = current;
      const output = transform(input);
      note(effect, number, input, output);
      if (effect.chosen) current = output;
      if (stored) result = current;
    });
    note(this.report.stored, number, text, result);
    return result;
  }
}
