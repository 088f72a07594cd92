import { fontEncoding } from '#main/language/legacy/index';
import { childElements, localName, textContent, type XmlElement } from '../../xml';
import type { Piece, Source } from '../document';
import { decodeRuns, type Run } from '../fonts';
import type { Numbering } from './numbering';
import { attribute, child, type Format, type Styles } from './properties';

/** Deleted text, properties, phonetic guides, and the copy of a drawing kept for old readers. */
const SKIPPED = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'rt', 'Fallback']);
const SIGNS: Partial<Record<string, string>> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n' };

/** The text of each paragraph under `root`, with tracked changes accepted. */
export function readBody(
  root: XmlElement,
  styles: Styles,
  numbering: Numbering,
  source: Source,
): Piece[] {
  const pieces: Piece[] = [];
  let runs: Run[] = [];

  const readInline = (parent: XmlElement, format: Format, boxes: XmlElement[]): void => {
    const encoding = fontEncoding(format.font ?? '');
    for (const element of childElements(parent)) {
      const name = localName(element.name);
      if (SKIPPED.has(name)) continue;
      if (name === 'r') {
        const own = styles.ofRun(element, format);
        if (!['true', '1', 'on'].includes(own.hidden ?? '')) readInline(element, own, boxes);
      } else if (name === 't') {
        runs.push({ text: textContent(element).replace(/[\r\n]/g, ' '), encoding });
      } else if (name === 'sym') {
        const font = fontEncoding(attribute(element, 'font') ?? '');
        const text = String.fromCharCode(parseInt(attribute(element, 'char') ?? '20', 16));
        if (font !== 'unicode') runs.push({ text, encoding: font });
      } else if (name === 'noBreakHyphen') runs.push({ text: '-', encoding: 'unicode' });
      else if (SIGNS[name]) runs.push({ text: SIGNS[name], encoding: 'unicode' });
      else if (name === 'txbxContent') boxes.push(element);
      else readInline(element, format, boxes);
    }
  };

  const readParagraph = (paragraph: XmlElement, isLast: boolean): void => {
    const format = styles.ofParagraph(paragraph);
    const boxes: XmlElement[] = [];
    readInline(paragraph, format, boxes);
    const mark = child(paragraph, 'pPr', 'rPr');
    // Without its mark, a paragraph runs into the next.
    if ((child(mark, 'del') ?? child(mark, 'moveFrom')) && !isLast && boxes.length === 0) return;

    const text = decodeRuns(runs, source).trim();
    runs = [];
    const label = numbering.next(format);
    if (text && label) {
      const font = label.font ?? attribute(child(mark, 'rFonts'), 'ascii') ?? format.font ?? '';
      const drawn = decodeRuns([{ text: label.text, encoding: fontEncoding(font) }], source);
      pieces.push({ text: `${drawn} ${text}` });
    } else if (text) pieces.push({ text });
    boxes.forEach(readBlocks);
  };

  function readBlocks(parent: XmlElement): void {
    const elements = childElements(parent);
    elements.forEach((element, index) => {
      const name = localName(element.name);
      if (name === 'p') readParagraph(element, elements.at(index + 1)?.name !== element.name);
      else if (!SKIPPED.has(name) && !child(element, 'trPr', 'del')) readBlocks(element);
    });
  }

  readBlocks(root);
  return pieces;
}
