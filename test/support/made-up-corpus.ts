import type { TextPair } from '#main/contract/corpus';
import { seededRandom, type Random } from '#main/language/random';

/** A language of invented words: sentences are lists of meanings, a few of them very common. */
function language(consonants: string, vowels: string, seed: number) {
  const random = seededRandom(seed);
  const letter = (letters: string) => letters[Math.floor(random() * letters.length)];
  const words = Array.from({ length: 600 }, (_, rank) =>
    Array.from(
      { length: rank < 8 ? 1 : 2 + (rank % 2) },
      () => letter(consonants) + letter(vowels),
    ),
  );
  return (meanings: number[]) => `${meanings.map((rank) => words[rank].join('')).join(' ')}.`;
}

function meanings(random: Random) {
  return Array.from({ length: 5 + random() * 12 }, () => Math.floor(600 ** random()) - 1);
}

/** Sound pairs in two made-up languages, and lines of a third that shares their script. */
export function madeUpCorpus(size: number, seed = 1) {
  const random = seededRandom(seed);
  const [first, second, third] = [
    language('bdfghlmnrstw', 'aeiou', 1),
    language('hjklmnprstv', 'aäeioöuy', 2),
    language('bcdglmnqrsxz', 'aeiouè', 3),
  ];
  const pairs = Array.from({ length: size }, (): TextPair => {
    const sentence = meanings(random);
    // The translation is a little free: it leaves some words out.
    return { source: first(sentence), target: second(sentence.filter(() => random() > 0.1)) };
  });
  return { pairs, foreign: () => third(meanings(random)) };
}
