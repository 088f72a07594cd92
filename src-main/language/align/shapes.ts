import type { Pairing } from './types';

export interface Shape {
  source: number;
  target: number;
}

/** Sentences of each side in a link, and how common the shape is in either direction. */
const USUAL: [source: number, target: number, share: number][] = [
  [1, 1, 0.75],
  [1, 0, 0.01],
  [2, 1, 0.08],
  [2, 2, 0.02],
  [3, 1, 0.012],
  [3, 2, 0.004],
  [4, 1, 0.003],
  [3, 3, 0.001],
  [5, 1, 0.001],
  [4, 2, 0.0005],
];
const SHAPES = USUAL.flatMap(([source, target, share]) => [
  { source, target, share },
  ...(source === target ? [] : [{ source: target, target: source, share }]),
]);

export const MATCHED_SHAPES = SHAPES.filter(({ source, target }) => source > 0 && target > 0);
export const MAX_SENTENCES = 5;
/** The usual shares weigh as much as this many links. */
const STRENGTH = 60;

/** The log probability of each shape, `[source][target]`, given links of the same documents. */
export function shapeOdds(links: Pairing[] = []): number[][] {
  const table = Array.from({ length: MAX_SENTENCES + 1 }, () =>
    new Array<number>(MAX_SENTENCES + 1).fill(0),
  );
  const isMatched = (link?: Pairing): boolean =>
    !link || link.source.length * link.target.length > 0;
  let total = STRENGTH;
  links.forEach((link, at) => {
    const isInRun = !isMatched(link) && !(isMatched(links[at - 1]) && isMatched(links[at + 1]));
    if (isInRun || Math.max(link.source.length, link.target.length) > MAX_SENTENCES) return;
    table[link.source.length][link.target.length]++;
    total++;
  });
  for (const { source, target, share } of SHAPES) table[source][target] += STRENGTH * share;
  return table.map((row) => row.map((count) => Math.log(count / total)));
}
