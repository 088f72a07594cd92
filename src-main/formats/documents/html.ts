import { Parser } from 'htmlparser2';
import { fontEncoding, type FontEncoding } from '#main/language/legacy/index';
import { formatCounter } from './counters';
import { checkLimit, DOCUMENT_LIMITS, type Paragraph, type Piece, type Source } from './document';
import { convertUnnamedPreeti, decodeRuns, type Run } from './fonts';
import { readWhole } from './text';
import { splitAtBreaks } from './wrapping';

const tags = (list: string): Set<string> => new Set(list.split(/\s+/));
const BLOCKS = tags(`address article aside blockquote body caption center dd details div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section
  summary table td th tr ul`);
const NOT_PROSE = tags(`title script style template noscript nav svg math select textarea button
  iframe object audio video canvas rt rp del xml`);
const LIST_STYLES: Partial<Record<string, string>> = {
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
};

type Attributes = Partial<Record<string, string>>;

/** What an element passes down to its content. */
interface Context {
  encoding: FontEncoding;
  isSkipped?: boolean;
  isPreformatted?: boolean;
  isRaised?: boolean;
  list?: { next: number; style: string };
}

const firstFamily = (declarations = ''): string | undefined =>
  /(?<![\w-])font(?:-family)?\s*:([^;,]+)/i.exec(declarations)?.[1];

/** Records the font of each rule by its selector, which counts only if simple: `p`, `.a`, `p.a`. */
function readFontRules(css: string, fonts: Map<string, string>): void {
  const bare = css.replace(/\/\*[^]*?(?:\*\/|$)|<!--/g, '');
  for (const rule of bare.split('}')) {
    const [selectors, declarations] = rule.split('{').slice(-2);
    const family = firstFamily(declarations);
    if (family) for (const selector of selectors.split(',')) fonts.set(selector.trim(), family);
  }
}

function fontOf(
  tag: string,
  attributes: Attributes,
  fonts: Map<string, string>,
): string | undefined {
  const classes = attributes.class?.split(/\s+/) ?? [];
  const selectors = [`#${attributes.id}`, ...classes.flatMap((c) => [`${tag}.${c}`, `.${c}`]), tag];
  return (
    firstFamily(attributes.style) ??
    selectors.map((selector) => fonts.get(selector)).find(Boolean) ??
    attributes.face?.split(',')[0]
  );
}

function isHidden(tag: string, attributes: Attributes, parent: Context): boolean {
  return (
    NOT_PROSE.has(tag) ||
    attributes.hidden !== undefined ||
    attributes.role === 'navigation' ||
    /display\s*:\s*none/i.test(attributes.style ?? '') ||
    (tag === 'code' && parent.isPreformatted === true) ||
    // A footnote's mark.
    (tag === 'a' && parent.isRaised === true && attributes.href?.startsWith('#') === true)
  );
}

export function htmlParagraphs(html: string, source: Source): Paragraph[] {
  const blocks: Piece[] = [];
  const fonts = new Map<string, string>();
  const stack: Context[] = [{ encoding: 'unicode' }];
  let runs: Run[] = [];
  let label = '';
  let css: string | undefined;

  const endBlock = (): void => {
    const text = decodeRuns(runs, source).replace(/ {2,}/g, ' ').trim();
    runs = [];
    if (!text) return;
    checkLimit(source, blocks.push({ text: label + text }), 'paragraphs', DOCUMENT_LIMITS.lines);
    label = '';
  };

  const parser = new Parser(
    {
      onopentag(tag, attributes: Attributes) {
        checkLimit(source, stack.length, 'levels of nesting', DOCUMENT_LIMITS.htmlDepth);
        const parent = stack[stack.length - 1];
        const font = fontOf(tag, attributes, fonts);
        const context = { ...parent, encoding: font ? fontEncoding(font) : parent.encoding };
        stack.push(context);
        if (tag === 'style') css = '';
        context.isSkipped ||= isHidden(tag, attributes, parent);
        if (context.isSkipped) return;

        if (BLOCKS.has(tag)) endBlock();
        if (tag === 'br') runs.push({ text: '\n', encoding: 'unicode' });
        if (tag === 'pre') context.isPreformatted = true;
        if (tag === 'sup') context.isRaised = true;
        if (tag === 'ul') context.list = undefined;
        if (tag === 'ol') {
          const style = LIST_STYLES[attributes.type ?? ''] ?? 'decimal';
          context.list = { next: Number(attributes.start) || 1, style };
        }
        if (tag === 'li' && context.list) {
          context.list.next = Number(attributes.value) || context.list.next;
          label = `${formatCounter(context.list.next++, context.list.style)}. `;
        }
      },
      ontext(text) {
        const { isSkipped, isPreformatted, encoding } = stack[stack.length - 1];
        if (css !== undefined) css += text;
        if (isSkipped) return;
        runs.push({ text: isPreformatted ? text : text.replace(/[ \t\r\n\f]+/g, ' '), encoding });
      },
      onclosetag(tag) {
        if (css !== undefined) readFontRules(css, fonts);
        css = undefined;
        const isSkipped = stack.length > 1 && stack.pop()?.isSkipped;
        if (BLOCKS.has(tag) && !isSkipped) endBlock();
        if (tag === 'li') label = '';
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  endBlock();
  convertUnnamedPreeti(blocks, source);
  return blocks.flatMap(({ text }) => splitAtBreaks(text));
}

export async function readHtml(source: Source): Promise<Paragraph[]> {
  return htmlParagraphs(await readWhole(source, true), source);
}
