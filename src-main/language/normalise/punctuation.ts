import { tidySpaces } from './unicode';

const PLAIN_FORMS: Record<string, string> = {
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '‘': "'",
  '’': "'",
  '‚': "'",
  '´': "'",
  '`': "'",
  '‐': '-',
  '‑': '-',
  '–': '-',
  '—': ' - ',
  '…': '...',
};
const TYPOGRAPHIC = new RegExp(`[${Object.keys(PLAIN_FORMS).join('')}]`, 'g');
/** French sets its quotation marks off with a no-break space. */
const SPACE_IN_GUILLEMETS = /(?<=«)[\u00A0\u202F]|[\u00A0\u202F](?=»)/g;
const LOOSE_SPACE = /(?<=\() | (?=\)|[:;](?: |\)|$))|(?<=\d) (?=%(?!\w))|(?<=\)) (?=[.,!?])/g;
const MAY_CHANGE = new RegExp(`${TYPOGRAPHIC.source}|''|\\( | [ ):;%.,!?]`);

/** Plain quotation marks, dashes and ellipses. It never moves a mark, as Moses does. */
export function normalisePunctuation(text: string): string {
  if (!MAY_CHANGE.test(text)) return text;
  const plain = text
    .replace(SPACE_IN_GUILLEMETS, '')
    .replace(TYPOGRAPHIC, (mark) => PLAIN_FORMS[mark])
    .replaceAll("''", '"');
  return tidySpaces(plain).replace(LOOSE_SPACE, '');
}
