import type { Comparison, Evaluation, Leaderboard, Standing } from '#main/contract/evaluation';
import { rankSystems } from '#main/contract/evaluation-tables';
import { metricName, type MetricName } from '#main/contract/metrics';
import { pairedTest, type Resampled } from '#main/language/metrics/index';
import type { Store } from '#main/store/store';
import { byId, evaluationsOn, getTestSet, readResamples } from './records';

/** Ranks systems, and tests each against the baseline in every metric. */
export async function readLeaderboard(store: Store, comparison: Comparison): Promise<Leaderboard> {
  const { testSetId, metric, systems } = comparison;
  const testSet = await getTestSet(store, testSetId);
  const all = await evaluationsOn(store, testSetId);
  const ranked = rankSystems(systems?.map((id) => byId(all, id)) ?? all, metric);
  const baseline = byId(all, comparison.baseline ?? ranked[0].id);
  if (!ranked.includes(baseline)) {
    return readLeaderboard(store, { ...comparison, systems: [...(systems ?? []), baseline.id] });
  }

  const ids = ranked.map(({ id }) => id);
  const resamplesOf = await readResamples(store, ids);
  const resampled = ({ id, scores }: Evaluation, name: MetricName): Resampled => ({
    score: scores[name]?.score ?? 0,
    resamples: resamplesOf(id, name),
  });
  const standings = ranked.map((evaluation): Standing => ({ ...evaluation, tests: {} }));
  for (const name of metricName.options) {
    const base = resampled(baseline, name);
    for (const standing of standings) {
      if (standing.id === baseline.id) continue;
      standing.tests[name] = pairedTest(name, resampled(standing, name), base, testSet.size);
    }
  }
  return { testSet, metric, baseline, standings };
}
