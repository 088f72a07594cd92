/** Rebuilds resources/sample from Unicode CLDR: `npx tsx scripts/build-sample.ts`. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { TextPair } from '#main/contract/corpus';
import { foldKey, foldWords } from '#main/language/fold';
import { seededRandom, shuffle } from '#main/language/random';

const TEST_SIZE = 100;
const DEV_SIZE = 60;
const SKIN_TONE = /\p{Emoji_Modifier}/u;

const { resolve } = createRequire(import.meta.url);
const sampleFile = (name: string): URL => new URL(`../resources/sample/${name}`, import.meta.url);

type Annotations = Record<string, { tts?: string[] }>;

const words = (text: string): string[] => foldWords(text).split(' ');

const wordsOf = ({ source, target }: TextPair): string[] => words(`${source} ${target}`);
/** "man: red hair" gives away the translations of both "man" and "red hair". */
const namesOf = ({ source, target }: TextPair): string[] =>
  `${source}:${target}`.split(':').map(foldKey);

function readNames(language: string): Annotations {
  const read = (from: string, part: string): Annotations => {
    const path = resolve(`${from}/${part}/${language}/annotations.json`);
    return JSON.parse(readFileSync(path, 'utf8'))[part].annotations;
  };
  return {
    ...read('cldr-annotations-full', 'annotations'),
    ...read('cldr-annotations-derived-full', 'annotationsDerived'),
  };
}

/** Names that differ only after their colon, such as "kiss: woman, man", are one family. */
function readFamilies(): { plain: TextPair[]; toned: TextPair[] }[] {
  const nepali = readNames('ne');
  const families = new Map<string, { plain: TextPair[]; toned: TextPair[] }>();
  for (const [symbol, { tts }] of Object.entries(readNames('en'))) {
    const [source, target] = [tts?.[0], nepali[symbol]?.tts?.[0]];
    if (!source || !target || !/\p{Script=Devanagari}/u.test(target)) continue;
    const key = foldKey(source.split(':')[0]);
    const family = families.get(key) ?? { plain: [], toned: [] };
    family[SKIN_TONE.test(symbol) ? 'toned' : 'plain'].push({ source, target });
    families.set(key, family);
  }
  return [...families.values()];
}

const random = seededRandom(1);
// Skin tones would be half of all pairs, so each family keeps one, chosen at random.
const training = new Set(
  readFamilies().map(({ plain, toned }) => [...plain, ...shuffle(toned, random).slice(0, 1)]),
);
const heldOut: TextPair[] = [];

// A family is held out if its name is new to the training data and none of its words is.
for (const family of shuffle([...training], random)) {
  if (heldOut.length === TEST_SIZE + DEV_SIZE) break;
  const [pair] = family;
  if (family.length > 2 || pair.source.includes(':') || words(pair.source).length < 2) continue;
  const rest = [...training].filter((other) => other !== family).flat();
  const knownWords = new Set(rest.flatMap(wordsOf));
  const knownNames = new Set(rest.flatMap(namesOf));
  if (namesOf(pair).some((name) => knownNames.has(name))) continue;
  if (![pair, ...heldOut].flatMap(wordsOf).every((word) => knownWords.has(word))) continue;
  training.delete(family);
  heldOut.push(pair);
}

shuffle(heldOut, random);
const parts = {
  train: shuffle([...training].flat(), random),
  dev: heldOut.slice(TEST_SIZE),
  test: heldOut.slice(0, TEST_SIZE),
};
for (const [name, pairs] of Object.entries(parts)) {
  const rows = pairs.map(({ source, target }) => `${source}\t${target}\n`);
  writeFileSync(sampleFile(`${name}.tsv`), rows.join(''));
  console.log(`${name}.tsv: ${pairs.length} pairs`);
}
copyFileSync(resolve('cldr-annotations-full/LICENSE'), sampleFile('LICENSE'));
