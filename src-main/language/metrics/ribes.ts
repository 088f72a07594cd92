import type { MetricOptions } from '#main/contract/metrics';
import { averaged, type Metric } from './metric';
import { TOKENIZERS } from './tokenizers';
import { WordNumbers } from './word-numbers';

/** The exponents of precision and of the brevity penalty. */
const ALPHA = 0.25;
const BETA = 0.1;

/** A word's place in the reference, and how many neighbours it took to tell. */
type Anchor = { place: number; context: number } | undefined;

/** Turns the runs that `text` shares with the output after `word` into the runs from `word` on. */
function extendRuns(runs: Int32Array, text: number[], word: number): void {
  for (let at = 0; at < text.length; at++) runs[at] = text[at] === word ? runs[at + 1] + 1 : 0;
}

/** Places each word by the shortest run from it on that occurs once in each text. */
function anchorForwards(output: number[], reference: number[]): Anchor[] {
  const anchors = new Array<Anchor>(output.length);
  const own = new Int32Array(output.length + 1);
  const shared = new Int32Array(reference.length + 1);
  for (let index = output.length - 1; index >= 0; index--) {
    extendRuns(own, output, output[index]);
    extendRuns(shared, reference, output[index]);
    let [place, context] = [0, 0];
    for (let at = 1; at < reference.length; at++) {
      context = Math.max(context, Math.min(shared[at], shared[place]));
      if (shared[at] > shared[place]) place = at;
    }
    for (let at = 0; at < output.length; at++) {
      if (at !== index) context = Math.max(context, own[at]);
    }
    if (shared[place] > context) anchors[index] = { place, context };
  }
  return anchors;
}

/** The places in the reference of the output's words, leaving out those that have none. */
function rankWords(output: number[], reference: number[]): number[] {
  const backwards = anchorForwards(output.toReversed(), reference.toReversed()).reverse();
  const ranks: number[] = [];
  const forwards = anchorForwards(output, reference);
  for (let index = 0; index < output.length; index++) {
    const right = forwards[index];
    let left = backwards[index];
    // NLTK looks no further than this, which is one word short for late words.
    if (left && left.context >= Math.max(index, output.length - index + 1)) left = undefined;
    if (right && right.context <= (left?.context ?? Infinity)) ranks.push(right.place);
    else if (left) ranks.push(reference.length - 1 - left.place);
  }
  return ranks;
}

/** RIBES (Isozaki et al. 2010): the share of word pairs in the reference's order, with penalties. */
export function ribes({ tokenize }: MetricOptions): Metric {
  const numbers = new WordNumbers(TOKENIZERS[tokenize]);
  return averaged(`tok:${tokenize}|alpha:${ALPHA}|beta:${BETA}`, (...texts) => {
    const [output, reference] = numbers.of(texts);
    const ranks = rankWords(output, reference);
    if (ranks.length < 2) return 0;
    let ascending = 0;
    for (let later = 1; later < ranks.length; later++) {
      for (let at = 0; at < later; at++) if (ranks[at] < ranks[later]) ascending++;
    }
    const order = (2 * ascending) / (ranks.length * (ranks.length - 1));
    const brevity = Math.min(1, Math.exp(1 - reference.length / output.length));
    return order * (ranks.length / output.length) ** ALPHA * brevity ** BETA;
  });
}
