import type { Cause } from '#main/contract/causes';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { Model } from '#main/contract/training';
import { pairIds, readPage, readPairsToCopy, searchProject } from '#main/features/corpus/index';
import { readHeldOutSentences } from '#main/features/splits/index';
import { orient } from '#main/features/training/index';
import { foldHash } from '#main/language/fold';
import type { Clue, Lesson } from '#main/language/links/index';
import type { Store } from '#main/store/store';
import { corporaOf } from '../corpora';

/** How many pairs of a corpus, found by their words alone, are linked and judged. */
const CANDIDATES = 400;
/** The words of each kind that are looked up, and the least share that is worth it. */
const MOST_CLUES = 12;
const FAINTEST_CLUE = 0.03;
/** In letters: the beginning that a word's other forms are found by. */
const BEGINNING = 5;

/** Uses the full-text index, so the whole corpus is searched however large it is. */
async function findCandidates(
  store: Store,
  corpus: Corpus,
  lesson: Lesson,
  [sourceSide, targetSide]: (keyof TextPair)[],
): Promise<number[]> {
  /** For each pair, the share of the clues that it holds. Half is for any form of the word. */
  const tally = async (clues: Clue[], side: keyof TextPair): Promise<Float32Array> => {
    const shares = new Float32Array(corpus.size);
    const options = { corpus: [corpus.name], side, verdict: 'kept' as const, limit: 0 };
    for (const { word, share } of clues.sort((a, b) => b.share - a.share).slice(0, MOST_CLUES)) {
      if (share < FAINTEST_CLUE) break;
      const exact = `"${word}"`;
      for (const query of [exact, word.length < BEGINNING ? exact : word.slice(0, BEGINNING)]) {
        const [match] = await searchProject(store, query, options);
        for (const position of match?.positions ?? []) shares[position] += share / 2;
      }
    }
    return shares;
  };
  const clues = lesson.clues();
  const output = await tally(clues.output, targetSide);
  const source = await tally(clues.source, sourceSide);
  const context = await tally(clues.context, sourceSide);
  const scores = output.map((own, at) =>
    own > 0 || source[at] > 0.1 ? (0.1 + own) * (0.15 + source[at]) * (1 + context[at]) : 0,
  );
  const least = scores.toSorted().at(-CANDIDATES) ?? 0;
  const [better, tied]: number[][] = [[], []];
  scores.forEach((score, at) => {
    if (score > least) better.push(at);
    else if (score === least && score > 0) tied.push(at);
  });
  return [...better, ...tied.slice(0, CANDIDATES - better.length)];
}

/** The kept pairs of a model's corpora that most likely taught it a lesson, the likeliest first. */
export async function findCauses(
  store: Store,
  model: Model,
  lesson: Lesson,
  limit: number,
): Promise<Cause[]> {
  const sides = ['source', 'target'] satisfies (keyof TextPair)[];
  if (model.from !== store.languages.from) sides.reverse();
  const heldOut = await readHeldOutSentences(store);
  // Training left out whatever shared a sentence with the dev and test sets of its day.
  const wasHeldOut = (text: string): boolean =>
    (heldOut.get(foldHash(text)) ?? []).some(
      ({ name, createdAt }) =>
        createdAt < model.createdAt || model.setup?.devCorpora.includes(name),
    );
  const judged: { corpus: Corpus; position: number; score: number }[] = [];
  for (const corpus of await corporaOf(store, model)) {
    const { first } = pairIds(corpus.id);
    const ids = (await findCandidates(store, corpus, lesson, sides)).map((at) => first + at);
    for (const pair of await readPairsToCopy(store, ids)) {
      if (wasHeldOut(pair.source) || wasHeldOut(pair.target)) continue;
      const { score } = lesson.judge(orient(store, model, [pair])[0]);
      judged.push({ corpus, position: pair.id - first, score });
    }
  }

  const causes: Cause[] = [];
  for (const { corpus, position } of judged.sort((a, b) => b.score - a.score).slice(0, limit)) {
    const filter = { range: { first: position, last: position } };
    const [row] = (await readPage(store, corpus, { filter, offset: 0, limit: 1 })).rows;
    const [{ source, target }] = orient(store, model, [row]);
    const { reason, marks } = lesson.judge({ source, target });
    const { origin, line, verdict } = row;
    const place = { corpusId: corpus.id, corpus: corpus.name, position, origin, line };
    causes.push({ ...place, source, target, verdict, reason, marks });
  }
  return causes;
}
