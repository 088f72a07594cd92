import type { Band } from './band';
import type { Channel } from './channel';
import type { Side } from './types';
import type { Bitext } from './units';

/** The share of partners that may stand anywhere in the link. */
const DISPLACED = 0.2;
/** Most partners are less orderly than the names and numbers that disorder is measured on. */
const LATITUDE = 1.7;
/** exp(-x) in steps of 1/8. */
const DECAY = Float64Array.from({ length: 128 }, (_, step) => Math.exp(-(step + 0.5) / 8));
/** Bounds the work on a sentence that repeats one word. */
const MAX_SEEKERS = 8;
/** Room first made for the matches of two sentences. */
const USUAL_MATCHES = 40;

/** One side's tokens, numbered through the window. */
class TokenRow {
  /** By sentence. */
  readonly starts: Int32Array;
  /** The sum of log(miss) over all earlier sentences. */
  readonly missedBefore: Float64Array;
  /** By token. */
  readonly misses: number[] = [];
  readonly support: Float64Array;

  constructor(text: Bitext, side: Side, channel: Channel) {
    this.starts = new Int32Array(text[side].length + 1);
    this.missedBefore = new Float64Array(text[side].length + 1);
    text[side].forEach((unit, sentence) => {
      const tokens = channel.tokens(side, unit);
      const table = channel.table(unit);
      let product = 1;
      for (let at = 0; at < tokens.length; at += 2) {
        const miss = table.miss(side, tokens[at], tokens[at + 1]);
        this.misses.push(miss);
        product *= miss;
      }
      this.starts[sentence + 1] = this.misses.length;
      this.missedBefore[sentence + 1] = this.missedBefore[sentence] + Math.log(product);
    });
    this.support = new Float64Array(this.misses.length);
  }

  /** Sums log(1 + support * scale) over some tokens, and clears their support. */
  collect(from: number, to: number, scale: number): number {
    const { support } = this;
    let sum = 0;
    let product = 1;
    for (let token = from; token < to; token++) {
      product *= 1 + support[token] * scale;
      support[token] = 0;
      if (product < 1e200) continue;
      sum += Math.log(product);
      product = 1;
    }
    return sum + Math.log(product);
  }
}

/** Every pair of associated tokens in a band, from which any link's word evidence is summed. */
export class Matches {
  private readonly source: TokenRow;
  private readonly target: TokenRow;
  /** The matches of the two sentences after a point begin at `starts[band.index(point)]`. */
  private readonly starts: Int32Array;
  /** Two numbers to a match in each: both tokens, and the support that each gains. */
  private tokens: Int32Array;
  private gains: Float32Array;
  private filled = 0;

  constructor(
    text: Bitext,
    private readonly band: Band,
    private readonly channel: Channel,
  ) {
    this.source = new TokenRow(text, 'source', channel);
    this.target = new TokenRow(text, 'target', channel);
    this.starts = new Int32Array(band.size + 1);
    this.tokens = new Int32Array(2 * USUAL_MATCHES * band.size);
    this.gains = new Float32Array(this.tokens.length);
    for (let row = 0; row < text.source.length; row++) this.matchRow(text, row);
    this.starts.fill(this.filled, band.index(text.source.length, band.first[text.source.length]));
  }

  /**
   * The log odds that sentences translate each other, by their words: the mean of both directions.
   * A partner counts most at the same relative place (Dyer et al. 2013), so that joining two good
   * links neither gains nor loses, while a clause that crosses their boundary gains.
   */
  evidence(row: number, column: number, toRow: number, toColumn: number): number {
    const { source, target, tokens, gains, starts, band } = this;
    const sourceStart = source.starts[row];
    const targetStart = target.starts[column];
    const m = source.starts[toRow] - sourceStart;
    const n = target.starts[toColumn] - targetStart;
    if (m === 0 || n === 0) return 0;
    const width = (LATITUDE * this.channel.disorder) / Math.sqrt((m + n) / 2);
    const kept = 1 - width * (1 - Math.exp(-1 / width));
    const peak = (1 - DISPLACED) / (2 * width * kept);
    const sourceStep = 8 / (width * m);
    const targetStep = 8 / (width * n);
    const shift = (0.5 - sourceStart) * sourceStep - (0.5 - targetStart) * targetStep;
    const sourceSupport = source.support;
    const targetSupport = target.support;
    for (let sentence = row; sentence < toRow; sentence++) {
      const first = band.index(sentence, column);
      const end = starts[first + toColumn - column];
      for (let at = starts[first]; at < end; at += 2) {
        const from = tokens[at];
        const to = tokens[at + 1];
        const distance = Math.abs(from * sourceStep - to * targetStep + shift) | 0;
        const weight = distance < 128 ? DISPLACED + peak * DECAY[distance] : DISPLACED;
        sourceSupport[from] += weight * gains[at];
        targetSupport[to] += weight * gains[at + 1];
      }
    }
    const found =
      source.collect(sourceStart, sourceStart + m, 1 / n) +
      target.collect(targetStart, targetStart + n, 1 / m);
    const missed =
      source.missedBefore[toRow] -
      source.missedBefore[row] +
      (target.missedBefore[toColumn] - target.missedBefore[column]);
    return (found + missed) / 2;
  }

  private matchRow(text: Bitext, row: number): void {
    const { band, channel } = this;
    const table = channel.table(text.source[row]);
    const { starts, partners, forward, backward, keys } = table;
    // For each target key, a chain of the source tokens that seek it: token, entry, next, depth.
    const heads = channel.scratch;
    const seekers = [0];
    const tokens = channel.tokens('source', text.source[row]);
    for (let at = 0; at < tokens.length; at++) {
      if (tokens[at] >= keys) continue;
      for (let entry = starts[tokens[at]]; entry < starts[tokens[at] + 1]; entry++) {
        const next = heads[partners[entry]];
        const depth = next === 0 ? 1 : seekers[next + 3] + 1;
        if (depth > MAX_SEEKERS) continue;
        heads[partners[entry]] = seekers.length;
        seekers.push(this.source.starts[row] + (at >> 1), entry, next, depth);
      }
    }
    for (let column = band.first[row]; column <= band.last[row]; column++) {
      this.starts[band.index(row, column)] = this.filled;
      if (!band.spans(row, column, row + 1, column + 1)) continue;
      const others = channel.tokens('target', text.target[column]);
      this.reserve(2 * MAX_SEEKERS * others.length);

      for (let at = 0; at < others.length; at++) {
        if (others[at] >= keys) continue;
        const to = this.target.starts[column] + (at >> 1);
        for (let seeker = heads[others[at]]; seeker !== 0; seeker = seekers[seeker + 2]) {
          const from = seekers[seeker];
          this.tokens[this.filled] = from;
          this.gains[this.filled++] = forward[seekers[seeker + 1]] / this.source.misses[from];
          this.tokens[this.filled] = to;
          this.gains[this.filled++] = backward[seekers[seeker + 1]] / this.target.misses[to];
        }
      }
    }
    for (let seeker = 1; seeker < seekers.length; seeker += 4) {
      heads[partners[seekers[seeker + 1]]] = 0;
    }
  }

  private reserve(count: number): void {
    const { tokens, gains, filled } = this;
    if (filled + count <= tokens.length) return;
    this.tokens = new Int32Array(2 * (filled + count));
    this.gains = new Float32Array(this.tokens.length);
    this.tokens.set(tokens);
    this.gains.set(gains);
  }
}
