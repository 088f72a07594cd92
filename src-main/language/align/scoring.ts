import type { Band } from './band';
import { Matches } from './matches';
import { Meanings } from './meanings';
import type { Model } from './model';
import { MAX_SENTENCES } from './shapes';
import type { Side } from './types';
import type { Bitext, Unit } from './units';
import type { Feature } from './weights';

export type Weights = Record<Feature, number>;

/** Characters below which a sentence may be a fragment. */
const SHORT = 40;
/** The size past which a sentence is no less likely to be left out: about 250 characters. */
const LONG_SIZE = 5.5;
/** The odds of a paragraph starting inside a link, against those of its starting anywhere. */
const PARAGRAPH_JOIN = 0.08;
/** How often a paragraph's start is kept in translation, beyond chance. */
const PARAGRAPH_KEPT = 0.7;

/** What can be said of a side's runs of sentences alone. A run is `MAX_SENTENCES * start + count - 1`. */
class Runs {
  readonly sizes: Float64Array;
  readonly scores: Float64Array;
  /** By sentence. */
  readonly lone: Float64Array;
  readonly inRun: Float64Array;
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
    const shape = side === 'source' ? model.shapes[1][0] : model.shapes[0][1];
    const debris = (unit: Unit): number => (unit.isDebris ? weights.unmatchedDebris : 0);
    this.lone = Float64Array.from(units, (unit, at) => {
      const size = Math.min(this.sizes[MAX_SENTENCES * at], LONG_SIZE) - LONG_SIZE;
      return weights.lone + weights.shape * shape + weights.unmatchedSize * size + debris(unit);
    });
    this.inRun = Float64Array.from(units, (unit) =>
      Math.min(0, weights.runSentence + debris(unit) / 4),
    );
  }

  /** The score for keeping a sentence in one link with the sentence before it. */
  private join(units: Unit[], at: number, weights: Weights): number {
    const [before, after] = [units[at - 1], units[at]];
    let score = weights.extraSentence;
    if (before.ending === 'colon') score += weights.joinAfterColon;
    if (before.ending === 'semicolon') score += weights.joinAfterSemicolon;
    if (before.ending === 'open') score += weights.joinAfterOpen;
    if (after.startsInLowerCase) score += weights.joinBeforeLowerCase;
    if (before.opensBracket && after.closesBracket) score += weights.joinInBrackets;
    if (before.endsInInitials) score += weights.joinAfterInitials;
    const shorter = Math.min(before.length, after.length);
    score += weights.joinShort * Math.max(0, 1 - shorter / SHORT);
    if (before.isDebris || after.isDebris) score += weights.joinDebris;
    const odds = this.startsParagraph[at] ? PARAGRAPH_JOIN : 1;
    return score + Math.log(odds / (1 - (1 - PARAGRAPH_JOIN) * this.paragraphShare));
  }
}

/** What the sentences in a band have in common, whatever weight it is given. */
export interface Evidence {
  /** By channel. */
  matches: Matches[];
  meanings: Meanings | undefined;
}

export function gatherEvidence(text: Bitext, band: Band, { channels, space }: Model): Evidence {
  return {
    matches: channels.map((channel) => new Matches(text, band, channel)),
    meanings: space && new Meanings(text, band, space),
  };
}

/** Scores the links in a band, as log odds against their sentences being unrelated. */
export class Scorer {
  private readonly source: Runs;
  private readonly target: Runs;

  constructor(
    private readonly text: Bitext,
    private readonly model: Model,
    private readonly evidence: Evidence,
    readonly weights: Weights,
  ) {
    this.source = new Runs(text.source, 'source', model, weights);
    this.target = new Runs(text.target, 'target', model, weights);
  }

  /** The score of `rows` source sentences from `row` and `columns` target ones, content aside. */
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
    const asks = sourceLast.ending === 'question';
    if (asks !== (targetLast.ending === 'question')) score += weights.oneAsks;
    const { clock } = model;
    if (clock && sourceFirst.time && targetFirst.time && sourceLast.time && targetLast.time) {
      const start = clock.agreement(sourceFirst.time.start, targetFirst.time.start);
      // One link's end is nearly the next one's start, so each counts half.
      score += (start + clock.agreement(sourceLast.time.end, targetLast.time.end)) / 2;
    }
    return score + this.paragraphs(row, column);
  }

  /** The score of the same link by what its sentences say. */
  content(row: number, column: number, rows: number, columns: number): number {
    const { weights } = this;
    const { matches, meanings } = this.evidence;
    const own = matches[0].evidence(row, column, row + rows, column + columns);
    let score = weights.words * own;
    if (matches.length > 1) {
      let translated = 0;
      for (let at = 1; at < matches.length; at++) {
        translated += matches[at].evidence(row, column, row + rows, column + columns);
      }
      score += (weights.translation * translated) / (matches.length - 1);
      score += weights.wordsBesideTranslation * own;
    }
    if (meanings) score += weights.meaning * meanings.evidence(row, column, rows, columns);
    return score;
  }

  /** The score for leaving out one sentence between two links. */
  lone(side: Side, index: number): number {
    return (side === 'source' ? this.source : this.target).lone[index];
  }

  /** The score for leaving out a sentence among others, once their run has been paid for. */
  inRun(side: Side, index: number): number {
    return (side === 'source' ? this.source : this.target).inRun[index];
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
