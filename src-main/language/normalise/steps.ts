import { STEPS, STORED_STEPS, type Step, type Truecaser } from '#main/contract/normalisation';
import { nativeDigits, toLatinDigits } from './digits';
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
    'latin-digits': toLatinDigits,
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

/** Runs steps in their fixed order, telling `onChange` of each that alters the text. */
export function createNormaliser(
  language: string,
  steps: readonly Step[],
  { truecaser, onChange }: { truecaser?: Truecaser; onChange?: (step: Step) => void } = {},
): Transform {
  const all = transforms(writingSystem(language), truecaser);
  const chain = STEPS.flatMap((step) => {
    const transform = all[step];
    return transform && steps.includes(step) ? [{ step, transform }] : [];
  });
  if (chain.length === 0) return (text) => text;
  return protecting((text) => {
    let current = text;
    for (const { step, transform } of chain) {
      const next = transform(current);
      if (onChange && next !== current) onChange(step);
      current = next;
    }
    return current;
  });
}
