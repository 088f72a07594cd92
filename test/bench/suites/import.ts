/** The whole `yanta import` command, search index included, and its peak memory. */
import { equal, ok } from 'node:assert/strict';
import { appendFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '#main/contract/counts';
import { escapeXml } from '#main/formats/xml';
import { dataLines, scratchFolder, yanta } from '../harness';
import { MEMORY_CAP_MB, watchedImport } from '../watched-import';

const LINE_ALIGNED = [
  ['software', 'ne', 1_000_000],
  ['multi30k', 'de', 1_000_000],
  ['bible', 'hi', 500_000],
] as const;
const PAIRS = 300_000;
const TMX_BYTES = 300e6;

function pairsOf(corpus: string, from: string, to: string) {
  const [sources, targets] = [from, to].map((side) =>
    dataLines(`parallel/${from}-${to}/${corpus}.train.${side}.gz`),
  );
  return (n: number) => [sources[n % sources.length], targets[n % targets.length]];
}

function measure(label: string, files: string[], pairs: number, to: string) {
  const { folder, stdout, stderr, seconds, peakMb } = watchedImport(files, to);
  rmSync(folder, { recursive: true });
  equal(stdout && JSON.parse(stdout).size, pairs, stderr);
  const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
  console.log(
    `${label}: ${formatCount(pairs)} pairs, ${megabytes.toFixed(0)} MB, ${formatCount(pairs / seconds)} pairs/s, peak ${peakMb} MB`,
  );
  ok(peakMb <= MEMORY_CAP_MB, `${label} took over ${MEMORY_CAP_MB} MB.`);
}

function writeLines(folder: string, corpus: string, to: string, count: number) {
  const pair = pairsOf(corpus, 'en', to);
  return ['en', to].map((language, side) => {
    const path = join(folder, `${corpus}.${language}`);
    writeFileSync(path, Array.from({ length: count }, (_, n) => `${pair(n)[side]}\n`).join(''));
    return path;
  });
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
  for (const [corpus, to, count] of LINE_ALIGNED) {
    measure(`en-${to} ${corpus}, line-aligned`, writeLines(folder, corpus, to, count), count, to);
  }
  const project = join(folder, 'project');
  yanta(['new', project, '--from', 'en', '--to', 'de']);
  yanta(['import', ...writeLines(folder, 'multi30k', 'de', PAIRS), '--name', 'c'], {
    cwd: project,
  });
  for (const extension of ['tsv', 'jsonl', 'csv', 'xlsx', 'tmx']) {
    const path = join(folder, `multi30k.${extension}`);
    yanta(['export', 'c', path], { cwd: project });
    measure(`en-de multi30k, ${extension}`, [path], PAIRS, 'de');
  }
  const large = join(folder, 'large.tmx');
  measure('en-hi bible, large TMX', [large], writeLargeTmx(large), 'hi');
}
