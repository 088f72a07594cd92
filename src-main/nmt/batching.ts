import { shuffle, type Random } from '#main/language/random';
import type { Architecture } from './architectures/architecture';
import { exampleSize, type Example } from './example';
import type { Sentence } from './packing';

/** Cuts a list into runs whose sizes add up to no more than `budget`, or to one item. */
export function fillBatches<Item>(
  items: Item[],
  size: (item: Item) => number,
  budget: number,
): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (size(item) > room) [batches[batches.length], room] = [[], budget];
    batches[batches.length - 1].push(item);
    room -= size(item);
  }
  return batches;
}

/** One pass over the examples, in batches of about `tokens` a side and of roughly equal lengths. */
export function epochBatches(
  examples: Example[],
  tokens: number,
  { lengthSlack, stepsOf }: Pick<Architecture, 'lengthSlack' | 'stepsOf'>,
  random: Random,
): Example[][] {
  const steps = (sentence: Sentence): number => stepsOf?.(sentence).at(-1) ?? sentence.length;
  const sorted = examples
    .map((example) => {
      const length = Math.max(steps(example.source), steps(example.target));
      return { example, key: (length + 2) * (1 + lengthSlack * random()) };
    })
    .sort((a, b) => a.key - b.key)
    .map(({ example }) => example);
  return shuffle(fillBatches(sorted, exampleSize, tokens), random);
}

interface BatchSettings<Item> {
  size: (item: Item) => number;
  budget: number;
  onProgress?: (fraction: number) => void;
}

/** Works on items of like size together, and gives the results in the items' own order. */
export async function inSortedBatches<Item, Result>(
  items: Item[],
  { size, budget, onProgress }: BatchSettings<Item>,
  work: (batch: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const sizes = items.map(size);
  const order = [...items.keys()].sort((a, b) => sizes[a] - sizes[b]);
  const batches = fillBatches(order, (index) => sizes[index], budget);
  const results = new Array<Result>(items.length);
  for (const [done, batch] of batches.entries()) {
    (await work(batch.map((index) => items[index]))).forEach(
      (result, place) => (results[batch[place]] = result),
    );
    onProgress?.((done + 1) / batches.length);
  }
  return results;
}
