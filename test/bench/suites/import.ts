/** The whole `yanta import` command, search index included, and its peak memory. */
import { equal } from 'node:assert/strict';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { escapeXml } from '#main/formats/xml';
import { dataLines, scratchFolder, yanta } from '../harness';

const SCALE = Number(process.env.YANTA_BENCH_SCALE ?? 1);
const PAIRS = 500_000 * SCALE;
const TMX_BYTES = 300e6 * SCALE;
const MEMORY_CAP_MB = 500;

/** Loaded into the command and its worker. The worker is killed, so it cannot report at exit. */
const WATCHER = `setInterval(() => require('fs').writeFileSync(
  __dirname + '/' + process.pid + '.peak', String(process.resourceUsage().maxRSS)), 100).unref();`;

function pairsOf(corpus: string, from: string, to: string) {
  const [sources, targets] = [from, to].map((side) =>
    dataLines(`parallel/${from}-${to}/${corpus}.train.${side}.gz`),
  );
  return (n: number) => [sources[n % sources.length], targets[n % targets.length]];
}

function measure(label: string, files: string[], pairs: number, to: string) {
  const folder = `${files[0]}.project`;
  yanta(['new', folder, '--from', 'en', '--to', to]);
  writeFileSync(join(folder, 'watcher.cjs'), WATCHER);
  const { NODE_OPTIONS = '' } = process.env;
  process.env.NODE_OPTIONS = `--require ${JSON.stringify(join(folder, 'watcher.cjs'))}`;
  const { stdout, seconds } = yanta(['import', ...files, '--name', 'c', '--json'], { cwd: folder });
  process.env.NODE_OPTIONS = NODE_OPTIONS;
  equal(JSON.parse(stdout).size, pairs);
  const peaks = readdirSync(folder).filter((name) => name.endsWith('.peak'));
  const peak =
    Math.max(...peaks.map((name) => Number(readFileSync(join(folder, name), 'utf8')))) / 1024;
  const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
  console.log(
    `${label}: ${pairs.toLocaleString('en')} pairs, ${megabytes.toFixed(0)} MB, ${seconds.toFixed(1)} s, ` +
      `${Math.round(pairs / seconds).toLocaleString('en')} pairs/s, worker's peak ${peak.toFixed(0)} MB`,
  );
  if (peak > MEMORY_CAP_MB) throw new Error(`${label} took over ${MEMORY_CAP_MB} MB.`);
  return folder;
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
  rmSync(measureLines(folder, 'bible', 'hi', PAIRS / 2), { recursive: true });
  const project = measureLines(folder, 'multi30k', 'de', PAIRS);
  for (const extension of ['tsv', 'jsonl', 'csv', 'xlsx', 'tmx']) {
    const path = join(folder, `multi30k.${extension}`);
    yanta(['export', 'c', path], { cwd: project });
    rmSync(measure(`en-de multi30k, ${extension}`, [path], PAIRS, 'de'), { recursive: true });
  }
  const large = join(folder, 'large.tmx');
  measure('en-hi bible, large TMX', [large], writeLargeTmx(large), 'hi');
}
