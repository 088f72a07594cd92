import type { NewPair } from '#main/features/corpus/index';
import { isBlank, namesLanguages, type Row, type Shape } from '#main/formats/corpus/index';
import { closeness } from '../language-labels';

/** Takes a row's pairs, or says why it cannot. No pair means that the row is untranslated. */
export type Picker = (row: Row) => NewPair[] | string;

const MOST_REMEMBERED_LABELS = 1000;

function toPair({ line, cells, tags }: Row, source: number, target = -1): NewPair {
  const pair: NewPair = { source: cells[source] ?? '', target: cells[target] ?? '', line };
  if (tags && (tags[source] ?? tags[target]))
    pair.extra = JSON.stringify({ tags: [tags[source], tags[target]] });
  return pair;
}

/** `width` is set where a cell too many means that the cells have shifted. */
function pickByPosition(keys: string[], shape: Shape, width?: number): Picker {
  const [source, target] = keys.map((key) => Number(key) - 1);
  const last = Math.max(source, target ?? 0);
  return (row) => {
    const { cells } = row;
    if (shape === 'delimited') {
      if (cells.length <= last) return `column ${last + 1} is missing`;
      if (width && cells.length > width && !cells.slice(width).every(isBlank)) {
        return `${cells.length} columns where other rows have ${width}, perhaps from a separator inside the text`;
      }
    }
    return [toPair(row, source, target)];
  };
}

function pickByKey(keys: string[]): Picker {
  return (row) => {
    const found = keys.map((key) => row.labels?.indexOf(key) ?? -1);
    const missing = found.indexOf(-1);
    return missing >= 0
      ? `"${keys[missing]}" is missing or is not text`
      : [toPair(row, found[0], found[1])];
  };
}

/** `keys` are language codes; each unit gives the text that is nearest to them. */
function pickByLanguage(keys: string[], synonyms: boolean): Picker {
  const known = new Map<string, number[]>();
  const scoresOf = (label: string): number[] => {
    let scores = known.get(label);
    if (!scores) {
      const [first, second = 0] = keys.map((key) => closeness(label, key));
      scores = [first > second ? first : 0, second > first ? second : 0];
      if (known.size < MOST_REMEMBERED_LABELS) known.set(label, scores);
    }
    return scores;
  };
  const nearest = ({ cells, labels = [] }: Row, side: number): number[] => {
    let found: number[] = [];
    let best = 0;
    for (let at = 0; at < cells.length; at++) {
      const score = scoresOf(labels[at])[side];
      if (score === 0 || score < best || isBlank(cells[at])) continue;
      if (score > best) [found, best] = [[], score];
      found.push(at);
    }
    return found;
  };
  return (row) => {
    const sources = nearest(row, 0);
    if (keys.length === 1) return sources.map((at) => toPair(row, at));
    const targets = nearest(row, 1);
    if (sources.length === 0 || targets.length === 0) return [];
    if (!synonyms) return [toPair(row, sources[0], targets[0])];
    // Each synonym goes with the other language's preferred term.
    return [
      ...sources.map((at) => toPair(row, at, targets[0])),
      ...targets.slice(1).map((at) => toPair(row, sources[0], at)),
    ];
  };
}

export function createPicker(shape: Shape, keys: string[], width?: number): Picker {
  if (namesLanguages(shape)) return pickByLanguage(keys, shape === 'terms');
  return shape === 'records' ? pickByKey(keys) : pickByPosition(keys, shape, width);
}
