/** `yanta score` beside published scores, and beside the sacreBLEU command for speed. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataLines, dataPath, median, python, scratchFolder, yanta } from '../harness';
import { kurdishMt, mlqe, wmt21, type System } from '../scoring/systems';

const TIMED_SENTENCES = 10_000;
const REPEATS = 3;
/** How many times as fast Yanta must be. */
const GOALS = { bleu: 3, chrf: 3, ter: 10 };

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

function checkKurdishMt() {
  for (const line of dataLines('systems/kurdishmt/scores.tsv')) {
    const [, name, published] = /^(\S+)\tBLEU = ([\d.]+)/.exec(line)!;
    const [output, reference] = [name, name.replace('hyp', 'ref')].map((file) =>
      dataPath(`systems/kurdishmt/${file}.gz`),
    );
    const { stdout } = yanta([
      'score',
      output,
      '--ref',
      reference,
      '--metrics',
      'bleu',
      '--tokenize',
      'none',
      '--json',
    ]);
    const { score } = JSON.parse(stdout)[0].scores.bleu;
    console.log(`KurdishMT ${name}: BLEU ${score.toFixed(3)}, published ${published}`);
    // To the published two decimals. The paper's English references were split a little otherwise.
    const hundredths = Math.round(100 * score) - Math.round(100 * Number(published));
    assert(Math.abs(hundredths) <= 1, `${name} is not reproduced.`);
  }
}

/** Gives the metrics that miss their goal. */
function race(text: string, systems: System[], metrics: (keyof typeof GOALS)[]) {
  const folder = scratchFolder();
  const sides = [
    systems.flatMap((each) => each.outputs),
    systems.flatMap((each) => each.references[0]),
  ];
  const [output, reference] = sides.map((lines, side) => {
    assert(lines.length >= TIMED_SENTENCES);
    const path = join(folder, `${side}.txt`);
    writeFileSync(path, `${lines.slice(0, TIMED_SENTENCES).join('\n')}\n`);
    return path;
  });
  return metrics.filter((metric) => {
    const goal = GOALS[metric];
    const ourRuns = Array.from({ length: REPEATS }, () =>
      yanta(['score', output, '--ref', reference, '--metrics', metric, '--json']),
    );
    // Its TER takes so long that one run is steady.
    const theirRuns = Array.from({ length: metric === 'ter' ? 1 : REPEATS }, () =>
      python(['-m', 'sacrebleu', reference, '-i', output, '-b', '-w', '4', '-m', metric]),
    );
    const [ours, theirs] = [ourRuns, theirRuns].map((runs) =>
      median(runs.map(({ seconds }) => seconds)),
    );
    console.log(
      `${metric}, ${text}: Yanta ${ours.toFixed(2)} s, sacreBLEU ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(1)} times as fast (goal ${goal})`,
    );
    const { score } = JSON.parse(ourRuns[0].stdout)[0].scores[metric];
    assert(
      Math.abs(score - Number(theirRuns[0].stdout)) < 0.01,
      `The commands differ on ${metric}.`,
    );
    return theirs / ours < goal;
  });
}

export async function run() {
  checkWmt21();
  checkKurdishMt();
  console.log(`Whole commands on ${TIMED_SENTENCES} real outputs`);
  const slow = [
    ...race(
      'WMT21 and MLQE-PE',
      [...wmt21('bn-hi'), ...wmt21('hi-bn'), mlqe()],
      ['bleu', 'chrf', 'ter'],
    ),
    ...race('Tanzil and MLQE-PE in English', [kurdishMt('tanzil', 'en'), mlqe()], ['bleu', 'chrf']),
  ];
  assert(slow.length === 0, `Short of the goal: ${slow.join(', ')}.`);
}
