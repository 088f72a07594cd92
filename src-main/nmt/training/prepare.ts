import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { bySide, modelShape, SIDES, type ModelPart } from '#main/contract/models';
import type { Weights } from '#main/contract/tensor';
import type { TrainingPlan } from '#main/contract/training-plan';
import { createPipeline } from '#main/language/normalise/index';
import { spread } from '#main/language/statistics';
import { learnVocabulary, type Vocabulary } from '#main/language/subword/index';
import { createArchitecture } from '../architectures/index';
import type { Example } from '../example';
import { MODEL_FORMAT, type Checkpoint, type Manifest } from '../manifest';
import { AUXILIARY, REVERSE } from '../marks';
import { createTokenizers } from '../network';
import type { ParameterSpec } from '../parameters';
import { experienceOf } from './experience';
import { tokensInPass, type Group } from './mixture';
import {
  extendedVocabularies,
  inheritedSettings,
  inheritedWeights,
  sharesLanguage,
} from './parent';
import { choosePlan, chooseTextPlan, type Budget, type TextPlan } from './plan';
import { checkMemory } from './size';

/** In tokens. Attention costs the square of this. */
const LONGEST_EXAMPLE = 256;
/** Subwords are learned from this many pairs at most, spread over the corpus. */
const VOCABULARY_SAMPLE = 200_000;

/** `source` is the side to translate from, whichever of the project's languages that is. */
export interface TextGroup {
  pairs: TextPair[];
  weight: number;
  /** Of auxiliary pairs: the side that is in a related language. */
  related?: keyof TextPair;
}

export interface TrainingText extends Pick<
  Manifest,
  'from' | 'to' | 'sourcePipeline' | 'targetPipeline'
> {
  groups: TextGroup[];
  /** How many times larger the corpus is than these pairs, if they are a sample. */
  scale?: number;
}

export interface Choices {
  budget: Budget;
  settings: Partial<TrainingPlan>;
  seed: number;
  bothDirections?: boolean;
  parent?: Checkpoint;
  frozen?: ModelPart[];
}

export interface Prepared {
  plan: TrainingPlan;
  seed: number;
  /** Those of the text in their order, and then any that teach the other direction. */
  groups: Group[];
  /** A checkpoint but for its weights. */
  model: Omit<Checkpoint, 'weights'>;
  /** The weights that do not start at random. */
  start: Weights;
  frozen: ModelPart[];
}

function normalised(text: TrainingText): TextPair[][] {
  const pipelines = bySide((side) => createPipeline(text[`${side}Pipeline`]));
  return text.groups.map(({ pairs }) =>
    pairs
      .map((pair) => bySide((side) => pipelines[side].forTraining(pair[side]).trim()))
      .filter(({ source, target }) => source && target),
  );
}

function learnVocabularies(
  text: TrainingText,
  pairs: TextPair[],
  { tokenizer, vocabulary, vocabularies }: TextPlan,
  { parent, settings }: Choices,
): Vocabulary[] {
  const sample = spread(pairs, VOCABULARY_SAMPLE);
  const texts = bySide((side) => sample.map((pair) => pair[side]));
  if (parent) return extendedVocabularies(parent, text, texts, settings.vocabulary);
  const sides = vocabularies === 'joint' ? [SIDES] : SIDES.map((side) => [side]);
  return sides.map((some) => {
    const own = some.flatMap((side) => texts[side]);
    return learnVocabulary(tokenizer, own, vocabulary);
  });
}

function checkFrozen(specs: ParameterSpec[], frozen: ModelPart[]): void {
  const parts = [...new Set(specs.flatMap((spec) => spec.parts))];
  const missing = frozen.find((part) => !parts.includes(part));
  if (missing) {
    const message = `This model has no ${missing} to freeze. It has ${parts.join(', ')}.`;
    throw new YantaError('INVALID_INPUT', message);
  }
  if (specs.every((spec) => spec.parts.some((part) => frozen.includes(part))))
    throw new YantaError('INVALID_INPUT', 'Every part is frozen. Leave one free to learn.');
}

function turned(examples: Example[]): Example[] {
  return examples.map(({ source, target }) => ({ source: target, target: source }));
}

/** Learns the subwords, turns the pairs into ids, and settles the model's size. */
export function prepare(text: TrainingText, choices: Choices): Prepared {
  const { from, to, sourcePipeline, targetPipeline, scale = 1 } = text;
  const { budget, seed, bothDirections, parent, frozen = [] } = choices;
  const chosen = {
    ...choices.settings,
    ...(parent && inheritedSettings(parent, choices.settings)),
  };
  const texts = normalised(text);
  const pairs = texts.flat();
  const characters = pairs.reduce((sum, pair) => sum + pair.source.length + pair.target.length, 0);
  const textPlan = chooseTextPlan(characters * scale, chosen, bothDirections);
  const vocabularies = learnVocabularies(text, pairs, textPlan, choices);
  const tokenizers = createTokenizers(textPlan.architecture, vocabularies);
  if (parent) textPlan.vocabulary = Math.max(tokenizers.source.size, tokenizers.target.size);

  const groups: Group[] = text.groups.map(({ weight, related }, index) => ({
    examples: texts[index]
      .map((pair) => bySide((side) => tokenizers[side].encode(pair[side])))
      .filter(({ source, target }) => Math.max(source.length, target.length) <= LONGEST_EXAMPLE),
    weight,
    mark: related === 'target' ? AUXILIARY : undefined,
  }));
  const own = groups.filter((_, index) => !text.groups[index].related);
  const examples = own.flatMap((group) => group.examples);
  if (examples.length === 0) {
    throw new YantaError(
      'INVALID_INPUT',
      `There is nothing to train on: every pair has an empty side, or one of more than ${LONGEST_EXAMPLE} subwords. Import sentence pairs.`,
    );
  }
  if (bothDirections)
    groups.push(
      ...own.map((group) => ({ ...group, examples: turned(group.examples), mark: REVERSE })),
    );

  const tokens = tokensInPass(groups) * scale;
  const plan = choosePlan(tokens, tokenizers, budget, { ...chosen, ...textPlan });
  const { parameters } = createArchitecture(plan, tokenizers);
  checkFrozen(parameters, frozen);
  checkMemory(plan, tokenizers);

  const before = parent && sharesLanguage(parent, text, 'source') ? parent.manifest : undefined;
  const manifest: Manifest = {
    format: MODEL_FORMAT,
    shape: modelShape.parse(plan),
    from,
    to,
    sourcePipeline,
    targetPipeline,
    ...experienceOf(examples, tokenizers.source, before),
    reverse: bothDirections ? experienceOf(turned(examples), tokenizers.target) : undefined,
  };
  const start = parent ? inheritedWeights(parent, parameters, tokenizers) : {};
  return { plan, seed, groups, model: { manifest, vocabularies }, start, frozen };
}
