import { PairIndex } from '../../pair-index';

const ORDER = 3;
const DISCOUNT = 0.75;
/** The numbers of a sentence's edge, and of a word never seen. */
const [EDGE, UNKNOWN] = [0, -1];

/** A word trigram model with interpolated absolute discounting, which can forget a sentence. */
export class Trigrams {
  private readonly words = new Map<string, number>();
  /** A history is a shorter one and the word before that. The empty one is number 0. */
  private readonly histories = new PairIndex();
  /** By history: how many words have followed it, and how many distinct ones. */
  private readonly totals: number[] = [];
  private readonly kinds: number[] = [];
  /** An event is a history and the word that follows it. */
  private readonly events = new PairIndex();
  private readonly counts: number[] = [];

  constructor() {
    this.histories.add(UNKNOWN, UNKNOWN);
  }

  /** Learns a sentence, or with a `change` of -1 forgets one that it has learned. */
  count(sentence: string[], change: 1 | -1 = 1): void {
    const { words, totals, kinds, counts } = this;
    for (const word of sentence) if (!words.has(word)) words.set(word, words.size + 1);
    this.numbered(sentence).forEach((word, index, all) => {
      for (let back = 1, history = 0; ; back++) {
        const event = this.events.add(history, word);
        const before = counts[event] ?? 0;
        counts[event] = before + change;
        totals[history] = (totals[history] ?? 0) + change;
        kinds[history] = (kinds[history] ?? 0) + Math.sign(counts[event]) - Math.sign(before);
        if (back === ORDER) break;
        history = this.histories.add(history, index < back ? EDGE : all[index - back]);
      }
    });
  }

  /**
   * How much likelier the words are in this order than each by itself, in nats a word (Pauls and
   * Klein 2012). Unlike a plain probability, it does not blame a sentence for its rare words.
   */
  fluency(sentence: string[]): number {
    const { totals, kinds } = this;
    let sum = 0;
    this.numbered(sentence).forEach((word, index, all) => {
      const alone = (this.seen(0, word) + 1) / ((totals[0] ?? 0) + 1);
      let probability = alone;
      for (let back = 1, history = 0; back < ORDER; back++) {
        history = this.histories.find(history, index < back ? EDGE : all[index - back]);
        if (history < 0 || totals[history] === 0) break;
        const kept = Math.max(0, this.seen(history, word) - DISCOUNT);
        probability = (kept + DISCOUNT * kinds[history] * probability) / totals[history];
      }
      sum += Math.log(probability / alone);
    });
    return sum / (sentence.length + 1);
  }

  private numbered(sentence: string[]): number[] {
    return [...sentence.map((word) => this.words.get(word) ?? UNKNOWN), EDGE];
  }

  private seen(history: number, word: number): number {
    const event = this.events.find(history, word);
    return event < 0 ? 0 : this.counts[event];
  }
}
