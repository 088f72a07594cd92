import { YantaError } from '#main/contract/errors';
import { endOf, isMatched, linkKey, SIDES, startOf, Stretch } from './constraints';
import { findGuide, type Guide } from './guide';
import { LengthModel } from './lengths';
import { Model } from './model';
import type { Alignment, Constraints, Documents, Link, Pairing, Point } from './types';
import type { Progress, Sentence, Side, Splice } from './types';
import { asSentence, toUnit, withoutBlanks, type Bitext } from './units';
import { judge, relatedness } from './verdict';
import { Vocabulary } from './vocabulary';

/** Sentences in one document. The Bible has about 35,000. */
export const MAX_DOCUMENT_SENTENCES = 200_000;
/** Each pass but the first uses what the one before it taught. */
const PASSES = 3;
/** Of a long document, one pass over about this many sentences teaches enough. */
const LESSON = 4000;
/** Links on each side of a change that are realigned with it; more if the last of them move. */
const CONTEXTS = [12, 48, 192];
const ORIGIN = { source: 0, target: 0 };

/** Two documents, read and learned from once, so that any part can be realigned at once. */
export class Aligner {
  readonly text: Bitext;
  readonly model: Model;
  private readonly vocabulary = new Vocabulary();
  private related: number | undefined;

  constructor(documents: Documents) {
    for (const side of SIDES) {
      if (documents[side].length <= MAX_DOCUMENT_SENTENCES) continue;
      throw new YantaError(
        'LIMIT_EXCEEDED',
        `The ${side} document has more than ${MAX_DOCUMENT_SENTENCES.toLocaleString('en')} sentences. Split both documents into parts and align those.`,
      );
    }
    const read = (side: Side): Bitext[Side] =>
      documents[side].map((sentence) => toUnit(asSentence(sentence), this.vocabulary));
    this.text = { source: read('source'), target: read('target') };
    const translated = SIDES.filter((side) =>
      this.text[side].some((unit) => unit.translation !== unit.words),
    );
    this.model = new Model(this.text, this.vocabulary, documents.knownPairs ?? [], translated);
  }

  /** Aligns the whole documents, learning from them as it goes. */
  align(constraints: Constraints = {}, onProgress?: Progress): Alignment {
    const { text, model } = this;
    const whole = new Stretch(text, ORIGIN, this.corner, constraints);
    const written = withoutBlanks(text);
    let path: Point[] | undefined;
    if (this.related === undefined) {
      const guide = this.guessLengths(written);
      this.related = relatedness(written, model, guide.score);
      path = guide.path;
    }
    const verdict = judge(written, this.vocabulary, this.related);
    const isLong = written.source.length > 2 * LESSON;
    const lesson = isLong ? LESSON / written.source.length : 1;
    const passes = verdict === 'aligned' ? PASSES - Number(isLong) : 1;
    const work = (passes - 1) * lesson + 1;
    let links: Link[] = [];
    for (let pass = 0; pass < passes; pass++) {
      if (pass > 0) model.learn(text, links);
      const sample = pass < passes - 1 ? lesson : 1;
      const report: Progress = (share) => onProgress?.((pass * lesson + share * sample) / work);
      links = whole.align(model, {
        sample,
        path: pass === 0 ? path : undefined,
        onProgress: report,
      });
    }
    const anchors = new Set(constraints.anchors?.map(linkKey));
    const trust = verdict === 'aligned' ? this.related : 0;
    for (const link of links) if (!anchors.has(linkKey(link))) link.confidence *= trust;
    onProgress?.(1);
    return { verdict, links };
  }

  /** Learns from an earlier alignment of these documents, in place of aligning them again. */
  learn(links: Link[]): void {
    this.model.learn(this.text, links);
  }

