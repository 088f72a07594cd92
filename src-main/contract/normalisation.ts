import * as z from 'zod';
import { languageTag } from './fields';

/** In the order in which they run. */
export const STEPS = [
  'unicode',
  'punctuation',
  'letters',
  'spelling',
  'latin-digits',
  'native-digits',
  'glosses',
  'truecase',
  'lowercase',
  'tokenise',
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

export const normalisationContract = {};
