import { decodeHTML } from 'entities';
import { endsSentence } from '#main/language/segment/index';
import { unreadable, type Paragraph, type Piece, type Source, type TimeSpan } from './document';
import { readWhole } from './text';

const STAMP = String.raw`((?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[,.]\d{1,3})?)`;
const TIMING = new RegExp(String.raw`^${STAMP}\s*-->\s*${STAMP}(?:\s|$)`);
/** Ruby text, HTML-like tags, karaoke times and SubStation codes. */
const MARKUP = /<rt>[^<]*|<\/?[a-z][^<>]*>|<[\d:.]+>|\{(?:\\|[a-z]:)[^{}]*\}/gi;
const SPEAKER_DASH = /^(?:[-–—]|>>)\s*(?=\D)/;
const SOUND = /^[[(♪].*[\])♪]$/;
/** A sentence does not go on across a longer silence. */
const MAX_PAUSE_MS = 2500;

interface Cue {
  line: number;
  time: TimeSpan;
  rows: string[];
}

function milliseconds(stamp: string): number {
  const parts = stamp.replace(',', '.').split(':');
  return Math.round(1000 * parts.reduce((seconds, part) => seconds * 60 + Number(part), 0));
}

/** SRT and WebVTT alike: a cue is a timing line and what follows, up to the next cue's name. */
function parseCues(text: string, source: Source): Cue[] {
  const isVtt = text.trimStart().startsWith('WEBVTT');
  const rows = text.split(/\r*\n|\r/);
  const cues: Cue[] = [];
  let open: Cue | undefined;
  rows.forEach((raw, index) => {
    const row = raw.trim();
    const timing = TIMING.exec(row);
    if (timing) {
      if (/^\d+$/.test(rows[index - 1]?.trim() ?? '')) open?.rows.pop();
      const time = { start: milliseconds(timing[1]), end: milliseconds(timing[2]) };
      cues.push((open = { line: index + 2, time, rows: [] }));
    } else if (/^\d+:\d\S* *-+ ?>/.test(row)) {
      throw unreadable(
        source,
        'corrupt',
        `, line ${index + 1}, has a time that cannot be read. Write it as 00:01:02,500 --> 00:01:04,000.`,
      );
    } else if (row) open?.rows.push(row);
    // In WebVTT, notes and styles may follow. In SRT, an empty line may be a slip within a cue.
    else if (isVtt && raw === '') open = undefined;
  });
  if (cues.length === 0 && !isVtt && text.trim()) {
    throw unreadable(source, 'corrupt', ' has no subtitle times. If it is text, name it .txt.');
  }
  return cues;
}

/** A cue's text, parted where a dash or a voice tag shows another speaker. */
function turnsOf({ rows, line, time }: Cue): (Piece & { time: TimeSpan; isNew: boolean })[] {
  const turns: { text: string; isNew: boolean }[] = [];
  let wasSound = false;
  for (const row of rows) {
    const plain = decodeHTML(row.replace(MARKUP, '').replace(/\\[Nh]/g, ' ')).trim();
    const text = plain.replace(SPEAKER_DASH, '');
    const isNew = text !== plain || /^<v[ .]/.test(row);
    const last = turns.at(-1);
    if (last && !isNew && !wasSound) last.text += ` ${text}`;
    else if (text) turns.push({ text, isNew });
    wasSound = SOUND.test(text);
  }
  const step = (time.end - time.start) / turns.length;
  return turns.map(({ text, isNew }, index) => ({
    text: text.trim(),
    isNew,
    line,
    time: { start: time.start + step * index, end: time.start + step * (index + 1) },
  }));
}

export async function readSubtitles(source: Source): Promise<Paragraph[]> {
  const cues = parseCues(await readWhole(source), source);
  if (source.lines) {
    return cues
      .map((cue) => turnsOf(cue).map(({ text, line }) => ({ text, line, time: cue.time })))
      .filter((pieces) => pieces.length > 0);
  }
  const turns = cues.flatMap(turnsOf);
  // Where sentences are not marked, a cue is the best guess at one.
  const isPunctuated = turns.filter(({ text }) => endsSentence(text)).length >= turns.length / 5;
  const paragraphs: Paragraph[] = [];
  turns.forEach(({ isNew, ...piece }, index) => {
    const last = turns[index - 1] as (typeof turns)[number] | undefined;
    const pause = piece.time.start - (last?.time.end ?? -Infinity);
    const trailsOff = /(?:\.\.\.|…)$/.test(last?.text ?? '');
    const readsOn =
      last &&
      isPunctuated &&
      !isNew &&
      Math.abs(pause) <= MAX_PAUSE_MS &&
      !SOUND.test(last.text) &&
      !SOUND.test(piece.text) &&
      (trailsOff ? /^(?:\.\.\.|…|\p{Ll})/u.test(piece.text) : !endsSentence(last.text));
    if (readsOn) paragraphs[paragraphs.length - 1].push(piece);
    else paragraphs.push([piece]);
  });
  return paragraphs;
}
