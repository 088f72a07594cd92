import type { Sentence } from '#main/language/align/index';
import { seededRandom } from '#main/language/random';
import { damage, type Case } from '../../support/alignment';
import { dataLines } from '../harness';

export const TEST_ARTICLES = Array.from({ length: 7 }, (_, number) => `test${number}`);
export const USUAL_DAMAGE = { merged: 0.1, dropped: 0.05, inserted: 0.05, gap: 100 };

export function textBerg(article: string): Case {
  const lines = (extension: string) => dataLines(`alignment/textberg/${article}.${extension}`);
  const gold = lines('gold').map((line) => {
    const [source, target] = line.split(':').map((list) => JSON.parse(list) as number[]);
    return { source, target };
  });
  return { source: lines('de'), target: lines('fr'), gold };
}

/** `system` is a file ending such as `de-to-fr.europarlfull`. */
export function translated(texts: string[], article: string, system: string): Sentence[] {
  const translations = dataLines(`alignment/textberg/mt/${article}.${system}`);
  return texts.map((text, at) => ({ text, translation: translations[at] }));
}

/** `name` is a path without its language ending, such as `eval/flores200.dev`. */
export function linePairs(name: string, from: string, to: string): [string, string][] {
  const targets = dataLines(`${name}.${to}.gz`);
  return dataLines(`${name}.${from}.gz`).map((source, at) => [source, targets[at]]);
}

export function damagedTico(language: string, split: 'dev' | 'test', seed: number): Case {
  const pairs = linePairs(`parallel/en-${language}/tico19.${split}`, 'en', language);
  const strangers = linePairs(
    `eval/flores200.${split === 'dev' ? 'dev' : 'devtest'}`,
    'en',
    language,
  );
  return damage(pairs, strangers, USUAL_DAMAGE, seededRandom(seed));
}

/** English and Hindi verses without their numbers, in the order of the book. */
export function bibleVerses(): [string, string][] {
  const verses = ['train', 'dev', 'test'].flatMap((split) => {
    const name = `parallel/en-hi/bible.${split}`;
    const ids = dataLines(`${name}.ids.gz`);
    return linePairs(name, 'en', 'hi').map((pair, at) => ({ pair, id: ids[at].split(/[ .:]/) }));
  });
  const books = [...new Set(verses.map(({ id }) => id[0]))];
  const place = ([book, chapter, verse]: string[]) =>
    books.indexOf(book) * 1e6 + Number(chapter) * 1e3 + Number(verse);
  return verses.sort((a, b) => place(a.id) - place(b.id)).map(({ pair }) => pair);
}
