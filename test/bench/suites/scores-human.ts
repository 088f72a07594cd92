/** How the metrics agree with people, and whether AM-FM tells real output from spoiled output. */
import assert from 'node:assert/strict';
import { METRIC_LABELS, metricName } from '#main/contract/metrics';
import { wordNetFor } from '#main/features/evaluation/english';
import { learnAmFm, measure } from '#main/language/metrics/index';
import { seededRandom, shuffle } from '#main/language/random';
import { dataLines, python } from '../harness';
import { kurdishMt, mlqe, wmt21, type System } from '../scoring/systems';

const CORRELATE = `
import json, sys
from scipy import stats
human, columns = json.load(sys.stdin)
print(json.dumps([[f(each, human)[0] for f in (stats.pearsonr, stats.spearmanr, stats.kendalltau)] for each in columns]))`;

async function knowledgeOf({ language, references }: System, corpus: string) {
  const text = dataLines(`parallel/${corpus}.train.${language}.gz`);
  return {
    wordNet: await wordNetFor(language),
    amfm: await learnAmFm([text], 'file', references[0]),
  };
}
type Knowledge = Awaited<ReturnType<typeof knowledgeOf>>;

function spoil({ name, outputs, references }: System, knowledge: Knowledge) {
  const random = seededRandom(1);
  const [real, ...spoiled] = [
    outputs,
    outputs.map((line) => shuffle(line.split(' '), random).join(' ')),
    shuffle([...outputs], random),
  ].map((lines) => measure('amfm', lines, references, {}, knowledge));
  const [shuffled, wrong] = spoiled.map(({ score, sentenceScores }) => {
    assert(real.score > score, `AM-FM prefers spoiled output of ${name}.`);
    const wins = sentenceScores.filter((each, at) => each < real.sentenceScores[at]).length;
    return `${score.toFixed(1)} (lower in ${((100 * wins) / outputs.length).toFixed(0)}% of sentences)`;
  });
  console.log(
    `AM-FM of ${name}: real ${real.score.toFixed(1)}, shuffled words ${shuffled}, wrong sentences ${wrong}`,
  );
}

function correlate(
  title: string,
  human: number[],
  scoresBy: (metric: (typeof metricName.options)[0]) => number[],
) {
  const input = JSON.stringify([human, metricName.options.map(scoresBy)]);
  const rows: number[][] = JSON.parse(python(['-c', CORRELATE], { input }).stdout);
  console.log(`${title}: Pearson, Spearman, Kendall`);
  metricName.options.forEach((metric, at) =>
    console.log(
      `  ${METRIC_LABELS[metric].padEnd(7)} ${rows[at].map((each) => each.toFixed(3).padStart(7)).join('')}`,
    ),
  );
}

export async function run() {
  const nepali = mlqe();
  const english = await knowledgeOf(nepali, 'en-ne/mlqe-pe');
  const rated = dataLines('systems/mlqe-pe.ne-en/test.human-scores.tsv.gz').map((line) =>
    line.split('\t'),
  );
  const human = rated.slice(1).map((row) => Number(row[rated[0].indexOf('z_mean')]));
  assert(human.length === nepali.outputs.length && human.every(Number.isFinite));
  correlate(
    `MLQE-PE ne-en, ${human.length} sentences against mean human z-scores`,
    human,
    (metric) => measure(metric, nepali.outputs, nepali.references, {}, english).sentenceScores,
  );
  spoil(nepali, english);

  for (const pair of ['bn-hi', 'hi-bn']) {
    const systems = wmt21(pair);
    const knowledge = await knowledgeOf(systems[0], 'bn-hi/bible');
    const ranking = dataLines(`systems/wmt21.${pair}/human-ranking.txt`).map((line) =>
      line.split(' '),
    );
    const z = systems.map(({ name }) =>
      Number(ranking.find((row) => name.includes(`.${row[5]}.`))?.[1]),
    );
    assert(z.every(Number.isFinite));
    correlate(`WMT21 ${pair}, ${z.length} systems against human z-scores`, z, (metric) =>
      systems.map(
        ({ outputs, references }) => measure(metric, outputs, references, {}, knowledge).score,
      ),
    );
    spoil(systems.at(-1)!, knowledge);
  }
  const sorani = kurdishMt('kurdnet', 'ckb');
  spoil(sorani, await knowledgeOf(sorani, 'en-ckb/kurdnet'));
}
