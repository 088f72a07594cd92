import { childElements, localName, type XmlElement } from '../../xml';

/** The element at the end of a path of child names. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => element && childElements(element, name)[0], parent);
}

/** An attribute, whatever its prefix. */
export function attribute(element: XmlElement | undefined, name = 'val'): string | undefined {
  const { attributes = {} } = element ?? {};
  for (const key in attributes) if (localName(key) === name) return attributes[key];
  return undefined;
}

/** The properties that bear on the text. Those that are not set are absent. */
export interface Format {
  font?: string;
  hidden?: string;
  list?: string;
  level?: string;
}

/** Reads the `rPr` and `pPr` of a run, paragraph, style or numbering level. */
export function formatOf(element: XmlElement | undefined): Format {
  const fonts = child(element, 'rPr', 'rFonts');
  const vanish = child(element, 'rPr', 'vanish');
  const numbering = child(element, 'pPr', 'numPr');
  const entries = Object.entries({
    font: attribute(fonts, 'asciiTheme') ?? attribute(fonts, 'ascii'),
    hidden: vanish && (attribute(vanish) ?? 'true'),
    list: attribute(child(numbering, 'numId')),
    level: attribute(child(numbering, 'ilvl')),
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const MAX_INHERITANCE = 20;

export class Styles {
  private readonly elements = new Map<string | undefined, XmlElement>();
  private readonly resolved = new Map<string | undefined, Format>();
  private readonly defaults: Format;
  private readonly defaultStyle?: string;

  constructor(root: XmlElement | undefined) {
    this.defaults = formatOf(child(root, 'docDefaults', 'rPrDefault'));
    for (const style of root ? childElements(root, 'style') : []) {
      const id = attribute(style, 'styleId') ?? '';
      this.elements.set(id, style);
      const isDefault = ['1', 'true'].includes(attribute(style, 'default') ?? '');
      if (isDefault && attribute(style, 'type') === 'paragraph') this.defaultStyle = id;
    }
  }

  ofParagraph(paragraph: XmlElement): Format {
    const id = attribute(child(paragraph, 'pPr', 'pStyle')) ?? this.defaultStyle;
    return { ...this.defaults, ...this.resolve(id), ...formatOf(paragraph) };
  }

  ofRun(run: XmlElement, paragraph: Format): Format {
    const id = attribute(child(run, 'rPr', 'rStyle'));
    return { ...paragraph, ...this.resolve(id), ...formatOf(run) };
  }

  resolve(id: string | undefined, depth = 0): Format {
    const style = this.elements.get(id);
    if (!style || depth > MAX_INHERITANCE) return {};
    const format = this.resolved.get(id) ?? {
      ...this.resolve(attribute(child(style, 'basedOn')), depth + 1),
      ...formatOf(style),
    };
    this.resolved.set(id, format);
    return format;
  }
}
