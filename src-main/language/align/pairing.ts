import { YantaError } from '#main/contract/errors';
import { highest, likenesses } from './candidates';
import { Stretch } from './constraints';
import { LengthModel } from './lengths';
import { Model } from './model';
import { mean, spread } from '../statistics';
import { Sweep } from './sweep';
import type { KnownPair, Link, Progress, Sentence } from './types';
import { asSentence, lengthOf, toUnit, type Bitext, type Unit } from './units';
import { isSameLanguage } from './verdict';
import { Vocabulary } from './vocabulary';

export interface DocumentSets {
  sources: (string | Sentence)[][];
  targets: (string | Sentence)[][];
  knownPairs?: KnownPair[];
  onProgress?: Progress;
}

/** Positions in the two sets. */
export interface DocumentPair {
  source: number;
  target: number;
  /** Low if the evidence is thin, or if another document fits as well. */
  confidence: number;
}

export interface DocumentPairing {
  /** In the order of the sources. */
  pairs: DocumentPair[];
  leftOver: { source: number[]; target: number[] };
}

interface Trial {
  source: number;
  target: number;
  /** The log odds that the documents translate each other. */
  score: number;
}

export const MAX_DOCUMENTS = 5000;
/** A longer document is judged by this many of its first sentences, and by its whole length. */
const HEAD = 400;
/** Strips of a source document, of this many sentences, are sought in each candidate. */
const STRIPS = 3;
const STRIP_ROWS = 20;
/** Sentence comparisons in a round; each document has at least `CANDIDATES` whatever they cost. */
const BUDGET = 15_000_000;
const CANDIDATES = 5;
const ROUNDS = 3;
/** Sentences of the surest pairs that are aligned to learn a lexicon for the next round. */
const LESSON = 3000;

/** Strips from all over, since documents of one kind often begin and end alike. */
function stripsOf(units: Unit[]): Unit[][] {
  if (units.length <= STRIPS * STRIP_ROWS) return units.length > 0 ? [units] : [];
  return Array.from({ length: STRIPS }, (_, strip) => {
    const start = Math.floor(((strip + 0.5) * units.length) / STRIPS - STRIP_ROWS / 2);
    return units.slice(start, start + STRIP_ROWS);
  });
}

class Matchmaker {
  private readonly vocabulary = new Vocabulary();
  private readonly sources: Unit[][];
  private readonly targets: Unit[][];
  /** Of the whole documents. */
  private readonly lengths: { source: number[]; target: number[] };
  private readonly model: Model;

  constructor({ sources, targets, knownPairs = [] }: DocumentSets) {
    const read = (document: (string | Sentence)[]): Unit[] =>
      document
        .slice(0, HEAD)
        .map((sentence) => toUnit({ text: asSentence(sentence).text }, this.vocabulary))
        .filter((unit) => unit.length > 0);
    const measure = (document: (string | Sentence)[]): number =>
      document.reduce((sum, sentence) => sum + lengthOf(asSentence(sentence).text), 1);
    this.sources = sources.map(read);
    this.targets = targets.map(read);
    this.lengths = { source: sources.map(measure), target: targets.map(measure) };
    const text = { source: this.sources.flat(), target: this.targets.flat() };
    this.model = new Model(text, this.vocabulary, knownPairs, []);
    // Either set may hold documents that the other lacks, so only mean lengths can be compared.
    this.model.lengths = LengthModel.guesses(text).at(-1) as LengthModel;
  }

  /** Tries each document against those most like it. */
  tryCandidates(onProgress: Progress): Trial[] {
    const { sources, targets, model } = this;
    const strips = sources.map(stripsOf);
    const rows = strips.reduce((sum, strip) => sum + strip.flat().length, 1);
    const columns = mean(targets.map((units) => units.length + 10));
    const count = Math.max(CANDIDATES, Math.floor(BUDGET / (2 * rows * columns)));
    const likeness = likenesses(sources, targets, model.channels[0], model.lengths.ratio);
    const suitors = targets.map(
      (_, target) =>
        new Set(
          highest(
            likeness.map((row) => row[target]),
            count,
          ),
        ),
    );
    likeness.forEach((row, source) => {
      for (const target of highest(row, count)) suitors[target].add(source);
    });
    return targets.flatMap((units, target) => {
      onProgress(target / targets.length);
      const sweep = new Sweep(units, model);
      const found = (strip: Unit[]): number => {
        const { scores } = sweep.run(strip, Infinity, true);
        return Math.max(0, scores.reduce((a, b) => Math.max(a, b)) - Math.log(scores.length));
      };
      return Array.from(suitors[target], (source) => {
        const evidence = strips[source].reduce((sum, strip) => sum + found(strip), 0);
        return { source, target, score: evidence * this.proportion(source, target) };
      });
    });
  }

