import { diffArrays } from 'diff';
import type { Span } from '../segment/index';
import { splitWords } from '../words';

/** Past this many edits, no word counts as being in its place. */
const MAX_EDITS = 400;

/** Unicode's word boundaries never part a conjunct, joined letters or an emoji. */
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

export interface WordMark extends Span {
  /** Whether the other text lacks the word, or has it elsewhere. */
  kind: 'absent' | 'moved';
}

/** Words and punctuation marks. The segmenter is slow, so it gets only the runs that need it. */
export function findWords(text: string): (Span & { key: string })[] {
  const words = [];
  for (const { 0: run, index: at } of text.matchAll(/[^ \t\n]+/g)) {
    const isWord = splitWords(run)[0] === run;
    for (const { segment, index } of isWord
      ? [{ segment: run, index: 0 }]
      : segmenter.segment(run)) {
      const start = at + index;
      const key = segment.normalize();
      if (segment.trim()) words.push({ start, end: start + segment.length, key });
    }
  }
  return words;
}

/** The stretches of whole words in `text` that differ from `other`, in order. */
export function markDifferences(text: string, other: string): WordMark[] {
  const words = findWords(text);
  const [own, theirs] = [words, findWords(other)].map((list) => list.map(({ key }) => key));
  const changes = diffArrays(theirs, own, { maxEditLength: MAX_EDITS }) ?? [
    { value: theirs, removed: true, added: false },
    { value: own, removed: false, added: true },
  ];
  const spare = changes.flatMap(({ value, removed }) => (removed ? value : []));
  const differs = changes.flatMap(({ value, removed, added }) =>
    removed ? [] : value.map(() => added),
  );
  const marks: WordMark[] = [];
  words.forEach(({ start, end, key }, at) => {
    if (!differs[at]) return;
    const twin = spare.indexOf(key);
    if (twin >= 0) spare.splice(twin, 1);
    const kind = twin < 0 ? 'absent' : 'moved';
    const last = marks.at(-1);
    if (last?.kind === kind && differs[at - 1]) last.end = end;
    else marks.push({ start, end, kind });
  });
  return marks;
}
