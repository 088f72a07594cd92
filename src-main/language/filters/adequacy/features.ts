import { toStems, type Stems } from '../../lexicon/index';
import { findNumbers } from '../../numbers';
import type { LengthRatio } from '../length-ratio';
import type { Line } from '../line';
import { overlap } from '../scale';
import { STEM_LENGTHS, type FoldedLexicons } from './folds';

const ENDING = /([.!।॥。۔։።！…]|[?؟？])?([\p{Pe}\p{Pf}\p{Pi}"'\s]{0,6})$/u;
const INNER_STOP = /(?<=[\p{L}\p{M}]{3} ?)\p{Sentence_Terminal} +[\p{Lu}\p{Lo}]/gu;
const PUNCTUATION = /[,،:;؛()[\]|/"“”„«»!?؟%€$&*+=#-]/g;
const CAPITALISED = /(?<=[\p{L}\p{N},] )\p{Lu}[\p{L}\p{M}]*/gu;

/** What the features need of one side, so that it can be tried against several others. */
export interface Sentence extends Line {
  stems: Stems[];
  numbers: string[];
  punctuation: string[];
  /** The stems of capitalised words inside the sentence. */
  names: Stems;
  /** 0 for no closing mark, 1 for a full stop, 2 for a question mark. */
  ending: number;
  sentences: number;
  /** The fold of the pair that this came from. */
  fold: number;
}

export function toSentence(line: Line, fold: number): Sentence {
  const { text, prose, markup, words } = line;
  const mark = ENDING.exec(text.slice(-8))?.[1];
  return {
    text,
    prose,
    markup,
    words,
    stems: STEM_LENGTHS.map((length) => toStems(prose, length)),
    numbers: findNumbers(prose),
    punctuation: prose.match(PUNCTUATION) ?? [],
    names: toStems(prose.match(CAPITALISED)?.slice(0, 50).join(' ') ?? '', STEM_LENGTHS[0]),
    ending: mark ? ('?؟？'.includes(mark) ? 2 : 1) : 0,
    sentences: 1 + (prose.match(INNER_STOP)?.length ?? 0),
    fold,
  };
}

function summarise(evidence: number[], features: number[]): void {
  const tail = Math.floor(evidence.length * 0.6);
  let sum = 0;
  let tailSum = 0;
  let translated = 0;
  let missing = 0;
  // The stretch that most lacks a translation, wherever it lies (Kadane's algorithm).
  let gap = 0;
  let widestGap = 0;
  for (let at = 0; at < evidence.length; at++) {
    const value = evidence[at];
    sum += value;
    if (at >= tail) tailSum += value;
    gap = Math.max(0, gap + 0.5 - value);
    widestGap = Math.max(widestGap, gap);
    if (value > 1) translated++;
    else if (value < -0.5) missing++;
  }
  const length = evidence.length + 0.5;
  features.push(
    sum / length,
    Math.asinh(sum / 4),
    tailSum / (length - tail),
    translated / length,
    missing / length,
    widestGap / length,
  );
}

function unmatched<Item>(first: Item[], second: Item[]): number {
  return (1 - overlap(first, second)) * (first.length + second.length);
}

/** Describes a pair by numbers that tell a translation from a mismatch. */
export class Describer {
  constructor(
    private readonly lexicons: FoldedLexicons,
    private readonly ratio: LengthRatio,
  ) {}

  describe(source: Sentence, target: Sentence): number[] {
    const features: number[] = [];
    this.lexicons.without(source.fold).forEach((lexicon, at) => {
      const evidence = lexicon.evidence({ source: source.stems[at], target: target.stems[at] });
      summarise(evidence.source, features);
      summarise(evidence.target, features);
    });
    const deviation = this.ratio.deviation({ source, target });
    const loneNumbers = unmatched(source.numbers, target.numbers);
    const lostNames = (own: Sentence, other: Sentence): number =>
      own.names.filter((name) => !other.stems[0].includes(name)).length;
    features.push(
      Math.log1p(source.words.length),
      Math.log1p(target.words.length),
      Math.asinh(deviation),
      Math.asinh(Math.abs(deviation)),
      Math.sign(source.ending) - Math.sign(target.ending),
      Math.abs(Math.sign(source.ending) - Math.sign(target.ending)),
      Number((source.ending === 2) !== (target.ending === 2)),
      Math.log1p(unmatched(source.punctuation, target.punctuation)),
      overlap(source.punctuation, target.punctuation),
      Math.log1p(loneNumbers),
      Math.log1p(loneNumbers - Math.abs(source.numbers.length - target.numbers.length)),
      Math.log1p(source.numbers.length + target.numbers.length - loneNumbers),
      Math.log1p(lostNames(source, target)),
      Math.log1p(lostNames(target, source)),
      Math.log1p(unmatched(source.markup, target.markup)),
      Math.log1p(Math.abs(source.sentences - target.sentences)),
      overlap(source.words, target.words),
    );
    return features;
  }
}
