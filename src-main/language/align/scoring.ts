import type { Band } from './band';
import { Matches } from './matches';
import type { Model } from './model';
import { MAX_SENTENCES } from './shapes';
import type { Side } from './types';
import type { Bitext, Unit } from './units';
import type { Feature } from './weights';

export type Weights = Record<Feature, number>;

/** The odds of a paragraph starting inside a link, against those of its starting anywhere. */
const PARAGRAPH_JOIN = 0.08;
/** How often a paragraph's start is kept in translation, beyond chance. */
const PARAGRAPH_KEPT = 0.7;

/** What can be said of a side's runs of sentences alone. A run is `MAX_SENTENCES * start + count - 1`. */
class Runs {
  readonly sizes: Float64Array;
  readonly scores: Float64Array;
  readonly startsParagraph: boolean[];
  readonly paragraphShare: number;

  constructor(units: Unit[], side: Side, model: Model, weights: Weights) {
    this.startsParagraph = units.map(
      (unit, at) => at > 0 && unit.paragraph !== units[at - 1].paragraph,
    );
    this.paragraphShare =
      this.startsParagraph.filter(Boolean).length / Math.max(1, units.length - 1);
    this.sizes = new Float64Array(MAX_SENTENCES * units.length);
    this.scores = new Float64Array(this.sizes.length);
    for (let start = 0; start < units.length; start++) {
      let length = 0;
      let joins = 0;
      for (let at = start; at < Math.min(units.length, start + MAX_SENTENCES); at++) {
        const run = MAX_SENTENCES * start + at - start;
        length += units[at].length;
        if (at > start) joins += this.join(units, at, weights);
        this.sizes[run] = model.lengths.size(side, length);
        const rarity = model.lengths.rarity(side, this.sizes[run], at - start + 1);
        this.scores[run] = joins + (weights.lengthRarity * rarity) / 2;
      }
    }
  }

  /** The score for keeping a sentence in one link with the sentence before it. */
  private join(units: Unit[], at: number, weights: Weights): number {
    const [before, after] = [units[at - 1], units[at]];
    let score = weights.extraSentence;
    if (before.ending === 'colon') score += weights.joinAfterColon;
    if (before.ending === 'semicolon') score += weights.joinAfterSemicolon;
    if (before.ending === 'open') score += weights.joinAfterOpen;
    if (after.startsInLowerCase) score += weights.joinBeforeLowerCase;
    if (before.isDebris || after.isDebris) score += weights.joinDebris;
    const odds = this.startsParagraph[at] ? PARAGRAPH_JOIN : 1;
    return score + Math.log(odds / (1 - (1 - PARAGRAPH_JOIN) * this.paragraphShare));
  }
}

/** Scores the links in a band, as log odds against their sentences being unrelated. */
export class Scorer {
  private readonly source: Runs;
  private readonly target: Runs;

  constructor(
    private readonly text: Bitext,
    private readonly model: Model,
    private readonly matches: Matches[],
    readonly weights: Weights,
  ) {
    this.source = new Runs(text.source, 'source', model, weights);
    this.target = new Runs(text.target, 'target', model, weights);
  }

  static forBand(text: Bitext, band: Band, model: Model, weights: Weights): Scorer {
    const matches = model.channels.map((channel) => new Matches(text, band, channel));
    return new Scorer(text, model, matches, weights);
  }

  /** The score of `rows` source sentences from `row` and `columns` target ones, words aside. */
  form(row: number, column: number, rows: number, columns: number): number {
    const { weights, model, text } = this;
    const sourceRun = MAX_SENTENCES * row + rows - 1;
    const targetRun = MAX_SENTENCES * column + columns - 1;
    const fit = model.lengths.fit(this.source.sizes[sourceRun], this.target.sizes[targetRun]);
    let score = weights.match + weights.shape * model.shapes[rows][columns];
    score +=
      weights.lengthFit * fit + this.source.scores[sourceRun] + this.target.scores[targetRun];
    if (rows > 1 && columns > 1) score += weights.manyToMany;

    const sourceFirst = text.source[row];
    const targetFirst = text.target[column];
    const sourceLast = text.source[row + rows - 1];
    const targetLast = text.target[column + columns - 1];
    if (sourceLast.ending !== targetLast.ending) score += weights.endingsDiffer;
    else if (sourceLast.ending !== 'stop') score += weights.rareEndingsAgree;
    if (sourceFirst.startsInLowerCase !== targetFirst.startsInLowerCase)
      score += weights.casesDiffer;
    const { clock } = model;
    if (clock && sourceFirst.time && targetFirst.time && sourceLast.time && targetLast.time) {
      const start = clock.agreement(sourceFirst.time.start, targetFirst.time.start);
      // One link's end is nearly the next one's start, so each counts half.
      score += (start + clock.agreement(sourceLast.time.end, targetLast.time.end)) / 2;
    }
    return score + this.paragraphs(row, column);
  }

  words(row: number, column: number, rows: number, columns: number): number {
    const { matches, weights } = this;
    const own = matches[0].evidence(row, column, row + rows, column + columns);
    if (matches.length === 1) return weights.words * own;
    let translated = 0;
    for (let at = 1; at < matches.length; at++) {
      translated += matches[at].evidence(row, column, row + rows, column + columns);
    }
    return (
      weights.wordsBesideTranslation * own +
      (weights.translation * translated) / (matches.length - 1)
    );
  }

  /** The score for leaving out one sentence between two links. */
  lone(side: Side, index: number): number {
    const { weights, model } = this;
    const shape = side === 'source' ? model.shapes[1][0] : model.shapes[0][1];
    const size = this[side].sizes[MAX_SENTENCES * index];
    const own = weights.unmatchedSize * (Math.min(size, 5.5) - 4.5) + this.leaving(side, index);
    return weights.lone + weights.shape * shape + own;
  }

  /** The score for leaving out a sentence among others, once their run has been paid for. */
  inRun(side: Side, index: number): number {
    return Math.min(0, this.weights.runSentence + this.leaving(side, index) / 4);
  }

  private leaving(side: Side, index: number): number {
    const { isDebris, ending } = this.text[side][index];
    const { unmatchedDebris, unmatchedOpen } = this.weights;
    return (isDebris ? unmatchedDebris : 0) + (ending === 'open' ? unmatchedOpen : 0);
  }

  private paragraphs(row: number, column: number): number {
    const { source, target } = this;
    const fewer = Math.min(source.paragraphShare, target.paragraphShare);
    const more = Math.max(source.paragraphShare, target.paragraphShare);
    if (fewer === 0 || more === 1 || row === 0 || column === 0) return 0;
    const kept = (PARAGRAPH_KEPT * fewer) / more;
    const starts = source.startsParagraph[row];
    if (starts !== target.startsParagraph[column]) return Math.log(1 - kept);
    return Math.log(1 - kept + kept / (starts ? more : 1 - fewer));
  }
}
