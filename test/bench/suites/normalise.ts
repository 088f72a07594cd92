/** Agreement with, and speed against, sacremoses, indic-nlp-library and klpt. */
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Step } from '#main/contract/normalisation';
import {
  createNormaliser,
  createPipeline,
  fitPipeline,
  PROTECTED,
} from '#main/language/normalise/index';
import { dataLines, python } from '../harness';

const PEER = fileURLToPath(new URL('../peers/normalise.py', import.meta.url));
const LINES = Number(process.env.YANTA_BENCH_LINES ?? 10_000);
/** Set YANTA_BENCH_SHOW to print this many disagreements for each row. */
const SHOWN = Number(process.env.YANTA_BENCH_SHOW ?? 0);

const CORPORA = {
  'en news': 'mono/news.en.gz',
  'en bible': 'parallel/en-hi/bible.train.en.gz',
  'de multi30k': 'parallel/en-de/multi30k.train.de.gz',
  'fi tatoeba': 'parallel/en-fi/tatoeba.train.fi.gz',
  'ne flores': 'eval/flores1.dev.ne.gz',
  'ne software': 'parallel/en-ne/software.train.ne.gz',
  'hi bible': 'parallel/en-hi/bible.train.hi.gz',
  'bn bible': 'parallel/bn-hi/bible.train.bn.gz',
  'ckb tanzil': 'parallel/en-ckb/tanzil.train.ckb.gz',
  'ckb ted': 'parallel/en-ckb/ted.train.ckb.gz',
  'ckb kurdnet': 'parallel/en-ckb/kurdnet.train.ckb.gz',
};
type Name = keyof typeof CORPORA;
const MOSES: Name[] = ['en news', 'en bible', 'de multi30k', 'fi tatoeba'];
const INDIC: Name[] = ['ne flores', 'ne software', 'hi bible', 'bn bible'];
const SORANI: Name[] = ['ckb tanzil', 'ckb ted', 'ckb kurdnet'];

function load(name: Name) {
  const all = dataLines(CORPORA[name]);
  const stride = Math.ceil(all.length / LINES);
  return { language: name.split(' ')[0], lines: all.filter((_, index) => index % stride === 0) };
}

type Run = { lines: string[]; seconds: number };

function peer(task: string, language: string, lines: string[], training?: string[]): Run {
  const input = JSON.stringify({ task, language, lines, training });
  return JSON.parse(python([PEER], { input }).stdout);
}

function ours(step: (line: string) => string, input: string[]): Run {
  // A few lines first, so that compiling the patterns is left out, as it is for the peers.
  input.slice(0, 200).forEach((line) => step(line));
  const start = process.cpuUsage();
  const lines = input.map((line) => step(line));
  const { user, system } = process.cpuUsage(start);
  return { lines, seconds: (user + system) / 1e6 };
}

function agreement(a: string[], b: string[], fold = (line: string) => line) {
  const differing = a.flatMap((line, index) => (fold(line) === fold(b[index]) ? [] : [index]));
  for (const index of differing.slice(0, SHOWN)) {
    let at = 0;
    const [left, right] = [fold(a[index]), fold(b[index])];
    while (left[at] === right[at]) at++;
    const [from, to] = [Math.max(0, at - 20), at + 15];
    console.log(
      `    ${JSON.stringify(left.slice(from, to))} | ${JSON.stringify(right.slice(from, to))}`,
    );
  }
  return `${(100 - (100 * differing.length) / a.length).toFixed(1)}%`;
}

function row(name: Name, task: string, figures: string, own: Run, other: Run) {
  const rate = ({ lines, seconds }: Run) => Math.round(lines.length / seconds).toLocaleString('en');
  const speed = `${rate(own)} lines/s against ${rate(other)} (${(other.seconds / own.seconds).toFixed(1)}x)`;
  console.log(`${name.padEnd(12)} ${task.padEnd(12)} ${figures}; ${speed}`);
}

