import { fileURLToPath } from 'node:url';
import type { Pairing } from '#main/language/align/index';
import { strictScores, type Case } from '../../support/alignment';
import { python } from '../harness';

const SCRIPT = fileURLToPath(new URL('../peers/gale_church.py', import.meta.url));

/** Needs `pip install galechurch`. The time is that of aligning alone. */
export function galeChurch(cases: Case[]) {
  const { stdout } = python([SCRIPT], { input: JSON.stringify(cases) });
  const found: { links: Pairing[][]; seconds: number; megabytes: number } = JSON.parse(stdout);
  const scores = strictScores(cases.map(({ gold }, at) => ({ gold, links: found.links[at] })));
  return { ...scores, seconds: found.seconds, megabytes: found.megabytes };
}
