import { escapeAttribute } from '#main/formats/xml';

/** HTML that `markup` has made. Anything else that goes into a page is text. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');
  if (part instanceof Markup) return part.source;
  return part === false || part === undefined ? '' : escapeAttribute(String(part));
}

/** A template whose values are escaped unless they are markup themselves. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, at) => string + render(parts[at])).join(''));
}
