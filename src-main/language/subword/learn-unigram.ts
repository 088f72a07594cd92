import { Lattice } from './lattice';
import { findSubstrings, NONE, type Substrings } from './substrings';
import type { Tokenizer } from './tokenizer';
import { FIRST_PIECE } from './vocabulary';
import type { WordCounts } from './words';

/** SentencePiece's defaults. */
const ESTIMATES_A_ROUND = 2;
const SHARE_KEPT = 0.75;
const LAST_ROUND_SURPLUS = 1.1;
const FEWEST_EXPECTED = 0.5;

function digamma(value: number): number {
  let shift = 0;
  for (; value < 7; value++) shift += 1 / value;
  const inverse = 1 / value ** 2;
  return Math.log(value) - 0.5 / value - inverse * (1 / 12 - inverse / 120) - shift;
}

/** Starts from each substring that is not always followed by the same character. */
function seed(text: Substrings): Lattice {
  const { parents, counts, lengths } = text;
  const lattice = new Lattice(text);
  const continued = new Uint8Array(parents.length);
  parents.forEach((parent, node) => {
    if (parent !== NONE && counts[parent] === counts[node]) continued[parent] = 1;
  });
  lattice.keep((node) => !continued[node]);
  const covered = (piece: number): number => Math.max(1, counts[piece] * lengths[piece]);
  const total = lattice.pieces.reduce((sum, piece) => sum + covered(piece), 0);
  for (const piece of lattice.pieces) lattice.scores[piece] = Math.log(covered(piece) / total);
  return lattice;
}

/** One step of variational EM, whose digamma starves the rare pieces. */
function estimate(lattice: Lattice): void {
  const expected = lattice.expectedCounts();
  lattice.keep((piece) => expected[piece] >= FEWEST_EXPECTED);
  const total = digamma(lattice.pieces.reduce((sum, piece) => sum + expected[piece], 1));
  for (const piece of lattice.pieces)
    lattice.scores[piece] = digamma(Math.max(expected[piece], FEWEST_EXPECTED)) - total;
}

/** For each of `pieces`, how much likelihood the text would lose without it. */
function losses(lattice: Lattice, text: Substrings, pieces: number[]): Float64Array {
  const uses = new Float64Array(text.parents.length);
  for (const { start, end, count } of text.words)
    for (const piece of lattice.bestCut(start, end)) uses[piece] += count;
  const total = uses.reduce((sum, count) => sum + count, 0);
  const lost = new Float64Array(uses.length).fill(-Infinity);
  for (const piece of pieces) {
    if (uses[piece] === 0) continue;
    const place = text.places[piece];
    const others = lattice.bestCut(place, place + text.lengths[piece], piece);
    const totalWithout = total + uses[piece] * (others.length - 1);
    let difference = Math.log(uses[piece] / total);
    for (const other of others) difference -= Math.log((uses[other] + uses[piece]) / totalWithout);
    lost[piece] = uses[piece] * difference;
  }
  return lost;
}

/**
 * Learns a unigram model (Kudo 2018) over the characters of `base`, with up to `most` pieces that
 * `base` lacks. Gives the score of each piece that the words use, new or not.
 */
export function learnUnigram(
  base: Tokenizer,
  words: WordCounts,
  most: number,
): Map<string, number> {
  const text = findSubstrings(base, words);
  const lattice = seed(text);
  const spelling = (piece: number): string => {
    const parent = text.parents[piece];
    const last = text.characters[text.places[piece] + text.lengths[piece] - 1];
    return parent === NONE ? base.piece(piece) : spelling(parent) + base.piece(last);
  };

  // The base's longer pieces take up no room.
  const free = new Set<number>();
  if (
    base.vocabulary.pieces.some(
      (_, index) => base.spell(base.piece(FIRST_PIECE + index)).length > 1,
    )
  )
    for (const piece of lattice.pieces) if (base.idOf(spelling(piece))) free.add(piece);
  const added = (): number[] =>
    lattice.pieces.filter((piece) => piece >= base.size && !free.has(piece));
  const keepBest = (pieces: number[], worth: Float64Array, count: number): void => {
    const dropped = new Uint8Array(worth.length).fill(1);
    const useful = pieces.filter((piece) => worth[piece] > -Infinity);
    for (const piece of useful.sort((a, b) => worth[b] - worth[a]).slice(0, count))
      dropped[piece] = 0;
    lattice.keep((piece) => !dropped[piece] || free.has(piece));
  };

  const enough = Math.floor(most * LAST_ROUND_SURPLUS);
  for (;;) {
    for (let step = 0; step < ESTIMATES_A_ROUND; step++) estimate(lattice);
    const pieces = added();
    if (pieces.length <= enough) break;
    const count = Math.max(enough, Math.floor(pieces.length * SHARE_KEPT));
    keepBest(pieces, losses(lattice, text, pieces), count);
  }
  keepBest(added(), lattice.scores, most);

  const used = lattice.pieces.filter((piece) => text.counts[piece] > 0);
  used.sort((a, b) => lattice.scores[b] - lattice.scores[a]);
  return new Map(used.map((piece) => [spelling(piece), lattice.scores[piece]]));
}
