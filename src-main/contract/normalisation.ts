import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { languageTag, rowId } from './fields';

/** In the order in which they run. */
export const STEPS = [
  'unicode',
  'punctuation',
  'letters',
  'spelling',
  'latin-digits',
  'native-digits',
  'glosses',
  // Before case, since the tokeniser tells the end of a sentence by the capital after it.
  'tokenise',
  'truecase',
  'lowercase',
] as const;
export type Step = (typeof STEPS)[number];

/** These leave text fit to read, so a corpus stores their result. The rest run inside a model. */
export const STORED_STEPS: readonly Step[] = STEPS.slice(0, STEPS.indexOf('glosses'));

export const RIVAL_STEPS: readonly (readonly Step[])[] = [
  ['latin-digits', 'native-digits'],
  ['truecase', 'lowercase'],
];

export const stepList = z
  .array(z.enum(STEPS, `each step must be one of ${STEPS.join(', ')}`))
  .superRefine((steps, context) => {
    for (const rivals of RIVAL_STEPS) {
      if (rivals.every((step) => steps.includes(step))) {
        context.addIssue(`choose ${rivals.join(' or ')}, not both`);
      }
    }
  });

const truecaser = z.object({
  /** Each word as it is usually written inside a sentence. */
  forms: z.array(z.string()),
  /** Two words that are usually written otherwise when they meet. */
  phrases: z.array(z.string().regex(/^\S+ \S+$/)),
  capitalisesSentences: z.boolean(),
  capitalisesQuotations: z.boolean(),
});
export type Truecaser = z.infer<typeof truecaser>;

/** One language's text pipeline, as a model's manifest holds it. `{}` changes nothing. */
export const pipelineSpec = z.object({
  language: languageTag.optional(),
  steps: stepList.optional(),
  truecaser: truecaser.optional(),
  /** The punctuation marks before which detokenising leaves a space. */
  spacedMarks: z.string().optional(),
});
export type PipelineSpec = z.infer<typeof pipelineSpec>;

export const STEP_LABELS: Record<Step, string> = {
  unicode: 'Unicode and spaces',
  punctuation: 'Plain punctuation',
  letters: 'One form for each letter',
  spelling: 'Standard initial letters',
  'latin-digits': 'Digits as 0–9',
  'native-digits': 'Native digits',
  glosses: 'Remove glosses',
  truecase: 'Truecase',
  lowercase: 'Lower-case',
  tokenise: 'Split off punctuation',
};

/** The steps for each language of a corpus, by its tag. */
export const stepChoice = z.record(z.string(), stepList);
export type StepChoice = z.infer<typeof stepChoice>;

export interface LanguageSteps {
  language: string;
  /** What the corpus was last normalised with, or null if it never was. */
  applied: Step[] | null;
  /** What to offer: the steps that new models follow, or else the recommended ones. */
  proposed: Step[];
}

export interface Example {
  /** The pair's place in its corpus, from 1. */
  number: number;
  before: string;
  after: string;
}

export interface Effect {
  /** How many of the pairs examined it changes. */
  changed: number;
  examples: Example[];
}

export interface LanguageReport {
  language: string;
  /** The chosen steps that a corpus stores, taken together. */
  stored: Effect;
  /** Each step, given the chosen ones before it. */
  steps: (Effect & { step: Step; chosen: boolean })[];
}

export interface NormalisationReport {
  size: number;
  /** Less than `size` where the report rests on a sample. */
  examined: number;
  /** Pairs in which the stored steps change either side. */
  changed: number;
  languages: LanguageReport[];
}

/** "U+200C": how a report names a character that cannot be seen, or told from another. */
export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

const request = z.object({ corpus: rowId, steps: stepChoice });

export const normalisationContract = {
  steps: oc.input(z.object({ corpus: rowId })).output(type<LanguageSteps[]>()),
  preview: oc.input(request).output(type<NormalisationReport>()),
  /** The job's result is a NormalisationReport. */
  apply: oc.input(request).output(type<{ jobId: number }>()),
};
