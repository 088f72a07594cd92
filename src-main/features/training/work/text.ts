import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import { parseWeight, type TrainingSetup } from '#main/contract/training';
import { readTrainingPairs, type TrainingPairs } from '#main/features/splits/index';
import { shuffle } from '#main/language/random';
import type { TextGroup } from '#main/nmt/training/prepare';
import { randomFor } from '#main/nmt/training/seeds';
import { withStore, type Store } from '#main/store/store';
import { orient } from '../direction';
import type { Settled } from '../input';

export interface GatheredText extends Pick<TrainingSetup, 'weights' | 'auxiliary'> {
  groups: TextGroup[];
}

function readWeights(given: string[], { corpora }: TrainingPairs): Record<string, number> {
  const entries = given.map(parseWeight).map(([wanted, weight]) => {
    const corpus = corpora.find(
      ({ name }) => name.toLowerCase() === wanted.normalize().toLowerCase(),
    );
    if (corpus) return [corpus.name, weight] as const;
    const names = corpora.map(({ name }) => `"${name}"`).join(', ');
    const message = `"${wanted}" has a weight, but this run trains on ${names}.`;
    throw new YantaError('INVALID_INPUT', message);
  });
  return Object.fromEntries(entries.filter(([, weight]) => weight !== 1));
}

/** With one seed, a smaller share is part of every larger one. */
function takeShare(pairs: TextPair[], { share = 1, seed }: Settled): TextPair[] {
  if (share === 1) return pairs;
  return shuffle(pairs, randomFor(seed, 'share')).slice(0, Math.ceil(pairs.length * share));
}

/** The other project's pairs, turned so that a language that both have is on its own side. */
function readAuxiliary(
  store: Store,
  folder: string,
  own: Direction,
): Promise<Direction & Pick<TextGroup, 'pairs' | 'related'>> {
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  return withStore(folder, async (other) => {
    const { from, to } = other.languages;
    const direction = [other.languages, { from: to, to: from }].find(
      (way) => same(way.from, own.from) || same(way.to, own.to),
    );
    if (!direction) {
      throw new YantaError(
        'INVALID_INPUT',
        `The project in ${folder} is between ${from} and ${to}. Auxiliary pairs need ${own.from} or ${own.to} on one side.`,
      );
    }
    const { train } = await readTrainingPairs(other, undefined, store);
    const related = same(direction.to, own.to) ? 'source' : 'target';
    return { ...direction, pairs: orient(other, direction, train), related };
  });
}

/** What a run learns from, in its own direction, with how often a pass shows each part. */
export async function gatherText(
  store: Store,
  options: Settled,
  data: TrainingPairs,
): Promise<GatheredText> {
  const weights = readWeights(options.weight ?? [], data);
  let end = 0;
  const groups = data.corpora.map(({ name }, index): TextGroup => {
    const pairs = data.train.slice(end, (end += data.sizes[index]));
    const weight = Object.hasOwn(weights, name) ? weights[name] : 1;
    return { pairs: orient(store, options, takeShare(pairs, options)), weight };
  });
  if (!options.auxiliary) return { groups, weights };

  const { pairs, related, from, to } = await readAuxiliary(store, options.auxiliary, options);
  const own = groups.reduce((sum, group) => sum + group.pairs.length * group.weight, 0);
  const weight = options.auxiliaryWeight ?? Math.min(1, own / pairs.length);
  return {
    groups: [...groups, { pairs, weight, related }],
    weights,
    auxiliary: { from, to, pairs: pairs.length, weight },
  };
}
