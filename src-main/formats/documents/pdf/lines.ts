import { PRE_BASE_I, REPH } from '#main/language/legacy/index';
import { startsWithClauseLabel } from '#main/language/segment/index';
import type { Source } from '../document';
import { decodeRuns, type Run } from '../fonts';
import { BULLET } from '../wrapping';
import type { Glyph } from './glyphs';

/** A line of one column or one cell. Its glyphs' ि and reph are marked, not yet moved. */
export interface Line {
  text: string;
  page: number;
  left: number;
  right: number;
  y: number;
  size: number;
  isBold: boolean;
  endsWithSpace: boolean;
}

interface Stretch {
  glyphs: Glyph[];
  left: number;
  right: number;
  y: number;
  size: number;
}

/** Gaps, in ems: between words, between columns, and the widest that a space is stretched. */
const WORD_GAP = 0.15;
const WORD_GAP_AMONG_SPACES = 0.22;
const COLUMN_GAP = 1.1;
const STRETCHED_SPACE = 3;
const TAB_AFTER_LABEL = 6;

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const LEFT_TO_RIGHT = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;
const isMark = ({ text, isActual }: Glyph): boolean => !isActual && /^\p{M}/u.test(text);
const isBlank = ({ text }: Glyph): boolean => text.trim() === '';

function onOneLine(a: Stretch, b: Stretch | Glyph, ems = 0.6): boolean {
  return Math.abs(a.y - b.y) < ems * Math.max(a.size, b.size);
}

function extend(stretch: Stretch, { left, right, y, size }: Stretch | Glyph): void {
  stretch.left = Math.min(stretch.left, left);
  stretch.right = Math.max(stretch.right, right);
  if (size > stretch.size * 1.1) Object.assign(stretch, { y, size });
}

const gapBetween = (a: Stretch, b: Stretch | Glyph): number =>
  Math.max(b.left - a.right, a.left - b.right) / Math.max(a.size, b.size);

/** Glyphs drawn one after another, close together. */
function toStretches(glyphs: Glyph[]): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  let drawn = new Map<string, Glyph>();
  for (const glyph of glyphs) {
    const { left, right, y, size, text } = glyph;
    const isLevel = open && onOneLine(open, glyph, isMark(glyph) ? 0.9 : undefined);
    if (!isLevel) drawn = new Map();
    // Bold is sometimes faked by drawing the text again, a hair to the side.
    const cell = Math.round((left / size) * 10);
    const isRedrawn = [-1, 0, 1].some((by) => {
      const earlier = drawn.get(`${text}${cell + by}`);
      return earlier !== undefined && Math.abs(earlier.left - left) < 0.3 * (right - left);
    });
    if (isRedrawn) continue;
    drawn.set(`${text}${cell}`, glyph);
    if (open && isLevel && gapBetween(open, glyph) < COLUMN_GAP) {
      open.glyphs.push(glyph);
      extend(open, glyph);
    } else stretches.push((open = { glyphs: [glyph], left, right, y, size }));
  }
  return stretches;
}

function widestGapAfter({ glyphs }: Stretch, next: Stretch): number {
  if (glyphs.length < 12) {
    const text = glyphs.map((glyph) => glyph.text).join('');
    const isLabel = startsWithClauseLabel(text) || /^[\p{Nd}.]+\.\p{Nd}+\s*$/u.test(text);
    const isPreetiLabel = glyphs[0].font.encoding !== 'unicode' && /[=_]\s*$/.test(text);
    if (isLabel || isPreetiLabel || BULLET.test(`${text} `)) return TAB_AFTER_LABEL;
  }
  const hasSpace = isBlank(glyphs[glyphs.length - 1]) || isBlank(next.glyphs[0]);
  return hasSpace ? STRETCHED_SPACE : COLUMN_GAP;
}

function joinStretches(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches) {
    const last = joined.at(-1);
    if (
      last &&
      onOneLine(last, stretch) &&
      gapBetween(last, stretch) < widestGapAfter(last, stretch)
    ) {
      for (const glyph of stretch.glyphs) last.glyphs.push(glyph);
      extend(last, stretch);
    } else joined.push(stretch);
  }
  return joined;
}

/** Adds the spaces that the page shows as gaps only. */
function withSpaces(glyphs: Glyph[]): Glyph[] {
  // A program that draws its spaces leaves small gaps within words only.
  const least = glyphs.some(({ text }) => text === ' ') ? WORD_GAP_AMONG_SPACES : WORD_GAP;
  let edge = Infinity;
  return glyphs.flatMap((glyph, index) => {
    const isGap = glyph.left - edge > least * glyph.size && glyph.right > glyph.left;
    if (index === 0 || glyph.right > glyph.left) {
      edge = index === 0 ? glyph.right : Math.max(edge, glyph.right);
    }
    return isGap && !isMark(glyph) ? [{ ...glyph, text: ' ' }, glyph] : [glyph];
  });
}

