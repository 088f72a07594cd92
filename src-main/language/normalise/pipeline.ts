import type { PipelineSpec, Step } from '#main/contract/normalisation';
import { detokeniser, learnSpacedMarks } from './detokenise';
import { maskProtected, protecting, type Transform } from './protected';
import { createNormaliser, isStored, suitableSteps } from './steps';
import { createCasing, learnTruecaser } from './truecase';
import { writingSystem } from './writing-system';

/** Habits of case and spacing are plain long before this many sentences. */
const MAX_EXAMPLES = 200_000;

/** What happens to one language's text on its way into and out of a model. */
export interface Pipeline {
  /** Every step, for either side of a training pair. */
  forTraining: Transform;
  /** For text to be translated, which keeps its glosses. */
  forInput: Transform;
  /** Detokenises and recases a translation. */
  forOutput: Transform;
}

/** Learns from a language's training text what `forOutput` needs in order to undo `steps`. */
export function fitPipeline(
  language: string,
  steps: readonly Step[],
  texts: readonly string[],
): PipelineSpec {
  const chosen = suitableSteps(language, steps);
  if (chosen.length === 0) return {};
  const spec: PipelineSpec = { language, steps: chosen };
  if (chosen.every((step) => isStored(step) || step === 'glosses')) return spec;

  const normalise = createNormaliser(language, chosen.filter(isStored));
  const stride = Math.ceil(texts.length / MAX_EXAMPLES);
  const examples = texts
    .filter((_, index) => index % stride === 0)
    .map((text) => maskProtected(normalise(text)));
  if (chosen.includes('truecase') || chosen.includes('lowercase')) {
    spec.truecaser = learnTruecaser(examples, writingSystem(language).language);
  }
  if (chosen.includes('tokenise')) spec.spacedMarks = learnSpacedMarks(examples);
  return spec;
}

export function createPipeline(spec: PipelineSpec): Pipeline {
  const { language = 'und', steps = [], truecaser, spacedMarks } = spec;
  const unchanged: Transform = (text) => text;
  if (steps.length === 0) {
    return { forTraining: unchanged, forInput: unchanged, forOutput: unchanged };
  }
  const system = writingSystem(language);
  const detokenise = steps.includes('tokenise') ? detokeniser(system, spacedMarks) : unchanged;
  const casing = truecaser && createCasing(truecaser, system.language);
  const recase = casing?.[steps.includes('lowercase') ? 'recase' : 'capitalise'] ?? unchanged;
  const lossless = steps.filter((step) => step !== 'glosses');
  return {
    forTraining: createNormaliser(language, steps, truecaser),
    forInput: createNormaliser(language, lossless, truecaser),
    forOutput: protecting((text) => recase(detokenise(text))),
  };
}
