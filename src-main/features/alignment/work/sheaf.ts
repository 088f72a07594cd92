/**
 * A law or a chapter is too short to teach a lexicon, so pairs of documents are aligned a sheaf at
 * a time: end to end, with a seam between each two that no link can cross.
 */
import { bySide, SIDES } from '#main/contract/links';
import type { Pairing, SentenceEdit, Sides } from '#main/contract/links';
import { Aligner } from '#main/language/align/index';
import type { Constraints, KnownPair, Link, Progress } from '#main/language/align/index';
import type { Sentence, Splice, Verdict } from '#main/language/align/index';

/** About as many as the aligner learns a lexicon from. */
const SENTENCES_IN_A_SHEAF = 5000;
const SEAM: Sentence = { text: '' };

/** Groups consecutive pairs. Subtitles stay alone, since each film has its own clock. */
export function gatherSheaves<Pair>(
  pairs: Pair[],
  sentencesOf: (pair: Pair) => Sentence[],
): Pair[][] {
  const sheaves: Pair[][] = [];
  let size = Infinity;
  for (const pair of pairs) {
    const sentences = sentencesOf(pair);
    const added = sentences[0]?.time ? Infinity : sentences.length;
    if (size + added > SENTENCES_IN_A_SHEAF) {
      sheaves.push([]);
      size = 0;
    }
    sheaves[sheaves.length - 1].push(pair);
    size += added;
  }
  return sheaves;
}

export class Sheaf {
  private readonly aligner: Aligner;
  /** Where each pair begins. The seam before it is one sentence earlier. */
  private readonly starts: Sides<number>[] = [];
  private readonly seams: Link[];

  constructor(documents: Sides<Sentence[]>[], knownPairs: KnownPair[]) {
    const text = bySide((): Sentence[] => []);
    for (const [index, pair] of documents.entries()) {
      if (index > 0) for (const side of SIDES) text[side].push(SEAM);
      this.starts.push(bySide((side) => text[side].length));
      for (const side of SIDES) text[side] = text[side].concat(pair[side]);
    }
    this.seams = this.starts
      .slice(1)
      .map((start) => ({ ...bySide((side) => [start[side] - 1]), confidence: 1 }));
    this.aligner = new Aligner({ ...text, knownPairs });
  }

  /** Constraints and links are by pair, each counting its own sentences from 0. */
  align(constraints: Constraints[], onProgress: Progress): { verdict: Verdict; links: Link[][] } {
    const joined = (kind: keyof Constraints): Pairing[] =>
      constraints.flatMap((own, pair) => this.move(own[kind] ?? [], pair, 1));
    const found = this.aligner.align(
      { anchors: joined('anchors').concat(this.seams), rejected: joined('rejected') },
      onProgress,
    );
    const parts: Link[][] = [[]];
    for (const link of found.links) {
      const seam = this.seams.at(parts.length - 1);
      if (seam && link.source[0] === seam.source[0]) parts.push([]);
      else parts[parts.length - 1].push(link);
    }
    return { verdict: found.verdict, links: parts.map((part, pair) => this.move(part, pair, -1)) };
  }

  /** Learns from earlier links, in place of aligning again. */
  learn(links: Link[][]): void {
    const withSeam = (own: Link[], pair: number): Link[] =>
      this.move(own, pair, 1).concat(this.seams.slice(pair, pair + 1));
    this.aligner.learn(links.flatMap(withSeam));
  }

  /** Changes a sentence of the first pair. */
  edit({ side, number, text }: SentenceEdit): void {
    this.aligner.replace(side, number, 1, [text]);
  }

  /** Realigns part of the first pair. */
  realign(links: Link[], changed: Pairing, { anchors = [], rejected }: Constraints): Splice {
    const end = this.seams.slice(0, 1);
    const constraints = { anchors: anchors.concat(end), rejected };
    return this.aligner.realign(links.concat(end), changed, constraints);
  }

  private move<Item extends Pairing>(items: Item[], pair: number, sign: 1 | -1): Item[] {
    if (pair === 0) return items;
    const start = this.starts[pair];
    return items.map((item) => ({
      ...item,
      ...bySide((side) => item[side].map((at) => at + sign * start[side])),
    }));
  }
}
