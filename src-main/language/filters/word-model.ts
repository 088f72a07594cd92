const TABLE_BITS = 17;
/** Characters of context, plus one. */
const ORDER = 3;
const LONGEST_WORD = 30;
const EDGE = 0x20;
/** The share of a text's words that are taken to be new, and judged by their spelling. */
const NEW_WORDS = 0.3;
/** How many sightings of a context it takes to trust it as much as the next shorter one. */
const SMOOTHING = 6;

function slot(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function extend(key: number, unit: number): number {
  return Math.imul(key ^ (key >>> 13) ^ unit, 0x01000193) + 1;
}

function unitAt(word: string, index: number): number {
  return index < 0 || index >= word.length ? EDGE : word.charCodeAt(index);
}

/**
 * How likely a word is in one language: by its count, or failing that by its character trigrams.
 * One sighting of each word is discounted, so a line never vouches for itself.
 */
export class WordModel {
  private readonly contexts = new Float32Array(2 ** TABLE_BITS);
  private readonly grams = new Float32Array(2 ** TABLE_BITS);
  private readonly total: number = 0;

  constructor(private readonly counts: Map<string, number>) {
    for (const [word, count] of counts) {
      this.total += count;
      for (let index = 0; index <= Math.min(word.length, LONGEST_WORD); index++) {
        for (let order = 0, context = 1; order < ORDER; order++) {
          this.contexts[slot(context)]++;
          this.grams[slot(extend(context, unitAt(word, index)))]++;
          context = extend(context, unitAt(word, index - order - 1));
        }
      }
    }
  }

  /** With `orders` 1, by the frequencies of its letters alone. */
  logProbability(word: string, orders = ORDER): number {
    const count = this.counts.get(word) ?? 0;
    const own = count === 1 ? 1 : 0;
    let spelling = NEW_WORDS;
    for (let index = 0; index <= Math.min(word.length, LONGEST_WORD); index++) {
      let probability = 1 / 100;
      for (let order = 0, context = 1; order < orders; order++) {
        const seen = this.grams[slot(extend(context, unitAt(word, index)))] - own;
        const chances = Math.max(seen, this.contexts[slot(context)] - own);
        probability = (seen + SMOOTHING * probability) / (chances + SMOOTHING);
        context = extend(context, unitAt(word, index - order - 1));
      }
      spelling *= probability;
    }
    return Math.log(
      spelling + (count > 1 && orders === ORDER ? ((1 - NEW_WORDS) * (count - 1)) / this.total : 0),
    );
  }
}
