import { isMalformed, PRE_BASE_I, toLogicalOrder } from '#main/language/legacy/index';
import { unreadable, type Source } from '../document';
import type { Page } from './layout';
import type { Line } from './lines';

const OPENS_WORD = new RegExp(String.raw`(?<![\p{L}\p{M}])${PRE_BASE_I}`, 'u');

/** Without ActualText, glyphs come as they are drawn. A word that opens with ि shows it. */
export function restoreLogicalOrder(lines: Line[]): void {
  const isVisual = lines.some(({ text }) => OPENS_WORD.test(text));
  for (const line of lines) {
    line.text = toLogicalOrder(isVisual ? line.text : line.text.replaceAll(PRE_BASE_I, 'ि'));
  }
}

/** What a font without a map to Unicode gives: control codes, private use, stray Latin-1 signs. */
const UNMAPPED = /[\p{Cc}\p{Co}\p{Cn}\ufffd]|\(cid:\d|[\u0900-\u09ff][\u00c0-\u036f]|[¡-ÿ]{4}/u;
/** An unmapped conjunct comes out as the ASCII sign that shares its code. */
const SIGN_IN_WORD =
  /[\u0900-\u0963\u0980-\u09e3][!#$%&*+<=>@^_`{}~A-Z0-9]+[\u0900-\u0963\u0980-\u09e3]/;
/** Shares of broken words. Most damage cannot be seen, so a little that can means much more. */
const GARBAGE_PAGE = 0.1;
const GARBAGE_DOCUMENT = 0.04;
const DOUBTFUL = 0.01;
/** A scanned page may still carry a stamp or a page number as text. */
const MIN_PAGE_CHARACTERS = 30;

function brokenShare(lines: Line[]): number {
  const words = lines.flatMap(({ text }) => text.split(' ')).filter((word) => word.length > 1);
  const broken = words.filter(
    (word) => UNMAPPED.test(word) || SIGN_IN_WORD.test(word) || isMalformed(word),
  ).length;
  return broken / Math.max(words.length, 30);
}

/** Word's export maps ि to other letters. It is some 4% of real Hindi and Nepali. */
function lacksShortI(lines: Line[]): boolean {
  const count = (pattern: RegExp): number =>
    lines.reduce((sum, { text }) => sum + (text.match(pattern)?.length ?? 0), 0);
  const devanagari = count(/[\u0900-\u0963]/g);
  return devanagari > 500 && count(/\u093f/g) < 0.004 * devanagari;
}

function listPages(numbers: number[]): string {
  const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : '';
  return `${numbers.length > 1 ? 'Pages' : 'Page'} ${numbers.slice(0, 10).join(', ')}${more}`;
}

const USE_OCR = 'Run it through OCR, such as OCRmyPDF, or use the document that it was made from.';

/**
 * The pages whose text can be used. Throws if there are too few, and notes those left out. `file`
 * is the PDF's bytes as Latin-1.
 */
export function usablePages(pages: Page[], file: string, source: Source): Page[] {
  const hasPictures = /\/Subtype\s*\/Image/.test(file) && source.unconverted === 0;
  const pictured = new Set(hasPictures ? pages.filter(hasLittleText) : []);
  const numbersOf = (test: (page: Page) => boolean): number[] =>
    pages.flatMap((page, index) => (test(page) ? [index + 1] : []));
  const scanned = numbersOf((page) => pictured.has(page));
  const written = pages.filter((page) => page.lines.length > 0 && !pictured.has(page));
  if (written.length === 0 && scanned.length > 0) {
    throw unreadable(source, 'scan', ` is a scan: its pages are pictures without text. ${USE_OCR}`);
  }
  const garbage = new Set(written.filter(({ lines }) => brokenShare(lines) > GARBAGE_PAGE));
  const usable = written.filter((page) => !garbage.has(page));
  const lines = usable.flatMap((page) => page.lines);
  if (garbage.size > usable.length || brokenShare(lines) > GARBAGE_DOCUMENT || lacksShortI(lines)) {
    // Its ActualText was out of reach.
    const advice = /\/Encrypt\b/.test(file)
      ? `It is also protected against changes, so try an unprotected copy first.`
      : USE_OCR;
    throw unreadable(
      source,
      'garbage',
      ` has a broken text layer: the pages may look right, but the text behind them is garbage. ${advice}`,
    );
  }
  if (scanned.length > 0) source.notes.add(`${listPages(scanned)}: no text, perhaps scanned.`);
  if (garbage.size > 0) {
    const numbers = numbersOf((page) => garbage.has(page));
    source.notes.add(`${listPages(numbers)}: left out, because the text layer is garbage.`);
  }
  if (brokenShare(lines) > DOUBTFUL) {
    source.notes.add('Some words in the text layer are broken. Compare the text with the pages.');
  }
  return usable;
}

function hasLittleText({ lines }: Page): boolean {
  return lines.reduce((sum, { text }) => sum + text.length, 0) < MIN_PAGE_CHARACTERS;
}
