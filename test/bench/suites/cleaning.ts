/** Spoils a fifth of three clean corpora, and counts what `yanta clean` catches and what it loses. */
import type { PairRow } from '#main/contract/corpus';
import { FAULTS, type SpoiledPair } from '../../support/spoil';
import { benchProject, CORPORA, spoiledCorpus } from '../spoiled';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function measure(name: keyof typeof CORPORA, size: number, share: number) {
  const { to, pairs } = spoiledCorpus(name, size, share);
  const project = benchProject(to);
  project.add('spoiled', pairs);
  const { seconds } = project.run('clean', 'spoiled');
  const found = project.run('search', '', '--verdict', 'dropped', '--limit', '999999', '--json');
  const rows: PairRow[] = JSON.parse(found.stdout).pairs;
  const rules = new Map(rows.map(({ position, rule }) => [pairs[position], rule]));
  const dropped = (some: SpoiledPair[], rule = /./) =>
    some.filter((pair) => rule.test(rules.get(pair) ?? '')).length / some.length;
  const good = pairs.filter(({ fault }) => !fault);
  const caught = dropped(pairs.filter(({ fault }) => fault));
  const lost = `lost ${percent(dropped(good))} (${percent(dropped(good, /^duplicate/))} exact and ${percent(dropped(good, /^near/))} near duplicates)`;
  if (share === 0) return console.log(`${name}, ${pairs.length} pairs, unspoiled: ${lost}`);
  const byFault = FAULTS.map(
    (fault) => `${fault} ${percent(dropped(pairs.filter((pair) => pair.fault === fault)))}`,
  );
  console.log(
    `${name}, ${pairs.length} pairs: caught ${percent(caught)}, ${lost}, ${seconds.toFixed(1)} s\n  ${byFault.join(', ')}`,
  );
  if (size === Infinity && (caught < 0.9 || dropped(good) > 0.04)) {
    throw new Error(`${name} misses the aim of 90% caught and at most 4% lost.`);
  }
}

export async function run() {
  for (const name of Object.keys(CORPORA) as (keyof typeof CORPORA)[]) {
    measure(name, 2000, 0.2);
    measure(name, 2000, 0);
    measure(name, Infinity, 0.2);
  }
}
