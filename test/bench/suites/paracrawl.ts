/** Ranks ParaCrawl's human-labelled samples by adequacy, beside the Bicleaner scores they carry. */
import type { PairRow } from '#main/contract/corpus';
import { dataLines } from '../harness';
import { benchProject, dataPairs } from '../spoiled';

const COLUMNS = { v3: { bicleaner: 6, label: 7 }, v7: { bicleaner: 4, label: 5 } };
const OTHER_CORPUS = { de: 'en-de/multi30k.train', fi: 'en-fi/tatoeba.train' };

/** The chance that a valid or free translation outscores a misaligned or wrong-language pair. */
function rocAuc(scores: number[], labels: string[]) {
  const [good, bad] = [/^[VF]$/, /^[AL]$/].map((kind) =>
    scores.filter((_, at) => kind.test(labels[at])),
  );
  let wins = 0;
  for (const one of good) for (const other of bad) wins += (Math.sign(one - other) + 1) / 2;
  return wins / (good.length * bad.length);
}

export async function run() {
  for (const [version, columns] of Object.entries(COLUMNS)) {
    for (const [to, other] of Object.entries(OTHER_CORPUS)) {
      const rows = dataLines(`noisy/paracrawl-${version}.en-${to}.tsv.gz`).map((line) =>
        line.split('\t'),
      );
      const labels = rows.map((row) => row[columns.label].trim());
      const project = benchProject(to);
      const adequacy = () => {
        project.run('clean', 'crawl');
        const flags = ['--corpus', 'crawl', '--score', 'adequacy', '--limit', '9999', '--json'];
        const found: PairRow[] = JSON.parse(project.run('search', '', ...flags).stdout).pairs;
        if (found.length !== rows.length) throw new Error('Some pairs have no score.');
        found.sort((one, other) => one.position - other.position);
        return rocAuc(
          found.map(({ score }) => Number(score)),
          labels,
        ).toFixed(3);
      };
      project.add(
        'crawl',
        rows.map((row) => ({ source: row[2], target: row[3] })),
      );
      const alone = adequacy();
      project.add('other', dataPairs(other, to));
      const bicleaner = rows.map((row) => Number(row[columns.bicleaner]));
      console.log(
        `${version} en-${to}: ROC AUC ${adequacy()} with ${other} in the project, ${alone} alone; Bicleaner ${rocAuc(bicleaner, labels).toFixed(3)}`,
      );
    }
  }
}
