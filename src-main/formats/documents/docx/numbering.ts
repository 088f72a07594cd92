import { childElements, type XmlElement } from '../../xml';
import { formatCounter } from '../counters';
import { attribute, child, formatOf, type Format, type Styles } from './properties';

const LEVELS = 9;

const byAttribute = (
  parent: XmlElement | undefined,
  name: string,
  key: string,
): Map<string | undefined, XmlElement> =>
  new Map((parent ? childElements(parent, name) : []).map((it) => [attribute(it, key), it]));

interface List {
  /** Lists of one definition count on from each other. */
  definition: XmlElement | undefined;
  levels: { element?: XmlElement; start: number; style: string; restarts: boolean }[];
}

/** Word's automatic numbers, which are in no paragraph's text (ECMA-376 part 1, 17.9). */
export class Numbering {
  private readonly definitions;
  private readonly instances;
  private readonly lists = new Map<string, List>();
  private readonly counts = new Map<XmlElement | undefined, (number | undefined)[]>();

  constructor(
    root: XmlElement | undefined,
    private readonly styles: Styles,
  ) {
    this.definitions = byAttribute(root, 'abstractNum', 'abstractNumId');
    this.instances = byAttribute(root, 'num', 'numId');
  }

  /** Counts a paragraph and gives its label, unless it has none or a bullet. */
  next({ list: id, level = '0' }: Format): { text: string; font?: string } | undefined {
    if (id === undefined) return undefined;
    const { definition, levels } = this.list(id);
    const depth = Number(level);
    const own = levels[depth] as List['levels'][number] | undefined;
    if (!own?.element) return undefined;

    const before = this.counts.get(definition) ?? [];
    const counts = levels.slice(0, depth + 1).map(({ start }, at) => before[at] ?? start);
    counts[depth] = own.restarts ? own.start : (before[depth] ?? own.start - 1) + 1;
    own.restarts = false;
    this.counts.set(definition, counts);
    if (own.style === 'bullet') return undefined;

    const isLegal = child(own.element, 'isLgl') !== undefined;
    const pattern = (attribute(child(own.element, 'lvlText')) ?? '').slice(0, 100);
    const text = pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const { start, style } = levels[Number(digit) - 1];
      return formatCounter(counts[Number(digit) - 1] ?? start, isLegal ? 'decimal' : style);
    });
    return { text, font: formatOf(own.element).font };
  }

  private definitionOf(id: string | undefined): XmlElement | undefined {
    return this.definitions.get(attribute(child(this.instances.get(id), 'abstractNumId')));
  }

  private list(id: string): List {
    const known = this.lists.get(id);
    if (known) return known;
    const direct = this.definitionOf(id);
    const link = attribute(child(direct, 'numStyleLink'));
    const definition = link ? this.definitionOf(this.styles.resolve(link).list) : direct;
    const defined = byAttribute(definition, 'lvl', 'ilvl');
    const overrides = byAttribute(this.instances.get(id), 'lvlOverride', 'ilvl');
    const levels = Array.from({ length: LEVELS }, (_, depth) => {
      const override = overrides.get(String(depth));
      const element = child(override, 'lvl') ?? defined.get(String(depth));
      const restart = attribute(child(override, 'startOverride'));
      return {
        element,
        start: Number(restart ?? attribute(child(element, 'start')) ?? 0),
        style: attribute(child(element, 'numFmt')) ?? 'decimal',
        restarts: restart !== undefined,
      };
    });
    this.lists.set(id, { definition, levels });
    return { definition, levels };
  }
}
