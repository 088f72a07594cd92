import { formatCount } from '#main/contract/counts';
import { foldWords } from '../fold';
import { countWords } from '../words';
import { tally } from './tally';

/** Where each band starts. */
const LENGTHS = [0, 5, 10, 20, 30, 40, 60];
const FREQUENCIES = [0, 1, 2, 5, 10, 100, 1000];

export interface Group {
  label: string;
  positions: number[];
}

const wordsOf = (text: string): string[] => foldWords(text).match(/[^ ]+/g) ?? [];
const bandOf = (starts: number[], value: number): number =>
  starts.findLastIndex((start) => start <= value);

function bandLabel(starts: number[], band: number): string {
  const [first, next] = [starts[band], starts.at(band + 1)];
  if (next === undefined) return `${formatCount(first)}+`;
  return next === first + 1 ? String(first) : `${first}–${next - 1}`;
}

export function groupByLength(sentences: string[]): Group[] {
  const groups = LENGTHS.map((_, band): Group => ({
    label: bandLabel(LENGTHS, band),
    positions: [],
  }));
  sentences.forEach((text, at) => groups[bandOf(LENGTHS, countWords(text))].positions.push(at));
  return groups.filter(({ positions }) => positions.length > 0);
}

/** The commonest names, with the rest as one last group. */
export function groupByName(names: string[], most: number): Group[] {
  const ranked = [...tally(names)].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const groups = ranked.slice(0, most).map((label): Group => ({ label, positions: [] }));
  if (ranked.length > most) groups[most - 1].label = 'Others';
  const places = new Map(ranked.map((name, at) => [name, Math.min(at, most - 1)]));
  names.forEach((name, at) => groups[places.get(name) ?? 0].positions.push(at));
  return groups;
}

/** Counts, in a text of any size, only the words that some lists of sentences have. */
export class WordCounts {
  private readonly counts = new Map<string, { count: number }>();

  constructor(wanted: string[][]) {
    for (const sentence of wanted.flat()) {
      for (const word of wordsOf(sentence)) this.counts.set(word, { count: 0 });
    }
  }

  add(sentences: string[]): void {
    for (const sentence of sentences) {
      for (const word of wordsOf(sentence)) {
        const entry = this.counts.get(word);
        if (entry) entry.count++;
      }
    }
  }

  entries(): [word: string, count: number][] {
    return [...this.counts].flatMap(([word, { count }]) => (count > 0 ? [[word, count]] : []));
  }
}

/**
 * Each system's F-measure on the words of each band of frequency, as in compare-mt (Neubig et al.
 * 2019). Without `counts`, a word is as frequent as it is in the references.
 */
export function scoreByFrequency(
  references: string[],
  systems: string[][],
  counts = tally(references.flatMap(wordsOf)),
): { label: string; words: number; scores: number[] }[] {
  const bands = FREQUENCIES.map(() => ({
    wanted: 0,
    given: systems.map(() => 0),
    matched: systems.map(() => 0),
  }));
  const bandFor = (word: string): (typeof bands)[0] =>
    bands[bandOf(FREQUENCIES, counts.get(word) ?? 0)];
  references.forEach((reference, line) => {
    const wanted = tally(wordsOf(reference));
    for (const [word, count] of wanted) bandFor(word).wanted += count;
    systems.forEach((outputs, system) => {
      for (const [word, count] of tally(wordsOf(outputs[line]))) {
        const { given, matched } = bandFor(word);
        given[system] += count;
        matched[system] += Math.min(count, wanted.get(word) ?? 0);
      }
    });
  });
  return bands
    .map(({ wanted, given, matched }, band) => ({
      label: bandLabel(FREQUENCIES, band),
      words: wanted,
      scores: matched.map((count, system) => (200 * count) / (wanted + given[system])),
    }))
    .filter(({ words }) => words > 0);
}
