/** Rule-based cleaning beside OpusFilter with the same rules. */
import { fileURLToPath } from 'node:url';
import { formatCount } from '#main/contract/counts';
import { median, python } from '../harness';
import { benchProject, spoiledCorpus } from '../spoiled';

const PEER = fileURLToPath(new URL('../peers/opusfilter_rules.py', import.meta.url));
const RULES = 'duplicate,empty,length,ratio,script,markup,placeholders,numbers,copy';
const REPEATS = 3;
const CASES = [
  { name: 'en-hi Bible', script: 'Devanagari', size: 50_000 },
  { name: 'Multi30k', script: 'Latin', size: 100_000 },
] as const;

export async function run() {
  for (const { name, script, size } of CASES) {
    const { to, pairs } = spoiledCorpus(name);
    // Each repeat of the corpus gets a word of its own, so that it is not dropped as a duplicate.
    const repeated = Array.from({ length: size }, (_, at) => {
      const { source, target } = pairs[at % pairs.length];
      return { source: `${'a'.repeat(1 + at / pairs.length)} ${source}`, target };
    });
    // The two take turns, so that a slow minute of the machine falls on both.
    const runs = Array.from({ length: REPEATS }, () => {
      const project = benchProject(to);
      const files = project.add('corpus', repeated);
      const ours = project.run('clean', 'corpus', '--rules', RULES, '--json');
      const [seconds, kept] = python([PEER, project.folder, ...files, script]).stdout.split(' ');
      return { ours, peer: { seconds: Number(seconds), kept: Number(kept) } };
    });
    const rate = (seconds: number[]) => `${formatCount(size / median(seconds))} pairs/s`;
    const ratios = runs.map(({ ours, peer }) => peer.seconds / ours.seconds);
    const [{ ours, peer }] = runs;
    console.log(
      `${name}, ${size} pairs, the median of ${REPEATS}: ${median(ratios).toFixed(1)} times as fast (${ratios.map((ratio) => ratio.toFixed(1)).join(', ')})
  Yanta, with its start: ${rate(runs.map(({ ours }) => ours.seconds))}, keeps ${JSON.parse(ours.stdout).kept}
  OpusFilter, without its start: ${rate(runs.map(({ peer }) => peer.seconds))}, keeps ${peer.kept}`,
    );
  }
}
