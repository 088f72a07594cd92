import { NONE, type Substrings } from './substrings';

/** Every character's worth of probability is multiplied by this, so that no word underflows. */
const SCALE = 1e4;
const LOWEST_SCORE_A_CHARACTER = Math.log(1e-8);
/** Room for the longest word that `WORD` matches. */
const LONGEST_WORD = 80;

/** Every way of cutting the words into a set of pieces, which are nodes of the substring trie. */
export class Lattice {
  /** The log of each node's probability. */
  readonly scores: Float64Array;
  private readonly lengths: Uint8Array;
  /** The longest piece at each place, and for each piece the next shorter one at the same place. */
  private readonly longest: Int32Array;
  private readonly shorter: Int32Array;
  private readonly forward = new Float64Array(LONGEST_WORD);
  private readonly backward = new Float64Array(LONGEST_WORD);
  private readonly choices = new Int32Array(LONGEST_WORD);
  private current: number[] = [];

  constructor(private readonly text: Substrings) {
    this.scores = new Float64Array(text.parents.length);
    this.lengths = Uint8Array.from(text.lengths);
    this.longest = text.deepest.slice();
    this.shorter = Int32Array.from(text.parents);
    this.current = [...text.parents.keys()];
  }

  get pieces(): number[] {
    return this.current;
  }

  /** Drops the pieces that are not `wanted`. Characters always stay. */
  keep(wanted: (piece: number) => boolean): void {
    const { longest, shorter, lengths } = this;
    const standIns = new Int32Array(shorter.length);
    this.current = this.current.filter((piece) => {
      if (lengths[piece] > 1) shorter[piece] = standIns[shorter[piece]];
      const stays = lengths[piece] === 1 || wanted(piece);
      standIns[piece] = stays ? piece : shorter[piece];
      return stays;
    });
    for (let place = 0; place < longest.length; place++)
      if (longest[place] !== NONE) longest[place] = standIns[longest[place]];
  }

  /** How often each piece is used, over all cuts weighted by their probability. */
  expectedCounts(): Float64Array {
    const { longest, shorter, lengths, forward, backward } = this;
    const chances = new Float64Array(shorter.length);
    for (const piece of this.current) {
      const score = Math.max(this.scores[piece], LOWEST_SCORE_A_CHARACTER * lengths[piece]);
      chances[piece] = Math.exp(score + Math.log(SCALE) * lengths[piece]);
    }
    const expected = new Float64Array(shorter.length);
    for (const { start, end, count } of this.text.words) {
      const length = end - start;
      backward[length] = 1;
      for (let at = length - 1; at >= 0; at--) {
        let sum = 0;
        for (let piece = longest[start + at]; piece !== NONE; piece = shorter[piece])
          sum += chances[piece] * backward[at + lengths[piece]];
        backward[at] = sum;
        forward[at + 1] = 0;
      }
      forward[0] = count / backward[0];
      for (let at = 0; at < length; at++) {
        for (let piece = longest[start + at]; piece !== NONE; piece = shorter[piece]) {
          const reach = forward[at] * chances[piece];
          forward[at + lengths[piece]] += reach;
          expected[piece] += reach * backward[at + lengths[piece]];
        }
      }
    }
    return expected;
  }

  /** The likeliest cut of the characters from `start` to `end` that does without `banned`. */
  bestCut(start: number, end: number, banned = NONE): number[] {
    const { longest, shorter, lengths, scores, backward, choices } = this;
    const length = end - start;
    backward[length] = 0;
    for (let at = length - 1; at >= 0; at--) {
      let best = -Infinity;
      for (let piece = longest[start + at]; piece !== NONE; piece = shorter[piece]) {
        if (piece === banned || at + lengths[piece] > length) continue;
        const score = scores[piece] + backward[at + lengths[piece]];
        if (score <= best) continue;
        best = score;
        choices[at] = piece;
      }
      backward[at] = best;
    }
    const cut: number[] = [];
    for (let at = 0; at < length; at += lengths[choices[at]]) cut.push(choices[at]);
    return cut;
  }
}