  /** Puts `sentences` in the place of `count` sentences from `start` on. Later ones are renumbered. */
  replace(side: Side, start: number, count: number, sentences: (string | Sentence)[]): void {
    const units = this.text[side];
    const old = units[start] ?? units.at(-1);
    const added = sentences.map(asSentence).map((sentence) => {
      const unit = toUnit(
        { paragraph: old?.paragraph, time: old?.time, ...sentence },
        this.vocabulary,
      );
      // The translation of a corrected sentence is still better evidence than none.
      const isCorrection = count === 1 && sentences.length === 1 && old.translation !== old.words;
      if (isCorrection && !sentence.translation) unit.translation = old.translation;
      if (count === 1 && sentences.length === 1) unit.vector ??= old.vector;
      return { ...unit, fold: old?.fold ?? 0 };
    });
    units.splice(start, count, ...added);
  }

  /**
   * Realigns around the sentences in `changed`, and nowhere past an anchor. `links` are all the
   * links before the change, in today's numbering; those that hold a changed sentence may be stale.
   */
  realign(links: Link[], changed: Pairing, constraints: Constraints = {}): Splice {
    const [first, end] = touched(links, changed);
    const anchored = new Set(constraints.anchors?.filter(isMatched).map(({ source }) => source[0]));
    const isAnchor = (at: number): boolean => anchored.has(links[at].source[0]);
    // The matched link, or the end of the list, that bounds the realignment in one direction.
    const bound = (from: number, direction: 1 | -1, context: number): number => {
      let at = from;
      for (; at in links; at += direction) {
        if (isMatched(links[at]) && (isAnchor(at) || Math.abs(at - from) >= context)) break;
      }
      return at;
    };
    let splice: Splice = { start: 0, count: 0, links: [] };
    for (const context of CONTEXTS) {
      const before = bound(first - 1, -1, context);
      const after = bound(end, 1, context);
      const from = before in links ? endOf(links[before]) : ORIGIN;
      const to = after in links ? startOf(links[after]) : this.corner;
      const fresh = new Stretch(this.text, from, to, constraints).align(this.model);
      // Links beside a bound are surer than they should be, so those that stand are left alone.
      const old = links.slice(before + 1, after);
      const head = countShared(old, fresh, (first - before - 1) >> 1);
      const tail = countShared(old.toReversed(), fresh.slice(head).reverse(), (after - end) >> 1);
      const count = old.length - head - tail;
      splice = { start: before + 1 + head, count, links: fresh.slice(head, fresh.length - tail) };
      const holds = (at: number, shared: number): boolean =>
        shared >= 3 || !(at in links) || isAnchor(at);
      if (holds(before, head) && holds(after, tail)) break;
    }
    return splice;
  }

  private get corner(): Point {
    return { source: this.text.source.length, target: this.text.target.length };
  }

  /** Takes the ratio of lengths that gives the best guide, and returns that guide. */
  private guessLengths(written: Bitext): Guide {
    const trials = LengthModel.guesses(written).map((lengths) => {
      this.model.lengths = lengths;
      return { lengths, guide: findGuide(written, this.model) };
    });
    const best = trials.reduce((a, b) => (b.guide.score > a.guide.score ? b : a));
    this.model.lengths = best.lengths;
    return best.guide;
  }
}

/** The links from the first to the last that hold a changed sentence, or would. */
function touched(links: Link[], changed: Pairing): [first: number, end: number] {
  let first = links.length;
  let end = 0;
  for (const side of SIDES) {
    if (changed[side].length === 0) continue;
    const lowest = changed[side].reduce((a, b) => Math.min(a, b));
    const highest = changed[side].reduce((a, b) => Math.max(a, b));
    const opening = links.findIndex((link) => link[side][link[side].length - 1] >= lowest);
    const closing = links.findLastIndex((link) => link[side][0] <= highest) + 1;
    first = Math.min(first, closing, opening < 0 ? links.length : opening);
    end = Math.max(end, closing, opening < 0 ? links.length : opening);
  }
  return [Math.min(first, end), end];
}

function countShared(a: Link[], b: Link[], most: number): number {
  let count = 0;
  const limit = Math.min(most, a.length, b.length);
  while (count < limit && linkKey(a[count]) === linkKey(b[count])) count++;
  return count;
}

/** Aligns two documents once. */
export function align(input: Documents & Constraints & { onProgress?: Progress }): Alignment {
  return new Aligner(input).align(input, input.onProgress);
}
