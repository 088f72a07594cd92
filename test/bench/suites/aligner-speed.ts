/** The aligner's time and memory on the Bible in English and Hindi, beside Gale-Church in Rust. */
import { fileURLToPath } from 'node:url';
import { damagedBible } from '../alignment/cases';
import { galeChurch } from '../alignment/peer';
import { timed } from '../harness';

const SCALE = fileURLToPath(new URL('../alignment/scale.ts', import.meta.url));
const LIMITS = { seconds: 20, megabytes: 500, longestDelay: 100 };
/** The peer's memory grows with the square of the length. */
const LONGEST_FOR_PEER = 10_000;

export async function run() {
  for (const size of [3000, 10_000, 30_000]) {
    const found = JSON.parse(
      timed(process.execPath, ['--import', 'tsx', SCALE, String(size)]).stdout,
    );
    const describe = ({ seconds, megabytes, f1 }: typeof found) =>
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB, F1 ${f1.toFixed(3)}`;
    console.log(
      `${found.sentences} sentences: ${describe(found)}; an edit realigns in ${found.usualDelay.toFixed(0)} ms, at most ${found.longestDelay.toFixed(0)}`,
    );
    if (size <= LONGEST_FOR_PEER)
      console.log(`  galechurch: ${describe(galeChurch([damagedBible(size)]))}`);
    for (const [name, limit] of Object.entries(LIMITS)) {
      if (found[name] > limit) throw new Error(`${name} is over its limit of ${limit}.`);
    }
  }
}
