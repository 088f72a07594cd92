/** Paired bootstrap tests beside sacreBLEU's, and how often they see a difference that is not there. */
import assert from 'node:assert/strict';
import type { MetricName } from '#main/contract/metrics';
import { confidenceInterval, measure, pairedTest, resample } from '#main/language/metrics/index';
import { seededRandom } from '#main/language/random';
import { askPeer, wmt21 } from '../scoring/systems';

export const long = true;

const METRICS = ['bleu', 'chrf', 'ter'] as const;
const RESAMPLES = 1000;
const NULL_TRIALS = 1000;

function resampled(metric: MetricName, outputs: string[], references: string[][]) {
  const measured = measure(metric, outputs, references);
  return { score: measured.score, resamples: resample(measured) };
}

function checkSacrebleu() {
  // A baseline from the middle of the ranking, so that many of the p-values are not tiny.
  const systems = wmt21('bn-hi').sort(
    (a, b) => Number(b.name.includes('UEdin')) - Number(a.name.includes('UEdin')),
  );
  const [{ references, outputs }] = systems;
  const request = { systems: systems.map((each) => each.outputs), references, metrics: METRICS };
  const theirs = askPeer<[p: number, margin: number][][]>('sacrebleu_bootstrap.py', request);
  const gaps = METRICS.flatMap((metric, column) => {
    const [baseline, ...others] = systems.map((each) =>
      resampled(metric, each.outputs, references),
    );
    return others.map((own, row) => {
      const [peer, margin] = theirs[column][row];
      const { p } = pairedTest(metric, own, baseline, outputs.length);
      const mean = (p + peer) / 2;
      const [low, high] = confidenceInterval(own.resamples);
      return {
        p: Math.abs(p - peer),
        errors: Math.abs(p - peer) / Math.sqrt((2 * mean * (1 - mean)) / RESAMPLES),
        margin: Math.abs((high - low) / 2 - margin),
      };
    });
  });
  const most = (key: keyof (typeof gaps)[0]) => Math.max(...gaps.map((gap) => gap[key]));
  console.log(
    `${gaps.length} tests beside sacreBLEU's: p differs by at most ${most('p').toFixed(3)}, or ${most('errors').toFixed(1)} standard errors; an interval's margin by at most ${most('margin').toFixed(2)}`,
  );
  assert(most('errors') < 3.5, 'A p-value differs by more than sampling error.');
}

/** Deals each sentence's two outputs at random to two systems, which so differ only by chance. */
function countFalseAlarms() {
  const [first, second] = wmt21('bn-hi');
  const { references } = first;
  const random = seededRandom(1);
  const tests = Array.from({ length: NULL_TRIALS }, () => {
    const dealt = first.outputs.map((line, at) =>
      random() < 0.5 ? [line, second.outputs[at]] : [second.outputs[at], line],
    );
    const [a, b] = [0, 1].map((side) =>
      resampled(
        'bleu',
        dealt.map((pair) => pair[side]),
        references,
      ),
    );
    return pairedTest('bleu', a, b, dealt.length);
  });
  const alarms = tests.filter(({ verdict }) => verdict !== 'same').length;
  const byP = tests.filter(({ p }) => p < 0.05).length;
  console.log(
    `${NULL_TRIALS} pairs that differ by chance: ${alarms} called different; p < 0.05 alone would call ${byP}`,
  );
  assert(alarms < 0.075 * NULL_TRIALS, 'Too many false alarms.');
}

export async function run() {
  checkSacrebleu();
  countFalseAlarms();
}
