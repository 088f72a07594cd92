/** Pairs shuffled documents by their content. With YANTA_SPLIT=dev it reads no test set. */
import { pairDocuments } from '#main/language/align/index';
import { seededRandom, shuffle } from '#main/language/random';
import { damage } from '../../support/alignment';
import { bibleChapters, linePairs, SPLIT, USUAL_DAMAGE } from '../alignment/cases';

const PAIRS = 200;
/** Of the documents beyond those, at most this many on each side come without their partner. */
const STRAYS = 20;

function measure(name: string, texts: [string, string][][], language: string) {
  const random = seededRandom(1);
  const strangers = linePairs('eval/flores200.dev', 'en', language);
  const documents = shuffle([...texts], random).map((pairs) =>
    damage(pairs, strangers, { ...USUAL_DAMAGE, gap: 0 }, random),
  );
  const [paired, rest] = [documents.slice(0, PAIRS), documents.slice(PAIRS, PAIRS + 2 * STRAYS)];
  const [sources, targets] = [0, 1].map((side) =>
    shuffle([...paired, ...rest.filter((_, at) => at % 2 === side)], random),
  );
  const start = performance.now();
  const { pairs } = pairDocuments({
    sources: sources.map(({ source }) => source),
    targets: targets.map(({ target }) => target),
  });
  const seconds = (performance.now() - start) / 1000;
  const right = pairs.filter(({ source, target }) => sources[source] === targets[target]).length;
  console.log(
    `${name}: ${right} of ${paired.length} pairs found, ${pairs.length - right} wrong, among ${rest.length} strays, in ${seconds.toFixed(1)} s`,
  );
  return right / paired.length;
}

export async function run() {
  const shares = [measure('Bible chapters, en-hi', bibleChapters(SPLIT), 'hi')];
  for (const language of ['ne', 'ckb']) {
    const lines = linePairs(`parallel/en-${language}/tico19.${SPLIT}`, 'en', language);
    const texts = Array.from({ length: lines.length / 10 }, (_, at) =>
      lines.slice(10 * at, 10 * at + 10),
    );
    shares.push(measure(`TICO-19 in runs of 10 sentences, en-${language}`, texts, language));
  }
  if (Math.min(...shares) < 0.98) throw new Error('Fewer than 98% of the pairs were found.');
}
