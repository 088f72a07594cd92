/** The whole `yanta import` command, search index included, and its peak memory. */
import { equal, ok } from 'node:assert/strict';
import { appendFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '#main/contract/counts';
import { escapeXml } from '#main/formats/xml';
import { dataLines, median, scratchFolder, yanta } from '../harness';
import { MEMORY_CAP_MB, watchedImport } from '../watched-import';

const SCALE = Number(process.env.YANTA_BENCH_SCALE ?? 1);
const PAIRS = 300_000 * SCALE;
const TMX_BYTES = 300e6 * SCALE;

function pairsOf(corpus: string, from: string, to: string) {
  const [sources, targets] = [from, to].map((side) =>
    dataLines(`parallel/${from}-${to}/${corpus}.train.${side}.gz`),
  );
  return (n: number) => [sources[n % sources.length], targets[n % targets.length]];
}

/** Gives a project that holds the corpus. */
function measure(label: string, files: string[], pairs: number, to: string, repeats = 3) {
  const runs = Array.from({ length: repeats }, () => watchedImport(files, to));
  for (const { stdout, stderr } of runs) equal(stdout && JSON.parse(stdout).size, pairs, stderr);
  for (const { folder } of runs.slice(1)) rmSync(folder, { recursive: true });
  const rates = runs.map(({ seconds }) => pairs / seconds).sort((a, b) => a - b);
  const peak = Math.max(...runs.map(({ peakMb }) => peakMb));
  const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
  console.log(
    `${label}: ${formatCount(pairs)} pairs, ${megabytes.toFixed(0)} MB, ${formatCount(median(rates))} pairs/s ` +
      `(${rates.map(formatCount).join(', ')}), worker's peak ${peak} MB`,
  );
  ok(peak <= MEMORY_CAP_MB, `${label} took over ${MEMORY_CAP_MB} MB.`);
  return runs[0].folder;
}

function measureLines(folder: string, corpus: string, to: string, count: number) {
  const pair = pairsOf(corpus, 'en', to);
  const files = ['en', to].map((language, side) => {
    const path = join(folder, `${corpus}.${language}`);
    writeFileSync(path, Array.from({ length: count }, (_, n) => `${pair(n)[side]}\n`).join(''));
    return path;
  });
  return measure(`en-${to} ${corpus}, line-aligned`, files, count, to);
}

function writeLargeTmx(path: string) {
  const pair = pairsOf('bible', 'en', 'hi');
  let units = 0;
  writeFileSync(
    path,
    '<?xml version="1.0"?>\n<tmx version="1.4"><header srclang="en-US"/><body>\n',
  );
  while (statSync(path).size < TMX_BYTES) {
    const batch = Array.from({ length: 2000 }, () => {
      const [en, hi] = pair(units++).map(escapeXml);
      const tag = units % 10 === 0 ? '<ph x="1">&lt;img/&gt;</ph>' : '';
      return `<tu tuid="${units}">\n <tuv xml:lang="en-US"><seg>${en}${tag}</seg></tuv>\n <tuv xml:lang="hi-IN"><seg>${hi}${tag}</seg></tuv>\n</tu>\n`;
    });
    appendFileSync(path, batch.join(''));
  }
  appendFileSync(path, '</body></tmx>\n');
  return units;
}

export async function run() {
  const folder = scratchFolder();
  rmSync(measureLines(folder, 'software', 'ne', PAIRS), { recursive: true });
  rmSync(measureLines(folder, 'bible', 'hi', PAIRS), { recursive: true });
  const project = measureLines(folder, 'multi30k', 'de', PAIRS);
  for (const extension of ['tsv', 'jsonl', 'csv', 'xlsx', 'tmx']) {
    const path = join(folder, `multi30k.${extension}`);
    yanta(['export', 'c', path], { cwd: project });
    rmSync(measure(`en-de multi30k, ${extension}`, [path], PAIRS, 'de'), { recursive: true });
  }
  const large = join(folder, 'large.tmx');
  measure('en-hi bible, large TMX', [large], writeLargeTmx(large), 'hi', 1);
}
