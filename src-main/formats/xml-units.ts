import type { SaxesParser } from 'saxes';
import { YantaError } from '#main/contract/errors';
import { limitExceeded, LIMITS } from './limits';
import { createXmlParser, localName, XmlSyntaxError, type XmlElement } from './xml';

export interface WholeUnit {
  line: number;
  element: XmlElement;
  /** From the root down, without their children. */
  ancestors: XmlElement[];
}

export type XmlUnit = WholeUnit | { line: number; problem: string };

const LONGEST_TAG_NAME = 100;
/** Each start tag quoted inside a unit costs a search of the whole unit. */
const MOST_QUOTED_STARTS = 100;
const BARE_AMPERSAND = /&(?!#?\w+;)/;

function countBreaks(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

/** Whether the text stops inside a comment or CDATA, where a unit's tag is only text. */
function endsInVerbatim(text: string): boolean {
  return (
    text.lastIndexOf('<![CDATA[') > text.lastIndexOf(']]>') ||
    text.lastIndexOf('<!--') > text.lastIndexOf('-->')
  );
}

/**
 * Builds a tree for each unit. The parser is fed from one unit's start to the next, so that a
 * fault costs one unit: a fresh parser, given the enclosing tags again, takes over after it.
 */
class UnitScanner {
  private found: XmlUnit[] = [];
  private parser?: SaxesParser;
  /** The file's line is this plus the parser's, or this alone while there is no parser. */
  private lineOffset = 0;
  private ancestors: XmlElement[] = [];
  /** The open elements of the present unit. */
  private stack: XmlElement[] = [];
  private unitLine = 0;
  private unitText = '';
  private sinceUnit = 0;
  private elementsSinceUnit = 0;
  private quotedStarts = 0;
  private inBrokenUnit = false;
  /** saxes closes an element before it notices that the closing tag was another's. */
  private lastClosed?: 'unit' | XmlElement[];
  private readonly start: RegExp;
  private readonly end: RegExp;

  constructor(
    private readonly name: string,
    private readonly unitNames: string[],
  ) {
    const tag = `(?:\\w+:)?(?:${unitNames.join('|')})`;
    this.start = new RegExp(`<${tag}(?=[\\s/>])`, 'g');
    this.end = new RegExp(`</${tag}\\s*>`);
    this.parser = this.createParser();
  }

  /** `text` must not stop inside a tag's name. */
  write(text: string): XmlUnit[] {
    let from = 0;
    let opensUnit = false;
    for (const { index } of text.matchAll(this.start)) {
      this.feed(text.slice(from, index), opensUnit);
      [from, opensUnit] = [index, true];
    }
    this.feed(text.slice(from), opensUnit);
    return this.found.splice(0);
  }

  close(): XmlUnit[] {
    if (this.parser && this.ancestors.length === 0) this.parser.close();
    else if (this.parser) this.fail(this.line, `the file ends before </${this.ancestors[0].name}>`);
    return this.found;
  }

  private get line(): number {
    return this.lineOffset + (this.parser?.line ?? 0);
  }

  private createParser(): SaxesParser {
    return createXmlParser(this.name, {
      open: (name, attributes) => {
        const element = { name, attributes, children: [] };
        const { stack } = this;
        if (stack.length > 0) stack[stack.length - 1].children.push(element);
        else if (!this.unitNames.includes(localName(name))) {
          if (++this.elementsSinceUnit > LIMITS.elementsBetweenUnits) {
            const place = `${this.name}, line ${this.line},`;
            throw limitExceeded(place, 'elements between two units', LIMITS.elementsBetweenUnits);
          }
          this.ancestors = [...this.ancestors, element];
          return;
        }
        this.elementsSinceUnit = 0;
        stack.push(element);
      },
      close: () => {
        const element = this.stack.pop();
        this.lastClosed = undefined;
        if (!element) {
          this.lastClosed = this.ancestors;
          this.ancestors = this.ancestors.slice(0, -1);
        } else if (this.stack.length === 0) {
          this.lastClosed = 'unit';
          this.found.push({ line: this.unitLine, element, ancestors: this.ancestors });
        }
      },
      text: (text) => void this.stack[this.stack.length - 1]?.children.push(text),
    });
  }

  private restart(): SaxesParser {
    const { ancestors } = this;
    this.parser = this.createParser();
    this.parser.write(ancestors.map(({ name }) => `<${name}>`).join(''));
    this.ancestors = ancestors;
    this.lineOffset--;
    this.inBrokenUnit = false;
    return this.parser;
  }

  private feed(piece: string, opensUnit: boolean): void {
    if (opensUnit && this.stack.length > 0) {
      const quoted = ++this.quotedStarts <= MOST_QUOTED_STARTS && endsInVerbatim(this.unitText);
      if (!quoted) this.fail(this.unitLine, `<${this.stack[0].name}> is not closed`);
    }
    if (!this.parser && !opensUnit) return this.skip(piece);
    const parser = this.parser ?? this.restart();
    const line = this.line;
    if (opensUnit && this.stack.length === 0) {
      [this.unitLine, this.unitText, this.sinceUnit, this.quotedStarts] = [line, '', 0, 0];
    }
    this.sinceUnit += piece.length;
    if (opensUnit || this.stack.length > 0) this.unitText += piece;
    try {
      parser.write(piece);
    } catch (error) {
      if (!(error instanceof XmlSyntaxError)) throw error;
      this.recover(error);
      this.lineOffset = line;
      this.skip(piece);
    }
    // Between units a file may embed the whole document that it was made from.
    const limit = this.stack.length > 0 ? LIMITS.unitLength : LIMITS.wholeFileLength;
    if (this.sinceUnit > limit) {
      throw limitExceeded(`${this.name}, line ${line},`, 'characters in one element', limit);
    }
  }

  private recover(error: XmlSyntaxError): void {
    const mismatch = error.reason === 'unexpected close tag';
    const closedUnit = mismatch && this.lastClosed === 'unit';
    if (closedUnit) this.found.pop();
    if (mismatch && Array.isArray(this.lastClosed)) this.ancestors = this.lastClosed;
    if (this.ancestors.length === 0) {
      throw new XmlSyntaxError(this.name, this.lineOffset + error.line, error.reason);
    }
    const reason = mismatch ? 'a closing tag has no opening tag to match' : error.reason;
    this.fail(this.lineOffset + error.line, reason);
    this.inBrokenUnit ||= closedUnit;
  }

  private fail(line: number, reason: string): void {
    this.inBrokenUnit = this.stack.length > 0;
    // The parser takes all up to the next semicolon for an entity, and complains only there.
    const ampersand = this.inBrokenUnit ? this.unitText.search(BARE_AMPERSAND) : -1;
    if (ampersand >= 0 && !endsInVerbatim(this.unitText.slice(0, ampersand))) {
      line = this.unitLine + countBreaks(this.unitText.slice(0, ampersand));
      reason = '& is not written as &amp;';
    }
    this.found.push({ line, problem: `not well-formed XML (${reason})` });
    this.lineOffset = this.line;
    this.parser = undefined;
    this.stack = [];
  }

  /** Passes over text after a fault, up to the end of the broken unit if that is in sight. */
  private skip(piece: string): void {
    const end = this.inBrokenUnit ? this.end.exec(piece) : null;
    const length = end ? end.index + end[0].length : piece.length;
    this.lineOffset += countBreaks(piece.slice(0, length));
    if (!end) return;
    this.restart();
    this.feed(piece.slice(length), false);
  }
}

/** Streams the elements that have one of these names, and a problem for each broken one. */
export async function* readXmlUnits(
  text: AsyncIterable<string>,
  name: string,
  unitNames: string[],
): AsyncGenerator<XmlUnit[]> {
  const scanner = new UnitScanner(name, unitNames);
  let held: string | undefined;
  for await (const chunk of text) {
    const joined = (held ?? '') + chunk;
    const lastTag = joined.lastIndexOf('<');
    const cut = lastTag < Math.max(0, joined.length - LONGEST_TAG_NAME) ? joined.length : lastTag;
    held = joined.slice(cut);
    yield scanner.write(joined.slice(0, cut));
  }
  if (held === undefined) throw new YantaError('INVALID_INPUT', `${name} is empty.`);
  yield [...scanner.write(held), ...scanner.close()];
}