  /** Takes the best trials first, each document once. */
  choose(trials: Trial[]): DocumentPair[] {
    const chance = Math.log(Math.max(this.sources.length, this.targets.length));
    const ranked = trials.toSorted((a, b) => b.score - a.score);
    const taken = { source: new Map<number, Trial>(), target: new Map<number, Trial>() };
    for (const trial of ranked) {
      const { source, target, score } = trial;
      const least = chance + Math.min(STRIP_ROWS, this.sources[source].length) / 4;
      if (score <= least || taken.source.has(source) || taken.target.has(target)) continue;
      if (isSameLanguage(this.bitext(trial), this.vocabulary)) continue;
      taken.source.set(source, trial);
      taken.target.set(target, trial);
    }
    const odds = new Map<Trial, number>();
    for (const trial of taken.source.values())
      odds.set(trial, Math.exp((chance - trial.score) / 3));
    for (const rival of ranked) {
      const holders = [taken.source.get(rival.source), taken.target.get(rival.target)];
      for (const holder of holders) {
        if (!holder || holder === rival || rival.score > holder.score) continue;
        odds.set(holder, (odds.get(holder) ?? 0) + Math.exp((rival.score - holder.score) / 3));
      }
    }
    return Array.from(odds, ([{ source, target }, against]) => ({
      source,
      target,
      confidence: 1 / (1 + against),
    }));
  }

  learn(pairs: DocumentPair[]): void {
    const sure = pairs
      .filter(({ confidence }) => confidence > 0.9)
      .map((pair) => this.bitext(pair));
    const usual = mean(sure.map(({ source }) => source.length));
    const text: Bitext = { source: [], target: [] };
    const links: Link[] = [];
    for (const { source, target } of spread(sure, Math.max(1, LESSON / usual))) {
      const from = { source: text.source.length, target: text.target.length };
      const to = { source: text.source.push(...source), target: text.target.push(...target) };
      links.push(...new Stretch(text, from, to, {}).align(this.model));
    }
    if (links.length > 0) this.model.learn(text, links);
  }

  private bitext({ source, target }: { source: number; target: number }): Bitext {
    return { source: this.sources[source], target: this.targets[target] };
  }

  /** Near 1 for documents of like length, so that a whole translation beats one that quotes it. */
  private proportion(source: number, target: number): number {
    const { lengths, model } = this;
    const ratio = lengths.target[target] / (lengths.source[source] * model.lengths.ratio);
    return Math.min(ratio, 1 / ratio) ** 0.3;
  }
}

/** Finds which documents translate which, by their content alone. */
export function pairDocuments(sets: DocumentSets): DocumentPairing {
  const { sources, targets, onProgress } = sets;
  if (Math.max(sources.length, targets.length) > MAX_DOCUMENTS) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `At most ${MAX_DOCUMENTS.toLocaleString('en')} documents a side can be paired at once. Divide them into smaller folders.`,
    );
  }
  const matchmaker = new Matchmaker(sets);
  let pairs: DocumentPair[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const sure = pairs.filter(({ confidence }) => confidence > 0.99);
    if (sure.length === Math.min(sources.length, targets.length)) break;
    matchmaker.learn(pairs);
    pairs = matchmaker.choose(
      matchmaker.tryCandidates((share) => onProgress?.((round + share) / ROUNDS)),
    );
  }
  onProgress?.(1);
  const rest = (documents: unknown[], used: number[]): number[] => {
    const paired = new Set(used);
    return [...documents.keys()].filter((index) => !paired.has(index));
  };
  return {
    pairs: pairs.sort((a, b) => a.source - b.source),
    leftOver: {
      source: rest(
        sources,
        pairs.map((pair) => pair.source),
      ),
      target: rest(
        targets,
        pairs.map((pair) => pair.target),
      ),
    },
  };
}
