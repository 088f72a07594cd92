import { STEPS, STORED_STEPS, type Step, type Truecaser } from '#main/contract/normalisation';
import { nativeDigits, latinDigits } from './digits';
import { removeGlosses } from './glosses';
import { indicLetters } from './indic';
import { protecting, type Transform } from './protected';
import { normalisePunctuation } from './punctuation';
import { soraniLetters, soraniSpelling } from './sorani';
import { tokeniser } from './tokenise';
import { createCasing, lowerCaser } from './truecase';
import { normaliseUnicode } from './unicode';
import { writingSystem, type WritingSystem } from './writing-system';

/** Each step's function, or nothing where the step has no meaning for the language. */
function transforms(
  system: WritingSystem,
  truecaser?: Truecaser,
): Record<Step, Transform | undefined> {
  const { language, sorani, cased, zero } = system;
  const indic = system.indicLetters ? indicLetters(language) : undefined;
  const truecase = truecaser ? createCasing(truecaser, language).truecase : String;
  return {
    unicode: normaliseUnicode,
    punctuation: normalisePunctuation,
    letters: sorani ? soraniLetters : indic,
    spelling: sorani ? soraniSpelling : undefined,
    'latin-digits': latinDigits,
    'native-digits': zero ? nativeDigits(zero) : undefined,
    glosses: removeGlosses,
    truecase: cased ? truecase : undefined,
    lowercase: cased ? lowerCaser(language) : undefined,
    tokenise: tokeniser(system),
  };
}

/** Those of `steps` that suit a language, in the order in which they run. */
export function suitableSteps(language: string, steps: readonly Step[] = STEPS): Step[] {
  const all = transforms(writingSystem(language));
  return STEPS.filter((step) => steps.includes(step) && all[step]);
}

/** Steps that change how text is encoded, and not how it reads. */
export function recommendedSteps(language: string): Step[] {
  return suitableSteps(language, ['unicode', 'letters']);
}

export function isStored(step: Step): boolean {
  return STORED_STEPS.includes(step);
}

/** Runs steps in their fixed order. */
export function createNormaliser(
  language: string,
  steps: readonly Step[],
  truecaser?: Truecaser,
): Transform {
  const all = transforms(writingSystem(language), truecaser);
  const chain = STEPS.filter((step) => steps.includes(step)).flatMap((step) => all[step] ?? []);
  if (chain.length === 0) return (text) => text;
  return protecting((text) => chain.reduce((current, transform) => transform(current), text));
}
