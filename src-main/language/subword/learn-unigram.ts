import { Lattice } from './lattice';
import { findSubstrings, NONE, type Substrings } from './substrings';
import type { Tokenizer } from './tokenizer';
import type { CountedText } from './words';

/** SentencePiece's defaults. */
const ESTIMATES_A_ROUND = 2;
const SHARE_KEPT = 0.75;
const LAST_ROUND_SURPLUS = 1.1;
const FEWEST_EXPECTED = 0.5;
/** A word with this share of the text is a seed whatever follows it, unlike in SentencePiece. */
const COMMON_SHARE = 0.005;

function digamma(value: number): number {
  let shift = 0;
  for (; value < 7; value++) shift += 1 / value;
  const inverse = 1 / value ** 2;
  return Math.log(value) - 0.5 / value - inverse * (1 / 12 - inverse / 120) - shift;
}

/** Starts, as SentencePiece does, from each substring that not always the same character follows. */
function seed(text: Substrings): Lattice {
  const { parents, counts, lengths, deepest } = text;
  const lattice = new Lattice(text);
  const continued = new Uint8Array(parents.length);
  parents.forEach((parent, node) => {
    if (parent !== NONE && counts[parent] === counts[node]) continued[parent] = 1;
  });
  const beforeSpace = new Float64Array(parents.length);
  for (const { start, end, count, spaced } of text.words) {
    for (let place = start; spaced && place < end; place++)
      if (place + lengths[deepest[place]] === end) beforeSpace[deepest[place]] += count;
  }
  const common = COMMON_SHARE * text.words.reduce((sum, { count }) => sum + count, 0);
  lattice.keep(
    (node) => !continued[node] && (beforeSpace[node] < counts[node] || counts[node] >= common),
  );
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
  counted: CountedText,
  most: number,
): Map<string, number> {
  const text = findSubstrings(base, counted);
  const lattice = seed(text);
  const spelling = (piece: number): string => {
    const parent = text.parents[piece];
    const last = text.characters[text.places[piece] + text.lengths[piece] - 1];
    return parent === NONE ? base.piece(piece) : spelling(parent) + base.piece(last);
  };

  // The base's longer pieces take up no room.
  const free = new Set<number>();
  if (base.hasLongPieces)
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
  do {
    for (let step = 0; step < ESTIMATES_A_ROUND; step++) estimate(lattice);
    const pieces = added();
    const count = Math.max(enough, Math.floor(pieces.length * SHARE_KEPT));
    keepBest(pieces, losses(lattice, text, pieces), count);
  } while (added().length > enough);
  keepBest(added(), lattice.scores, most);

  const used = lattice.pieces.filter((piece) => text.counts[piece] > 0);
  used.sort((a, b) => lattice.scores[b] - lattice.scores[a]);
  return new Map(used.map((piece) => [spelling(piece), lattice.scores[piece]]));
}
