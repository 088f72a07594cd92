const ORDER = 3;
const DISCOUNT = 0.75;
const EDGE = '';

/** What has followed one history, and the histories that are one word longer. */
class History {
  total = 0;
  readonly counts = new Map<string, number>();
  longer?: Map<string, History>;
}

/** A word trigram model with interpolated absolute discounting, which can forget a sentence. */
export class Trigrams {
  private readonly root = new History();

  /** Learns a sentence, or with a `change` of -1 forgets one that it has learned. */
  count(words: string[], change: 1 | -1 = 1): void {
    for (let index = 0; index <= words.length; index++) {
      const word = words[index] ?? EDGE;
      let history = this.root;
      for (let back = 1; ; back++) {
        const count = (history.counts.get(word) ?? 0) + change;
        if (count > 0) history.counts.set(word, count);
        else history.counts.delete(word);
        history.total += change;
        if (back === ORDER) break;
        const longer = (history.longer ??= new Map<string, History>());
        const earlier = words[index - back] ?? EDGE;
        history = longer.get(earlier) ?? new History();
        if (history.total === 0) longer.set(earlier, history);
      }
    }
  }

  /**
   * How much likelier the words are in this order than each by itself, in nats a word (Pauls and
   * Klein 2012). Unlike a plain probability, it does not blame a sentence for its rare words.
   */
  fluency(words: string[]): number {
    let sum = 0;
    for (let index = 0; index <= words.length; index++) {
      const word = words[index] ?? EDGE;
      const alone = ((this.root.counts.get(word) ?? 0) + 1) / (this.root.total + 1);
      let probability = alone;
      let history: History | undefined = this.root;
      for (let back = 1; back < ORDER; back++) {
        history = history.longer?.get(words[index - back] ?? EDGE);
        if (!history?.total) break;
        const seen = Math.max(0, (history.counts.get(word) ?? 0) - DISCOUNT);
        probability = (seen + DISCOUNT * history.counts.size * probability) / history.total;
      }
      sum += Math.log(probability / alone);
    }
    return sum / (words.length + 1);
  }
}
