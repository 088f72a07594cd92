import type { ReadChoices } from '#main/contract/exchange';
import { childElements, escapeXml, findElements, localName, textContent } from '../xml';
import type { XmlElement } from '../xml';
import type { WholeUnit } from '../xml-units';
import { badRow, type OutTable, type Row, type SourceFile, type Table } from './table';
import { writeXml, xmlRows } from './xml-table';

const STATUS_TYPES = /^(administrativeStatus|usageStatus|normativeAuthorization)$/;

function statusOf(section: XmlElement): string {
  const notes = findElements(section, 'termNote').filter(({ attributes }) =>
    STATUS_TYPES.test(attributes.type),
  );
  const direct = ['termStatus', 'usageStatus', 'administrativeStatus'].flatMap((name) =>
    findElements(section, name),
  );
  return [...notes, ...direct].map(textContent).join(' ');
}

/** A language's terms, the preferred one first, without those that the termbase forbids. */
function termsOf(language: XmlElement): string[] {
  return childElements(language)
    .flatMap((section) => {
      const status = statusOf(section);
      return findElements(section, 'term').map((term) => ({
        text: textContent(term)
          .replace(/[ \t\n]+/g, (gap) => (gap.includes('\n') ? ' ' : gap))
          .trim(),
        status,
      }));
    })
    .filter(({ status }) => !/deprecated|superseded|obsolete|notRecommended/.test(status))
    .sort((a, b) => Number(b.status.includes('preferred')) - Number(a.status.includes('preferred')))
    .map(({ text }) => text);
}

function toRow({ line, element }: WholeUnit): Row {
  const row = { line, cells: [] as string[], labels: [] as string[] };
  for (const language of childElements(element)) {
    if (!/^lang(Set|Sec)$/.test(localName(language.name))) continue;
    const label = language.attributes['xml:lang'] ?? language.attributes.lang;
    if (!label) return badRow(line, `a <${language.name}> names no language`);
    for (const term of termsOf(language)) {
      row.cells.push(term);
      row.labels.push(label);
    }
  }
  return row;
}

/** TBX of 2008 (`termEntry`) and of 2019 (`conceptEntry`). */
export function openTbx(file: SourceFile, { encoding }: ReadChoices): Table {
  const rows = xmlRows(file, encoding, ['termEntry', 'conceptEntry'], toRow);
  return { format: 'TBX', shape: 'terms', rows };
}

/** Writes the 2008 version, which is the one that most CAT tools read. */
export function writeTbx(table: OutTable): AsyncIterable<string> {
  const { languages } = table;
  return writeXml(
    table,
    `<martif type="TBX" xml:lang="${languages[0]}">
<martifHeader><fileDesc><sourceDesc><p>${escapeXml(table.name)}</p></sourceDesc></fileDesc></martifHeader>
<text>
<body>`,
    ({ cells }, index) => {
      const sets = cells.map(
        (term, column) =>
          `  <langSet xml:lang="${languages[column]}"><tig><term>${escapeXml(term)}</term></tig></langSet>\n`,
      );
      return `<termEntry id="c${index + 1}">\n${sets.join('')}</termEntry>`;
    },
    '</body>\n</text>\n</martif>',
  );
}
