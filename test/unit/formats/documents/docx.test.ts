import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { ZipFile } from 'yazl';
import { documentFixture, documentReader } from '../../../support/documents';

const { read, texts } = documentReader();

function docx(parts: Record<string, string>) {
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(parts)) {
    zip.addBuffer(Buffer.from(`<w:${name}>${xml}</w:${name}>`), `word/${name}.xml`);
  }
  zip.end();
  return buffer(zip.outputStream);
}

const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (runs: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

it('reads a document written by LibreOffice', async () => {
  expect(await texts('a.docx', readFileSync(documentFixture('rules.docx')))).toEqual([
    'Rules of the library',
    'Dr. Rai opened the library in 2015.',
    'It cost Rs. 1,87,500 and took the whole village most of a winter to build.',
    '1. A member may borrow:',
    '(a) two books for a month, unless another member has asked the librarian for one of them;',
    '(b) one map for a week.',
    '2. Nobody may eat in the reading room.',
    'Day',
    'Hours',
    'Saturday and every public holiday that falls in the dry season',
    'From ten until the light fails or the last reader leaves',
    'The library belongs to everyone.',
    'The fine is five rupees.',
    'Keep this notice.',
    'यो पुस्तकालय विद्यार्थीको (Library Fund) हो ।',
    'The school gave the room.',
  ]);
});

it('numbers clauses in Devanagari, through styles and restarts', async () => {
  const level = (depth: number, style: string, text: string) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${style}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const list = (id: number, depth: number) =>
    `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`;
  const section = paragraph(run('दफा'), '<w:pStyle w:val="Section"/>');
  const clause = paragraph(run('खण्ड'), list(1, 1));
  const file = await docx({
    styles: `<w:style w:styleId="Section"><w:pPr>${list(1, 0)}</w:pPr></w:style>`,
    numbering: `<w:abstractNum w:abstractNumId="0">${level(0, 'hindiNumbers', '%1.')}${level(1, 'hindiVowels', '(%2)')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="10"/></w:lvlOverride></w:num>`,
    document: section + clause + clause + section + clause + paragraph(run('दफा'), list(2, 0)),
  });
  expect(await texts('a.docx', file, 'ne')).toEqual([
    '१. दफा',
    '(क) खण्ड',
    '(ख) खण्ड',
    '२. दफा',
    '(क) खण्ड',
    '१०. दफा',
  ]);
});

it('takes the font from styles, and leaves out what is hidden, moved or a field code', async () => {
  const latin = '<w:rFonts w:ascii="Arial"/>';
  const file = await docx({
    styles: `<w:style w:styleId="Base"><w:rPr><w:rFonts w:ascii="Preeti"/></w:rPr></w:style>
      <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:basedOn w:val="Base"/></w:style>`,
    document:
      paragraph(run('g]kfn ') + run('x', '<w:vanish/>'), '<w:rPr><w:del/></w:rPr>') +
      paragraph(
        `<w:moveFrom>${run('y')}</w:moveFrom><w:r><w:instrText>PAGE</w:instrText></w:r>${run('Nepal', latin)}${run(' (देश)')}`,
      ),
  });
  expect(await texts('a.docx', file)).toEqual(['नेपाल Nepal (देश)']);
});

it('names what is wrong with a file', async () => {
  const whole = readFileSync(documentFixture('rules.docx'));
  await expect(read('a.docx', whole.subarray(0, 3000))).rejects.toThrow('a.docx is damaged');
  await expect(read('a.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'))).rejects.toThrow('password');
  await expect(read('a.docx', await docx({ other: '' }))).rejects.toThrow('not a Word document');
});
