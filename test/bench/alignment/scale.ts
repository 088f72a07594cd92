/** Aligns one long pair of texts in a process of its own, so that its peak memory can be read. */
import { Aligner, isMatched, type Pairing } from '#main/language/align/index';
import { strictScores } from '../../support/alignment';
import { median } from '../harness';
import { damagedBible } from './cases';

const { source, target, gold } = damagedBible(Number(process.argv[2]));

const [start, cpuStart] = [performance.now(), process.cpuUsage()];
const aligner = new Aligner({ source, target });
const { links } = aligner.align();
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage(cpuStart);
const megabytes = process.resourceUsage().maxRSS / 1024;
const { f1 } = strictScores([{ gold, links }]);

// Edits in turn: a sentence is reworded, a link is rejected, and a link is shifted and confirmed.
const constraints = { anchors: [] as Pairing[], rejected: [] as Pairing[] };
let at = 0;
const delays = Array.from({ length: 60 }, (_, edit) => {
  const from = Math.max(at + 10, Math.floor(((edit + 0.5) / 60) * links.length));
  at = links.findIndex((link, at) => at >= from && isMatched(link) && isMatched(links[at + 1]));
  let changed: Pairing = links[at];
  const editStart = performance.now();
  if (edit % 3 === 0) aligner.replace('source', changed.source[0], 1, ['And so it was written.']);
  else if (edit % 3 === 1) constraints.rejected.push(changed);
  else
    constraints.anchors.push((changed = { source: changed.source, target: links[at + 1].target }));
  const splice = aligner.realign(links, changed, constraints);
  links.splice(splice.start, splice.count, ...splice.links);
  return performance.now() - editStart;
});

console.log(
  JSON.stringify({
    sentences: `${source.length} and ${target.length}`,
    seconds,
    cpuSeconds: (user + system) / 1e6,
    megabytes,
    f1,
    usualDelay: median(delays),
    longestDelay: Math.max(...delays),
  }),
);
