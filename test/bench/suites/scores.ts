import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { metricOptions, type MetricName, type MetricOptions } from '#main/contract/metrics';
import { measure, type Measurement } from '#main/language/metrics/index';
import { seededRandom } from '#main/language/random';
import { dataLines, dataPath, median, python, scratchFolder, yanta } from '../harness';

const PEER = fileURLToPath(new URL('../peers/sacrebleu_scores.py', import.meta.url));
const TIMED_SENTENCES = 10_000;
const REPEATS = 3;

const SETTINGS: (Partial<MetricOptions> & { metric: MetricName })[] = [false, true].flatMap(
  (lowercase) => [
    ...metricOptions.shape.tokenize
      .unwrap()
      .options.map((tokenize) => ({ metric: 'bleu' as const, tokenize, lowercase })),
    { metric: 'chrf', lowercase },
    { metric: 'chrf++', lowercase },
  ],
);

function checkWmt21() {
  let count = 0;
  let worst = 0;
  for (const pair of ['bn-hi', 'hi-bn']) {
    const file = (name: string) => dataPath(`systems/wmt21.${pair}/${name}.${pair.slice(3)}.gz`);
    const rows = dataLines(`systems/wmt21.${pair}/automatic-scores.tsv`)
      .slice(1)
      .map((line) => line.split('\t'));
    const systems = [...new Set(rows.map((row) => row[1]))];
    const files = systems.map((system) => file(`hyp.${system}`));
    const ours = JSON.parse(yanta(['score', ...files, '--ref', file('ref.A'), '--json']).stdout);
    for (const [, system, , , metric, published] of rows) {
      const { score } = ours[systems.indexOf(system)].scores[metric.split('-')[0]];
      worst = Math.max(worst, Math.abs(score - Number(published)));
      count++;
    }
  }
  console.log(`WMT21: ${count} published scores, largest difference ${worst.toExponential(1)}`);
  assert(count > 0 && worst < 0.01, 'A published WMT21 score is not reproduced.');
}

/** Three versions of each line, from every piece that some tokenizer treats specially. */
function randomUnicode(lines: number) {
  const random = seededRandom(1);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const range = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  const groups = [
    [' '],
    range(0, 0xff),
    [...'0123456789.,-'],
    range(0x370, 0x4ff),
    range(0x600, 0x6ff),
    range(0x900, 0x9ff),
    range(0x2000, 0x20bf),
    range(0x1f600, 0x1f64f),
    ['&amp;', '&quot;', '&lt;', '&gt;', '<skipped>', '-\n', '\ufeff', '\u3000', 'İ', 'Σ', '𐐀'],
  ];
  const piece = () => pick(pick(groups));
  const bases = Array.from({ length: lines }, () => Array.from({ length: random() * 60 }, piece));
  const vary = () => bases.map((base) => base.map((p) => (random() < 0.1 ? piece() : p)).join(''));
  return { outputs: vary(), references: [vary(), vary()] };
}

function checkSacrebleu() {
  const crowd = [0, 1, 2, 3].map((index) => dataLines(`eval/crowd4ref.test.en.${index}.gz`));
  // The four-reference set has no system output: its last reference, less every third word, is one.
  const shortened = crowd[3].map((line) => line.replace(/(\S+ \S+) \S+/g, '$1'));
  const cases = [
    { name: 'Four references', outputs: shortened, references: crowd },
    { name: 'Random Unicode', ...randomUnicode(1000) },
  ];
  const input = JSON.stringify(cases.map((each) => ({ ...each, settings: SETTINGS })));
  const expected: Measurement[][] = JSON.parse(python([PEER], { input }).stdout);
  cases.forEach(({ name, outputs, references }, index) => {
    const differences = SETTINGS.flatMap((settings, setting) => {
      const ours = measure(settings.metric, outputs, references, settings);
      const theirs = expected[index][setting];
      return [
        ours.score - theirs.score,
        ...ours.sentenceScores.map((score, line) => score - theirs.sentenceScores[line]),
      ];
    });
    const worst = Math.max(...differences.map(Math.abs));
    console.log(
      `${name}: ${differences.length} corpus and sentence scores in ${SETTINGS.length} settings, largest difference from sacreBLEU ${worst.toExponential(1)}`,
    );
    assert(worst < 0.01, `${name}: a score differs from sacreBLEU's.`);
  });
}

function timeCommands() {
  const folder = scratchFolder();
  const [output, reference] = ['output.txt', 'reference.txt'].map((name) => join(folder, name));
  // Distinct lines, since sacreBLEU caches its tokenizer. The output loses every fifth word.
  const lines = dataLines('mono/news.en.gz').slice(0, TIMED_SENTENCES);
  writeFileSync(reference, lines.map((line) => `${line}\n`).join(''));
  writeFileSync(
    output,
    lines.map((line) => `${line.replace(/((?:\S+ ){4})\S+ /g, '$1')}\n`).join(''),
  );
  const peerFlags = { bleu: ['bleu'], chrf: ['chrf'], 'chrf++': ['chrf', '-cw', '2'] };
  for (const [metric, flags] of Object.entries(peerFlags)) {
    const runs = Array.from({ length: REPEATS }, () => [
      yanta(['score', output, '--ref', reference, '--metrics', metric, '--json']),
      python(['-m', 'sacrebleu', reference, '-i', output, '-b', '-w', '4', '-m', ...flags]),
    ]);
    const [ours, theirs] = [0, 1].map((side) => median(runs.map((run) => run[side].seconds)));
    console.log(
      `${metric} on ${lines.length} sentences: Yanta ${ours.toFixed(2)} s, sacreBLEU ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(1)} times as fast`,
    );
    const { score } = JSON.parse(runs[0][0].stdout)[0].scores[metric];
    assert(Math.abs(score - Number(runs[0][1].stdout)) < 0.01, `The commands differ on ${metric}.`);
  }
}

export async function run() {
  checkWmt21();
  checkSacrebleu();
  timeCommands();
}
