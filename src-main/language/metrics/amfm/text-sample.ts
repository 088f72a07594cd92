import { hashText } from '../../hash';

const MOST_SENTENCES = 20_000;
/** A longer line is a document, which would outweigh many sentences. */
const LONGEST_SENTENCE = 2000;

/** The distinct sentences with the lowest hashes: a fair sample, whatever order they come in. */
export class TextSample {
  private byHash = new Map<number, string>();
  private cutOff = Infinity;

  add(sentences: string[]): void {
    for (const sentence of sentences) this.consider(sentence);
  }

  sentences(): string[] {
    return this.lowest().map(([, sentence]) => sentence);
  }

  private consider(sentence: string): void {
    if (!sentence || sentence.length > LONGEST_SENTENCE) return;
    const hash = hashText(sentence);
    if (hash > this.cutOff) return;
    if (this.byHash.set(hash, sentence).size < 2 * MOST_SENTENCES) return;
    const lowest = this.lowest();
    this.byHash = new Map(lowest);
    this.cutOff = lowest[MOST_SENTENCES - 1][0];
  }

  private lowest(): [number, string][] {
    return [...this.byHash].sort(([a], [b]) => a - b).slice(0, MOST_SENTENCES);
  }
}