const withoutJoiners = (line: string) =>
  line
    .replace(/[\u200c\u200d]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const hasNoProtected = (line: string) => line.search(PROTECTED) < 0;

function compareSpelling(name: Name, task: string, steps: Step[]) {
  const { language, lines } = load(name);
  const normalise = createNormaliser(language, steps);
  const [own, other] = [ours(normalise, lines), peer(task, language, lines)];
  own.lines.forEach((line, index) => {
    assert.equal(normalise(line), line, `${name}: a second pass changed line ${index + 1}`);
    for (const [span] of lines[index].matchAll(PROTECTED)) assert.ok(line.includes(span), span);
  });
  const exact =
    (100 * own.lines.filter((line, i) => line === other.lines[i]).length) / lines.length;
  const loose = agreement(own.lines, other.lines, withoutJoiners);
  row(
    name,
    task,
    `same ${exact.toFixed(1)}%, ${loose} but for joiners and repeated spaces`,
    own,
    other,
  );
}

function compareTokens(name: Name) {
  const { language, lines: raw } = load(name);
  // The peers expect plain punctuation, and split placeholders.
  const lines = raw
    .map(createNormaliser(language, ['unicode', 'punctuation']))
    .filter(hasNoProtected);
  const pipeline = createPipeline(fitPipeline(language, ['tokenise'], lines));
  const [own, other] = [ours(pipeline.forInput, lines), peer('tokenise', language, lines)];
  row(name, 'tokenise', `same ${agreement(own.lines, other.lines)}`, own, other);
  const ownBack = ours(pipeline.forOutput, own.lines);
  const otherBack = peer('detokenise', language, other.lines);
  const restored = otherBack.lines.filter((line, index) => line === lines[index]).length;
  const figures = `restores ${agreement(ownBack.lines, lines)} against ${((100 * restored) / lines.length).toFixed(1)}%`;
  row(name, 'detokenise', figures, ownBack, otherBack);
}

/** Learns from nine lines in ten, and restores the case of the tenth. */
function compareRecasing(name: Name) {
  const { language } = load(name);
  const steps: Step[] = ['unicode', 'punctuation', 'tokenise'];
  const all = dataLines(CORPORA[name])
    .slice(0, 3 * LINES)
    .map(createNormaliser(language, steps));
  const training = all.filter((_, index) => index % 10 > 0);
  const truth = all.filter((_, index) => index % 10 === 0);
  const pipeline = createPipeline(fitPipeline(language, ['lowercase'], training));
  const lowered = truth.map(pipeline.forInput);
  const [own, other] = [
    ours(pipeline.forOutput, lowered),
    peer('recase', language, lowered, training),
  ];
  const accuracy = ({ lines }: Run) => {
    const right = lines.flatMap((line, index) => {
      const words = line.split(' ');
      return truth[index]
        .split(' ')
        .flatMap((word, at) => (/\p{L}/u.test(word) ? [word === words[at]] : []));
    });
    return `${((100 * right.filter(Boolean).length) / right.length).toFixed(1)}%`;
  };
  row(name, 'recase', `words right ${accuracy(own)} against ${accuracy(other)}`, own, other);
}

/** A step that is quadratic in any of these takes minutes. */
function checkLongLines() {
  const units = [
    '(',
    '( a) ',
    '<a ',
    '{',
    '%',
    'a.',
    'a@',
    '1,',
    ' ',
    "s ' ",
    'क|',
    'هـ',
    'ـ',
    '\u0301\u0316',
    'www.',
    'A. ',
    '..',
  ];
  let slowest = { unit: '', seconds: 0 };
  for (const language of ['en', 'ne', 'ckb']) {
    const steps: Step[] = [
      'unicode',
      'punctuation',
      'letters',
      'spelling',
      'native-digits',
      'glosses',
      'lowercase',
      'tokenise',
    ];
    const { forTraining, forOutput } = createPipeline(fitPipeline(language, steps, ['A b.']));
    for (const unit of units) {
      const line = unit.repeat(200_000 / unit.length);
      const start = process.cpuUsage();
      forOutput(forTraining(line));
      const seconds = process.cpuUsage(start).user / 1e6;
      if (seconds > slowest.seconds) slowest = { unit, seconds };
    }
  }
  console.log(
    `slowest line of 200,000 characters: ${slowest.seconds.toFixed(2)} s, for ${JSON.stringify(slowest.unit)} repeated`,
  );
  assert.ok(slowest.seconds < 3, 'a step takes more than linear time');
}

export async function run() {
  for (const name of MOSES) compareSpelling(name, 'punctuation', ['punctuation']);
  for (const name of INDIC) compareSpelling(name, 'letters', ['unicode', 'punctuation', 'letters']);
  for (const name of SORANI)
    compareSpelling(name, 'letters', ['letters', 'spelling', 'latin-digits']);
  for (const name of [...MOSES, ...INDIC]) compareTokens(name);
  for (const name of ['en news', 'en bible', 'de multi30k'] as const) compareRecasing(name);
  checkLongLines();
}
