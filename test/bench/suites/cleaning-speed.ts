/** Rule-based cleaning beside OpusFilter with the same rules, and then with every rule. */
import { fileURLToPath } from 'node:url';
import { python } from '../harness';
import { benchProject, spoiledCorpus } from '../spoiled';

const PEER = fileURLToPath(new URL('../peers/opusfilter_rules.py', import.meta.url));
const RULES = 'duplicate,empty,length,ratio,script,markup,placeholders,numbers,copy';
const CASES = [
  { name: 'en-hi Bible', script: 'Devanagari', size: 150_000 },
  { name: 'Multi30k', script: 'Latin', size: 300_000 },
] as const;

export async function run() {
  for (const { name, script, size } of CASES) {
    const { to, pairs } = spoiledCorpus(name);
    // Each repeat of the corpus gets a word of its own, so that it is not dropped as a duplicate.
    const repeated = Array.from({ length: size }, (_, at) => {
      const { source, target } = pairs[at % pairs.length];
      return { source: `${'a'.repeat(1 + at / pairs.length)} ${source}`, target };
    });
    const project = benchProject(to);
    const files = project.add('corpus', repeated);
    const rate = (seconds: number) => `${Math.round(size / seconds)} pairs/s`;
    const ours = project.run('clean', 'corpus', '--rules', RULES, '--json');
    const peer = python([PEER, project.folder, ...files, script]);
    const [seconds, kept] = peer.stdout.split(' ').map(Number);
    console.log(
      `${name}, ${size} pairs: Yanta ${rate(ours.seconds)} with its start, keeps ${JSON.parse(ours.stdout).kept}; ` +
        `OpusFilter ${rate(seconds)} without its start, keeps ${kept}; ${(seconds / ours.seconds).toFixed(1)} times as fast`,
    );
    console.log(`  every rule, with learning: ${rate(project.run('clean', 'corpus').seconds)}`);
  }
}
