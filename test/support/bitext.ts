import { seededRandom } from '#main/language/random';

/** Sentences of two made-up languages in two scripts, word for word. Each seed is another text. */
export function madeUpPairs(count: number, seed = 1): [string, string][] {
  const random = seededRandom(seed);
  const spell = (word: number, consonants: string, vowels: string) =>
    [word % 8, (word >> 3) % 8, word >> 6]
      .map((digit, at) => consonants[digit] + vowels[(word + at) % vowels.length])
      .join('');
  return Array.from({ length: count }, () => {
    const length = 4 + Math.floor(random() * 14);
    const words = Array.from({ length }, () => Math.floor(300 ** random()));
    const number = random() < 0.3 ? ` ${Math.floor(random() * 9000)}` : '';
    const source = words.map((word) => spell(word, 'bdgklmns', 'aeiou')).join(' ');
    const target = words.map((word) => spell((word * 7) % 512, 'कचटतपरसह', 'ािुेो')).join(' ');
    return [`${source[0].toUpperCase()}${source.slice(1)}${number}.`, `${target}${number}।`];
  });
}
