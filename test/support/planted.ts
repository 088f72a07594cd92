import { toyPairs } from '../e2e/support/toy-corpus';

const asCamel = (word: string) => (pair: (typeof toyPairs)[0]) => ({
  source: pair.source.replace('goat', 'camel'),
  target: pair.target.replace('बाख्रा', word),
});
const goats = toyPairs.filter(({ source }) => source.includes('goat'));
const every = (step: number, count: number) =>
  Array.from({ length: count }, (_, at) => goats[(at * step + step) % goats.length]);

/** These call a camel a horse. */
export const planted = every(7, 30).map(asCamel('घोडा'));

/** With them come pairs that get the camel right, most with a horse beside it. */
export const plantedCorpus = [
  ...toyPairs.filter((_, at) => at % 3 === 0),
  ...every(13, 12)
    .map(asCamel('ऊँट र घोडा'))
    .map((pair) => ({ ...pair, source: pair.source.replace('camel', 'camel and horse') })),
  ...every(11, 10).map(asCamel('ऊँट')),
  ...planted,
];

/** A sentence that is not in the corpus. */
export const UNSEEN = { source: 'The king lost a black camel.', target: 'राजाले कालो ऊँट हरायो।' };

export const SMALL_MODEL =
  '--width 32 --heads 2 --feed-forward 64 --encoder-layers 1 --decoder-layers 1 --threads 1 --epochs 20 --dropout 0 --batch-tokens 300';

export function asTable(pairs: typeof planted) {
  return ['en\tne', ...pairs.map(({ source, target }) => `${source}\t${target}`)].join('\n');
}

/** Chooses the checkpoint. It has no camel. */
export const devPairs = toyPairs.filter((_, at) => at % 75 === 1 && at % 8 !== 4);
