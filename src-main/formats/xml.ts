import { SaxesParser } from 'saxes';
import { YantaError } from '#main/contract/errors';
import { limitExceeded, LIMITS } from './limits';

export interface XmlElement {
  /** As written, with any prefix. */
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

export interface XmlHandlers {
  open(name: string, attributes: Record<string, string>, selfClosing: boolean): void;
  close(name: string): void;
  /** Character data and CDATA, with entities resolved. */
  text(text: string): void;
}

export class XmlSyntaxError extends YantaError {
  constructor(
    name: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(
      'INVALID_INPUT',
      `${name}, line ${line}, is not well-formed XML: ${reason}. Repair it, or save it again from the program that made it.`,
    );
  }
}

/**
 * A parser that limits nesting, refuses entity definitions and throws at the first fault. Inside
 * a handler, its `position` is the offset just past the tag. It fetches nothing.
 */
export function createXmlParser(name: string, handlers: XmlHandlers): SaxesParser {
  const parser = new SaxesParser();
  let depth = 0;
  parser.on('error', ({ message }) => {
    throw new XmlSyntaxError(name, parser.line, message.replace(/^\d+:\d+: |\.$/g, ''));
  });
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `${name} defines XML entities of its own, which can expand without bound. Save it again without them.`,
    );
  });
  parser.on('opentag', (tag) => {
    if (++depth > LIMITS.xmlDepth) {
      throw limitExceeded(`${name}, line ${parser.line},`, 'levels of nesting', LIMITS.xmlDepth);
    }
    handlers.open(tag.name, tag.attributes, tag.isSelfClosing);
  });
  parser.on('closetag', (tag) => {
    depth--;
    handlers.close(tag.name);
  });
  parser.on('text', (text) => handlers.text(text));
  parser.on('cdata', (text) => handlers.text(text));
  return parser;
}

/** Parses a whole document and returns its root. */
export function parseXml(text: string, name: string): XmlElement {
  const stack: XmlElement[] = [{ name: '', attributes: {}, children: [] }];
  const parser = createXmlParser(name, {
    open(tag, attributes) {
      const element = { name: tag, attributes, children: [] };
      stack[stack.length - 1].children.push(element);
      stack.push(element);
    },
    close: () => void stack.pop(),
    text: (content) => void stack[stack.length - 1].children.push(content),
  });
  parser.write(text).close();
  return childElements(stack[0])[0];
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The child elements, or those with this name after any prefix. */
export function childElements(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      typeof child !== 'string' && (name === undefined || localName(child.name) === name),
  );
}

/** The outermost elements under `parent` that have this name after any prefix. */
export function findElements(parent: XmlElement, name: string): XmlElement[] {
  return childElements(parent).flatMap((child) =>
    localName(child.name) === name ? [child] : findElements(child, name),
  );
}

export function textContent(node: XmlNode): string {
  return typeof node === 'string' ? node : node.children.map(textContent).join('');
}

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
  '\n': '&#10;',
  '\t': '&#9;',
};

/** Escapes character data. Control characters, which XML 1.0 cannot hold, become spaces. */
export function escapeXml(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.replace(/[&<>\0-\x08\x0b-\x1f\ufffe\uffff]/g, (sign) => ESCAPES[sign] ?? ' ');
}

export function escapeAttribute(text: string): string {
  return escapeXml(text).replace(/["\n\t]/g, (sign) => ESCAPES[sign]);
}

export function serialiseXml(node: XmlNode): string {
  if (typeof node === 'string') return escapeXml(node);
  let start = `<${node.name}`;
  for (const key in node.attributes) start += ` ${key}="${escapeAttribute(node.attributes[key])}"`;
  if (node.children.length === 0) return `${start}/>`;
  return `${start}>${node.children.map(serialiseXml).join('')}</${node.name}>`;
}