/** The letters from left to right, each with the marks and joiners that follow it in the text. */
function withMarksAttached(glyphs: Glyph[]): Glyph[] {
  const isAttached = (glyph: Glyph): boolean =>
    glyph.right === glyph.left || isMark(glyph) || /^[\u200c\u200d]$/.test(glyph.text);
  const steps = glyphs.slice(1).filter((glyph, index) => glyph.left > glyphs[index].left);
  const letters: Glyph[] = [];
  for (const glyph of steps.length > glyphs.length / 2 ? glyphs.toReversed() : glyphs) {
    const last = letters.at(-1);
    // The stroke that stretches a justified word has no character, and comes as a control code.
    const text = glyph.text.replace(/\p{Cc}/u, '');
    if (last && isAttached(glyph)) (last.text ? last : (letters.at(-2) ?? last)).text += text;
    else letters.push({ ...glyph, text });
  }
  return letters.sort((a, b) => a.left - b.left);
}

/** Reads a line from the right, but for its numbers and Latin words. */
function inLogicalOrder(glyphs: Glyph[]): Glyph[] {
  const all = withSpaces(withMarksAttached(glyphs));
  const kinds = all
    .map(({ text }) => {
      if (/\p{Nd}/u.test(text)) return 'N';
      if (RIGHT_TO_LEFT.test(text)) return 'R';
      if (LEFT_TO_RIGHT.test(text)) return 'L';
      return /^[.,:/]$/.test(text) ? '.' : '_';
    })
    .join('');
  const isLatinLine = kinds.split('L').length > kinds.split('R').length;
  const units = isLatinLine ? /R(?:[^L]*R)?|./g : /L(?:[^R]*[LN])?|N+(?:\.N+)*|./g;
  const groups = [...kinds.matchAll(units)].map(({ 0: unit, index }) =>
    all.slice(index, index + unit.length),
  );
  return (isLatinLine ? groups.map((group) => group.reverse()) : groups.reverse()).flat();
}

/** A small raised number after a word or its punctuation, unlike that of m² or 10⁵. */
function withoutNoteMarks({ glyphs, y, size }: Stretch): Glyph[] {
  let before = '';
  return glyphs.filter((glyph) => {
    const isRaised = glyph.size < 0.85 * size && y - glyph.y > 0.2 * size;
    const isNumber = /^[\p{Nd}*†]$/u.test(glyph.text);
    if (isRaised && isNumber && /(?:[\p{L}\p{M}]{3}|[.,;।”"])$/u.test(before)) return false;
    before = (before + glyph.text).slice(-4);
    return true;
  });
}

function textOf({ text, isActual }: Glyph): string {
  if (text.charCodeAt(0) < 0x900) return text;
  if (/[\ufb00-\ufdcf\ufe70-\ufefc]/.test(text)) return text.normalize('NFKC');
  if (isActual) return text;
  return text === 'र्' ? REPH : text.replace(/^\u093f/, PRE_BASE_I);
}

/** The lines of a page, in the order in which they are drawn. */
export function toLines(glyphs: Glyph[], page: number, source: Source): Line[] {
  return joinStretches(toStretches(glyphs)).flatMap((stretch) => {
    const inked = stretch.glyphs.filter((glyph) => !isBlank(glyph));
    if (inked.length === 0) return [];
    const kept = withoutNoteMarks(stretch);
    const isMixed = inked.some(({ text }) => RIGHT_TO_LEFT.test(text));
    const ordered = isMixed ? inLogicalOrder(kept) : withSpaces(stretch.glyphs);
    const dropped = new Set(isMixed ? [] : stretch.glyphs);
    for (const glyph of kept) dropped.delete(glyph);
    const runs = ordered
      .filter((glyph) => !dropped.has(glyph))
      .map((glyph): Run => ({ text: textOf(glyph), encoding: glyph.font.encoding }));
    const { y, size } = inked.toSorted((a, b) => a.size - b.size)[inked.length >> 1];
    const text = decodeRuns(runs, source);
    if (!text.trim()) return [];
    return {
      endsWithSpace: text.endsWith(' '),
      text: text.replace(/\s+/g, ' ').trim(),
      page,
      left: inked.reduce((left, glyph) => Math.min(left, glyph.left), Infinity),
      right: inked.reduce((right, glyph) => Math.max(right, glyph.right), -Infinity),
      y: Math.abs(y - stretch.y) < 0.1 * size || size < stretch.size ? y : stretch.y,
      size,
      isBold: inked.every(({ font }) => font.isBold),
    };
  });
}
