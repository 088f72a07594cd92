import { seededRandom } from '#main/language/random';

/** Sentences of two invented languages that share no script, no numbers and no sounds. */
export function inventedPairs(count: number, seed: number): [string, string][] {
  const spelling = seededRandom(1);
  const spell = (letters: string, length: number) =>
    Array.from({ length }, () => letters[Math.floor(spelling() * letters.length)]).join('');
  const words = Array.from({ length: 1500 }, () => [
    spell('abdefgiklmnoprstu', 3 + Math.floor(spelling() * 6)),
    spell('აბგდევზთიკლმნოპრსტუ', 3 + Math.floor(spelling() * 7)),
  ]);
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const chosen = Array.from(
      { length: 4 + Math.floor(random() ** 2 * 26) },
      () => words[Math.floor(words.length ** random()) - 1],
    );
    const say = (side: number) => `${chosen.map((word) => word[side]).join(' ')}.`;
    return [say(0).replace(/^./, (first) => first.toUpperCase()), say(1)];
  });
}

export function sides(pairs: [string, string][]) {
  return { source: pairs.map((pair) => pair[0]), target: pairs.map((pair) => pair[1]) };
}
