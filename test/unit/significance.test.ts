import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeTest, type MetricName } from '#main/contract/metrics';
import { confidenceInterval, measure, pairedTest, resample } from '#main/language/metrics/index';
import { seededRandom } from '#main/language/random';

function resampled(metric: MetricName, outputs: string[], references: string[]) {
  const measured = measure(metric, outputs, [references]);
  return { score: measured.score, resamples: resample(measured) };
}

const REFERENCE = 'one two three four five six seven eight nine ten';

/** Gets each word wrong by this chance. */
function system(metric: MetricName, size: number, chance: number, seed: number) {
  const random = seededRandom(seed);
  const references = Array<string>(size).fill(REFERENCE);
  const outputs = references.map((line) =>
    line.replace(/\w+/g, (word) => (random() < chance ? 'x' : word)),
  );
  return resampled(metric, outputs, references);
}

test('a system is never different from itself', () => {
  const line = fc.array(fc.constantFrom('a', 'b', 'c', 'd')).map((words) => words.join(' '));
  const metric = fc.constantFrom('bleu', 'chrf', 'chrf++', 'ter', 'meteor', 'ribes');
  fc.assert(
    fc.property(metric, fc.array(fc.tuple(line, line), { minLength: 20 }), (name, pairs) => {
      const [a, b] = [0, 1].map(() =>
        resampled(
          name,
          pairs.map((pair) => pair[0]),
          pairs.map((pair) => pair[1]),
        ),
      );
      expect(pairedTest(name, a, b, pairs.length)).toEqual({
        difference: 0,
        interval: [0, 0],
        p: 1,
        verdict: 'same',
      });
    }),
    { numRuns: 30 },
  );
});

test.each(['bleu', 'ter'] as const)('%s tells the better system, either way round', (metric) => {
  const [good, poor] = [system(metric, 200, 0.2, 1), system(metric, 200, 0.3, 2)];
  expect(describeTest(pairedTest(metric, good, poor, 200), 'B', 200)).toBe(
    'clearly better than B on 200 sentences',
  );
  expect(pairedTest(metric, poor, good, 200)).toMatchObject({ verdict: 'worse', p: 1 / 1001 });
});

test('a handful of sentences settles nothing', () => {
  const result = pairedTest('bleu', system('bleu', 3, 0, 1), system('bleu', 3, 0.9, 2), 3);
  expect(describeTest(result, 'B', 3)).toBe(
    'no clear difference from B on 3 sentences, which are too few to tell',
  );
});

test('an interval is as wide as the binomial distribution says', () => {
  const { score, resamples } = system('ter', 400, 0.2, 1);
  const [low, high] = confidenceInterval(resamples);
  const margin = 1.96 * Math.sqrt((score * (100 - score)) / 4000);
  expect((score - low) / margin).toBeCloseTo(1, 0.5);
  expect((high - score) / margin).toBeCloseTo(1, 0.5);
});

test('systems that differ by chance are seldom called different', () => {
  const systems = Array.from({ length: 200 }, (_, seed) => system('ter', 50, 0.3, seed));
  const alarms = systems
    .slice(1)
    .filter((each, at) => pairedTest('ter', each, systems[at], 50).verdict !== 'same');
  expect(alarms.length).toBeLessThan(20);
});
