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
const SPACE_IN_GUILLEMETS = /[\u00A0\u202F](?:(?<=«.)|(?=»))/g;
const LOOSE_SPACE = / (?:(?<=\( )|(?=\)|[:;](?: |\)|$))|(?=%(?!\w))(?<=\d )|(?=[.,!?])(?<=\) ))/g;
const MAY_BE_LOOSE = /\( | [ ):;%.,!?]/;

/** Plain quotation marks, dashes and ellipses. Unlike Moses, it never moves a mark. */
export function normalisePunctuation(text: string): string {
  const plain = text
    .replace(SPACE_IN_GUILLEMETS, '')
    .replace(TYPOGRAPHIC, (mark) => PLAIN_FORMS[mark])
    .replaceAll("''", '"');
  return MAY_BE_LOOSE.test(plain) ? tidySpaces(plain).replace(LOOSE_SPACE, '') : plain.trim();
}
