/** Transfer learning (Zoph et al. 2016): a run starts from another model's weights. */
import { YantaError } from '#main/contract/errors';
import { SIDES, type Direction, type Side, type Sides } from '#main/contract/models';
import { floats, type Weights } from '#main/contract/tensor';
import type { TrainingPlan } from '#main/contract/training-plan';
import {
  createTokenizer,
  extendVocabulary,
  type Tokenizer,
  type Vocabulary,
} from '#main/language/subword/index';
import type { Checkpoint } from '../manifest';
import { buildNetwork } from '../network';
import type { ParameterSpec } from '../parameters';
import { chooseVocabulary } from './plan';

const MOST_IDS = 64_000;

export function languageOf({ from, to }: Direction, side: Side): string {
  return (side === 'source' ? from : to).toLowerCase();
}

export function sharesLanguage(parent: Checkpoint, child: Direction, side: Side): boolean {
  return languageOf(parent.manifest, side) === languageOf(child, side);
}

/** The settings that a child must have. Refuses a request for others. */
export function inheritedSettings(
  { manifest, vocabularies }: Checkpoint,
  chosen: Partial<TrainingPlan>,
): Partial<TrainingPlan> {
  const inherited: Partial<TrainingPlan> = {
    ...manifest.shape,
    tokenizer: vocabularies[0].type,
    vocabularies: vocabularies.length === 1 ? 'joint' : 'separate',
  };
  for (const [key, value] of Object.entries(inherited)) {
    const wanted = chosen[key as keyof TrainingPlan] ?? value;
    if (wanted === value) continue;
    throw new YantaError(
      'INVALID_INPUT',
      `A model has its parent's shape, and the parent's ${key} is ${value}, not ${wanted}. Leave out that setting or preset.`,
    );
  }
  return inherited;
}

/** A new language gets subwords of its own. A known one gets room for any new characters. */
export function extendedVocabularies(
  parent: Checkpoint,
  child: Direction,
  texts: Sides<string[]>,
  most?: number,
): Vocabulary[] {
  return parent.vocabularies.map((vocabulary, index, { length }) => {
    const sides = length === 1 ? SIDES : [SIDES[index]];
    const known = sides.map((side) => languageOf(parent.manifest, side));
    const fresh = sides.filter((side) => !known.includes(languageOf(child, side)));
    const text = (fresh.length > 0 ? fresh : sides).flatMap((side) => texts[side]);
    const joined = text.join('');
    const tokenizer = createTokenizer(vocabulary);
    const unseen = [...new Set(joined)].filter((character) => !tokenizer.idOf(character));
    const wanted = fresh.length > 0 ? chooseVocabulary(joined.length) / 2 : 2 * unseen.length;
    const size = most ?? Math.min(MOST_IDS, tokenizer.size + wanted);
    return extendVocabulary(vocabulary, text, size - tokenizer.size);
  });
}

/** The parent's weights. A new subword starts as the mean of those that the parent wrote it with. */
export function inheritedWeights(
  parent: Checkpoint,
  specs: ParameterSpec[],
  tokenizers: Sides<Tokenizer>,
): Weights {
  const old = buildNetwork(parent).tokenizers;
  const weights = { ...parent.weights };
  for (const { name, dims } of specs) {
    const { data: known, dims: had } = parent.weights[name];
    if (dims[0] === had[0]) continue;
    const side = name.startsWith('source.') ? 'source' : 'target';
    const width = dims[1];
    const { data } = (weights[name] = floats(dims));
    data.set(known);
    for (let id = had[0]; id < dims[0]; id++) {
      const parts = old[side]
        .encodeWord(tokenizers[side].piece(id))
        .filter((part) => part < had[0]);
      for (const part of parts) {
        for (let column = 0; column < width; column++)
          data[id * width + column] += known[part * width + column] / parts.length;
      }
    }
  }
  return weights;
}
