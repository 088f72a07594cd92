/** How well the aligner links sentences. With YANTA_SPLIT=dev it reads no test set. */
import { Aligner, isMatched, linkKey } from '#main/language/align/index';
import type { Documents, Link, Pairing } from '#main/language/align/index';
import { WEIGHTS } from '#main/language/align/weights';
import { strictScores } from '../../support/alignment';
import { bibleChapters, damagedTico, linePairs, SPLIT } from '../alignment/cases';
import { TEST_ARTICLES, textBerg, translated } from '../alignment/cases';
import { encoded } from '../alignment/encoded';
import { galeChurch } from '../alignment/peer';
import { pieces } from '../alignment/pieces';

type Article = Documents & { gold: Pairing[] };
type Result = { gold: Pairing[]; links: Link[] };

const ARTICLES = SPLIT === 'dev' ? ['dev'] : TEST_ARTICLES;
/** Links in a short document. */
const SHORT = 25;
const rounded = (value: number) => Number(value.toFixed(3));

function alignAll(cases: Article[], { learnsWords = true } = {}): Result[] {
  return cases.map((one) => {
    const aligner = new Aligner(one);
    if (!learnsWords) aligner.model.channels[0].learn = () => {};
    return { gold: one.gold, links: aligner.align().links };
  });
}

function withoutWords(cases: Article[]) {
  const { words } = WEIGHTS;
  WEIGHTS.words = 0;
  const results = alignAll(cases);
  WEIGHTS.words = words;
  return results;
}

function describe(scores: ReturnType<typeof strictScores>) {
  const { precision, recall, f1 } = scores;
  return { precision: rounded(precision), recall: rounded(recall), F1: rounded(f1) };
}

function summarise(results: Result[]) {
  const links = results
    .flatMap(({ gold, links }) => {
      const keys = new Set(gold.map(linkKey));
      return links.map((link) => ({ ...link, isWrong: !keys.has(linkKey(link)) }));
    })
    .sort((a, b) => a.confidence - b.confidence);
  const errors = (some: typeof links) => some.filter((link) => link.isWrong).length;
  const sure = links.filter((link) => isMatched(link) && link.confidence >= 0.9);
  return {
    ...describe(strictScores(results)),
    errors: errors(links),
    'in the least sure fifth': errors(links.slice(0, links.length / 5)),
    'pairs at 0.9 or more': sure.length,
    'of them wrong': errors(sure),
  };
}

async function reportTextBerg() {
  const plain = ARTICLES.map(textBerg);
  const withVectors = await encoded(plain);
  const helped = (cases: Article[], system: string) =>
    cases.map((one, at) => ({ ...one, source: translated(one.source, ARTICLES[at], system) }));
  const short = (cases: Article[]) =>
    cases.flatMap((one) => pieces(one, Math.ceil(one.gold.length / SHORT)));
  const rows = {
    'lengths and punctuation': withoutWords(plain),
    '+ numbers and cognates': alignAll(plain, { learnsWords: false }),
    '+ lexicon: the default': alignAll(plain),
    'default + europarlfull': alignAll(helped(plain, 'de-to-fr.europarlfull')),
    'default + google': alignAll(helped(plain, 'de-to-fr.google')),
    'default + encoder': alignAll(withVectors),
    'default + europarlfull + encoder': alignAll(helped(withVectors, 'de-to-fr.europarlfull')),
    [`cut to ${SHORT} links, default`]: alignAll(short(plain)),
    [`cut to ${SHORT} links, + encoder`]: alignAll(short(withVectors)),
  };
  const run = Object.entries(rows).filter(([, results]) => results.length > 0);
  console.log(`Text+Berg, ${SPLIT}`);
  console.table({
    galechurch: describe(galeChurch(plain)),
    ...Object.fromEntries(run.map(([name, results]) => [name, summarise(results)])),
  });
}

function reportTico() {
  console.log(`TICO-19, ${SPLIT}, damaged with three seeds`);
  const rows = ['ne', 'ckb'].flatMap((language) => {
    const cases = [11, 12, 13].map((seed) => damagedTico(language, SPLIT, seed));
    return [
      [`en-${language}, galechurch`, describe(galeChurch(cases))],
      [`en-${language}`, summarise(alignAll(cases))],
    ];
  });
  console.table(Object.fromEntries(rows));
}

/** An unrelated text comes from elsewhere in the same work, so it has the same style and subject. */
function reportVerdicts() {
  const tico = (to: string) => linePairs(`parallel/en-${to}/tico19.${SPLIT}`, 'en', to);
  const works = [tico('ne'), tico('ckb'), bibleChapters(SPLIT).flat().slice(0, 4000)];
  const rows = [4, 10, 40, 400].map((size) => {
    const row = {
      sentences: size,
      trials: 0,
      'translations aligned': 0,
      'unrelated refused': 0,
      'same language refused': 0,
    };
    const trials = Math.min(20, 800 / size);
    for (const pairs of works) {
      const half = pairs.length >> 1;
      const part = (side: number, at: number) =>
        pairs.slice(at, at + size).map((pair) => pair[side]);
      for (let trial = 0; trial < trials; trial++) {
        const at = Math.floor((trial * (half - size)) / trials);
        const verdict = (target: string[]) =>
          new Aligner({ source: part(0, at), target }).align().verdict;
        row.trials++;
        row['translations aligned'] += Number(verdict(part(1, at)) === 'aligned');
        row['unrelated refused'] += Number(verdict(part(1, at + half)) !== 'aligned');
        row['same language refused'] += Number(verdict(part(0, at + size / 2)) !== 'aligned');
      }
    }
    return row;
  });
  console.table(rows);
}

export async function run() {
  await reportTextBerg();
  reportTico();
  reportVerdicts();
}
