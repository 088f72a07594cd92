/** The checks on human translations, on the same with a planted fault, and on rated real output. */
import type { CheckKind } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import { mean } from '#main/language/statistics';
import { checkTranslation } from '#main/language/checks/index';
import { Habits } from '#main/language/links/index';
import { seededRandom, shuffle } from '#main/language/random';
import { dataLines } from '../harness';

/** The thresholds were chosen with SPLIT=dev. */
const SPLIT = process.env.SPLIT ?? 'test';
const CORPORA = [
  'en-de/multi30k',
  'en-fi/tatoeba',
  'en-hi/bible',
  'en-ne/software',
  'en-ne/mlqe-pe',
];

const random = seededRandom(1);
const below = (limit: number) => Math.floor(random() * limit);

function readPairs(corpus: string, split: string, languages = corpus.slice(0, 5).split('-')) {
  const [sources, targets] = languages.map((language) =>
    dataLines(`parallel/${corpus}.${split}.${language}.gz`),
  );
  return sources.map((source, at) => ({ source, target: targets[at] }));
}

/** Each gives a spoiled translation, or nothing if the pair does not lend itself. */
const FAULTS: Partial<Record<CheckKind, (words: string[], pair: TextPair) => string[] | false>> = {
  omission(words) {
    const length = Math.ceil(words.length / 3);
    return words.length >= 6 && words.toSpliced(below(words.length - length + 1), length);
  },
  repetition(words) {
    const length = 1 + below(Math.min(4, words.length));
    const at = below(words.length - length + 1);
    const phrase = words.slice(at, at + length);
    return words.toSpliced(at, 0, ...phrase, ...(length === 1 ? phrase : []));
  },
  number(words) {
    const at = words.findIndex((word) => /^\p{Nd}+\p{P}?$/u.test(word));
    return at >= 0 && words.with(at, words[at][0] + words[at]);
  },
  untranslated(words, { source }) {
    const sources = source.split(' ');
    const at = below(Math.min(words.length, sources.length) - 2);
    return at >= 0 && sources.length > 2 && words.toSpliced(at, 3, ...sources.slice(at, at + 3));
  },
};

const percent = (flags: boolean[]) =>
  flags.length > 0 ? `${(100 * mean(flags.map(Number))).toFixed(1)}%` : '–';

function plantFaults(corpus: string) {
  const train = shuffle(readPairs(corpus, 'train'), random);
  const pairs = readPairs(corpus, SPLIT);
  const start = performance.now();
  const habits = new Habits(train);
  const learned = performance.now();
  const clean = pairs.map((pair) => checkTranslation(pair, { habits }));
  const speed = pairs.length / ((performance.now() - learned) / 1000);
  const seconds = ((learned - start) / 1000).toFixed(1);
  console.log(`${corpus}: learns in ${seconds} s, checks ${speed.toFixed(0)} sentences a second`);
  for (const [kind, spoil] of Object.entries(FAULTS)) {
    const caught = pairs.flatMap((pair) => {
      const words = spoil(pair.target.split(' '), pair);
      if (!words) return [];
      const findings = checkTranslation({ ...pair, target: words.join(' ') }, { habits });
      return findings.some((found) => found.kind === kind);
    });
    const alarms = clean.map((findings) => findings.some((found) => found.kind === kind));
    console.log(
      `  ${kind}: finds ${percent(caught)} of ${caught.length}; flags ${percent(alarms)} of human translations`,
    );
  }
}

function compareWithRatings() {
  const read = (name: string) => dataLines(`systems/mlqe-pe.ne-en/test.${name}.gz`);
  const habits = new Habits(readPairs('en-ne/mlqe-pe', 'train', ['ne', 'en']));
  const [heading, ...rows] = read('human-scores.tsv').map((line) => line.split('\t'));
  const [sources, outputs] = [read('src.ne'), read('hyp.en')];
  const rated = rows.map((row, at) => ({
    score: Number(row[heading.indexOf('mean')]),
    findings: checkTranslation({ source: sources[at], target: outputs[at] }, { habits }),
  }));
  console.log('MLQE-PE ne-en, mean human score (0–100) of outputs with');
  for (const kind of [undefined, ...Object.keys(FAULTS)]) {
    const scores = rated
      .filter(({ findings }) => (kind ? findings.some((f) => f.kind === kind) : !findings.length))
      .map(({ score }) => score);
    const figure = scores.length > 0 ? mean(scores).toFixed(1) : '–';
    console.log(`  ${kind ?? 'no finding'}: ${figure} (${scores.length})`);
  }
}

export function run() {
  CORPORA.forEach(plantFaults);
  if (SPLIT === 'test') compareWithRatings();
}
