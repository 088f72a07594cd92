import type { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { fontEncoding, type FontEncoding } from '#main/language/legacy/index';
import { actualTextOf } from './actual-text';

export type PdfJs = Awaited<ReturnType<typeof getResolvedPDFJS>>;
export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** A glyph, or a syllable with ActualText. In points, x along the text and y down the page. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  /** Of the baseline. */
  y: number;
  size: number;
  font: Font;
  /** From ActualText, and so in logical order already. */
  isActual: boolean;
}

export interface Font {
  encoding: FontEncoding;
  isBold: boolean;
  isLoaded: boolean;
  /** Text space units in one unit of a glyph's width. */
  unit: number;
}

export interface PageGlyphs {
  glyphs: Glyph[];
  top: number;
  bottom: number;
}

type Matrix = ArrayLike<number>;
/** A glyph, or a step back in thousandths of the font size. */
type Shown = number | { unicode: string; width: number; isSpace: boolean };

/** PDF.js shows nothing for a font it cannot load. This lets the page be found to be garbage. */
const UNKNOWN_WORD: Shown[] = [{ unicode: '\ufffd\ufffd ', width: 1000, isSpace: false }];

const IDENTITY = [1, 0, 0, 1, 0, 0];

/** `first`, then `second`. */
function multiply(first: Matrix, second: Matrix): Matrix {
  return [0, 2, 4].flatMap((row) =>
    [0, 1].map(
      (column) =>
        first[row] * second[column] +
        first[row + 1] * second[column + 2] +
        (row === 4 ? second[column + 4] : 0),
    ),
  );
}

async function loadFont(page: PdfPage, id: string): Promise<Font> {
  const loaded = await new Promise<unknown>((resolve) => void page.commonObjs.get(id, resolve));
  const { name = '', fontMatrix } = Object(loaded) as { name?: string; fontMatrix?: number[] };
  return {
    encoding: fontEncoding(name),
    isBold: /bold|black/i.test(name),
    isLoaded: typeof loaded === 'object',
    unit: fontMatrix?.[0] ?? 0.001,
  };
}

/** Replaces the glyphs from `start` on by one that holds `text`. */
function replaceGlyphs(glyphs: Glyph[], start: number, text: string): void {
  const parts = glyphs.splice(start);
  if (parts.length === 0) return;
  // A mark may be drawn first, off the baseline.
  const base = parts.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
  const whole = { ...base, text, isActual: true };
  for (const { left, right, y } of parts) {
    if (left === right || Math.abs(y - base.y) > base.size) continue;
    whole.left = Math.min(whole.left, left);
    whole.right = Math.max(whole.right, right);
  }
  glyphs.push(whole);
}

/**
 * Follows the text operators of a page (ISO 32000-1, 9.4). PDF.js's own text content will not do:
 * it has no font names, and puts spaces inside words whose vowel signs are placed one by one.
 * Text that runs another way than most of the page, such as a watermark, is left out.
 */
export async function readGlyphs(page: PdfPage, pdfjs: PdfJs): Promise<PageGlyphs> {
  const { OPS, AnnotationMode } = pdfjs;
  const operators = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const fonts = new Map<string, Font>();
  /** By quarter turns. */
  const directions: Glyph[][] = [[], [], [], []];
  const spans: { text?: string; starts: number[] }[] = [];
  let state = {
    matrix: transform as Matrix,
    font: { encoding: 'unicode', isBold: false, isLoaded: false, unit: 0.001 } as Font,
    ...{ size: 0, charSpacing: 0, wordSpacing: 0, scale: 1, leading: 0, rise: 0 },
  };
  const saved: (typeof state)[] = [];
  let lineMatrix: Matrix = IDENTITY;
  let advance = 0;

  const startLine = (matrix: Matrix): void => {
    lineMatrix = matrix;
    advance = 0;
  };
  const moveLine = (x: number, y: number): void =>
    startLine(multiply([1, 0, 0, 1, x, y], lineMatrix));
  const setFont = async ([id, size]: [string, number]): Promise<void> => {
    state.font = fonts.get(id) ?? (await loadFont(page, id));
    state.size = size;
    fonts.set(id, state.font);
  };

  const show = (items: Shown[]): void => {
    const { font, scale, rise } = state;
    const [a, b, c, d, e, f] = multiply(lineMatrix, state.matrix) as number[];
    const sign = Math.sign(state.size * scale);
    const turns = Math.atan2(b * sign, a * sign) / (Math.PI / 2);
    const direction = (Math.round(turns) + 4) % 4;
    const isSlanted = Math.abs(turns - Math.round(turns)) > 0.1;
    const [cos, sin] = [[1, 0, -1, 0][direction], [0, 1, 0, -1][direction]];
    const size = Math.abs((state.size * (a * d - b * c)) / Math.hypot(a, b));
    for (const item of items) {
      if (typeof item === 'number') {
        advance -= (item / 1000) * state.size * scale;
        continue;
      }
      const [x, y] = [a * advance + c * rise + e, b * advance + d * rise + f];
      const spacing = state.charSpacing + (item.isSpace ? state.wordSpacing : 0);
      const drawn = item.width * font.unit * state.size * scale;
      advance += drawn + spacing * scale;
      if (isSlanted || !(size > 0) || x < -size || x > width || y < 0 || y > height + size)
        continue;
      const left = x * cos + y * sin;
      directions[direction].push({
        text: item.unicode,
        left,
        right: left + Math.abs(drawn) * Math.hypot(a, b),
        y: y * cos - x * sin,
        size,
        font,
        isActual: false,
      });
    }
  };

  for (const [index, operator] of operators.fnArray.entries()) {
    const values = operators.argsArray[index] as unknown[];
    const numbers = values as number[];
    switch (operator) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        state.matrix = multiply((values[0] as Matrix | null) ?? IDENTITY, state.matrix);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(numbers, state.matrix);
        break;
      case OPS.beginText:
        startLine(IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(values[0] as Matrix);
        break;
      case OPS.setLeadingMoveText:
        state.leading = -numbers[1];
        moveLine(numbers[0], numbers[1]);
        break;
      case OPS.moveText:
        moveLine(numbers[0], numbers[1]);
        break;
      case OPS.nextLine:
        moveLine(0, -state.leading);
        break;
      case OPS.setLeading:
        state.leading = numbers[0];
        break;
      case OPS.setCharSpacing:
        state.charSpacing = numbers[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = numbers[0];
        break;
      case OPS.setHScale:
        state.scale = numbers[0] / 100;
        break;
      case OPS.setTextRise:
        state.rise = numbers[0];
        break;
      case OPS.setFont:
        await setFont(values as [string, number]);
        break;
      case OPS.showText:
        show(state.font.isLoaded ? (values[0] as Shown[]) : UNKNOWN_WORD);
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        spans.push({ text: actualTextOf(values[0]), starts: directions.map((all) => all.length) });
        break;
      case OPS.endMarkedContent: {
        const { text, starts = [] } = spans.pop() ?? {};
        if (text !== undefined)
          directions.forEach((all, at) => replaceGlyphs(all, starts[at], text));
      }
    }
  }
  const glyphs = directions.reduce((a, b) => (b.length > a.length ? b : a));
  const direction = directions.indexOf(glyphs);
  const top = [0, -width, -height, 0][direction];
  return { glyphs, top, bottom: top + (direction % 2 ? width : height) };
}
