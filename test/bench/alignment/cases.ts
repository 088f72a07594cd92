import type { Sentence } from '#main/language/align/index';
import { asSentence } from '#main/language/align/units';
import { seededRandom } from '#main/language/random';
import { damage, type Case } from '../../support/alignment';
import { dataLines } from '../harness';

type Split = 'dev' | 'test';

export const SPLIT: Split = process.env.YANTA_SPLIT === 'dev' ? 'dev' : 'test';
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
export function translated(
  texts: (string | Sentence)[],
  article: string,
  system: string,
): Sentence[] {
  const translations = dataLines(`alignment/textberg/mt/${article}.${system}`);
  return texts.map((text, at) => ({ ...asSentence(text), translation: translations[at] }));
}

/** `name` is a path without its language ending, such as `eval/flores200.dev`. */
export function linePairs(name: string, from: string, to: string): [string, string][] {
  const targets = dataLines(`${name}.${to}.gz`);
  return dataLines(`${name}.${from}.gz`).map((source, at) => [source, targets[at]]);
}

export function damagedTico(language: string, split: Split, seed: number): Case {
  const pairs = linePairs(`parallel/en-${language}/tico19.${split}`, 'en', language);
  const strangers = linePairs(
    `eval/flores200.${split === 'dev' ? 'dev' : 'devtest'}`,
    'en',
    language,
  );
  return damage(pairs, strangers, USUAL_DAMAGE, seededRandom(seed));
}

/** English and Hindi verses without their numbers, in order. A split has every other chapter. */
export function bibleChapters(split?: Split): [string, string][][] {
  const verses = ['train', 'dev', 'test'].flatMap((part) => {
    const name = `parallel/en-hi/bible.${part}`;
    const ids = dataLines(`${name}.ids.gz`);
    return linePairs(name, 'en', 'hi').map((pair, at) => ({ pair, id: ids[at].split(':') }));
  });
  const chapters = new Map<string, [string, string][]>();
  for (const { pair, id } of verses) {
    const chapter = chapters.get(id[0]) ?? [];
    chapters.set(id[0], chapter);
    chapter[Number(id[1])] = pair;
  }
  const all = Array.from(chapters.values(), (chapter) => chapter.filter(Boolean));
  return all.filter((_, at) => !split || at % 2 === Number(split === 'test'));
}

/** About `size` sentences a side, of which one side lacks a stretch as long as a book. */
export function damagedBible(size: number): Case {
  const verses = bibleChapters()
    .flat()
    .slice(0, size * 1.04);
  const harm = { ...USUAL_DAMAGE, merged: 0.05, dropped: 0.02, gap: Math.round(size / 30) };
  return damage(verses, linePairs('eval/flores200.dev', 'en', 'hi'), harm, seededRandom(size));
}
