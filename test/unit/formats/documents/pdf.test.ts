import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sentencesOf } from '#main/language/segment/index';
import { documentFixture, documentReader } from '../../../support/documents';
import { declaration } from '../../../support/typeset';

const { read, texts } = documentReader();
const fixture = (name: string) => readFileSync(documentFixture(name));

describe('two columns with running headers, from LibreOffice', () => {
  const expected = (code: string, language: string) =>
    declaration(code).flatMap(({ text }) => sentencesOf(text, language));

  it('gives Nepali sentences whole and in order', async () => {
    const { sentences, notes } = await read('a.pdf', fixture('udhr-ne.pdf'), 'ne');
    // One line ends in a hyphen with a space before it; the page cannot show that none followed.
    const spaced = expected('nep', 'ne').map((text) => text.replace('नर -नारी', 'नर - नारी'));
    expect(sentences.map(({ text }) => text)).toEqual(spaced);
    expect(sentences.find(({ text }) => text === 'धारा १०')?.page).toBe(2);
    expect(notes).toEqual([]);
  });

  it('reads Persian from the right', async () => {
    expect(await texts('a.pdf', fixture('udhr-fa.pdf'), 'fa')).toEqual(expected('pes_1', 'fa'));
  });

  it('mends hyphenated English', async () => {
    const found = await texts('a.pdf', fixture('udhr-en.pdf'));
    const sentences = expected('eng', 'en');
    // "The General Assembly" is a paragraph of its own, and runs into the sentence that it begins.
    const at = sentences.indexOf('The General Assembly');
    expect(found).toEqual(sentences.toSpliced(at, 2, `${sentences[at]} ${sentences[at + 1]}`));
  });
});

it('reads clauses, cells and footnotes as it does from DOCX', async () => {
  const fromWord = await texts('a.docx', fixture('rules.docx'));
  // A header on a single page cannot be told from a title.
  expect(await texts('a.pdf', fixture('rules.pdf'))).toEqual([
    'Village Library Rules',
    ...fromWord.toSpliced(-4, 3),
  ]);
});

/** A PDF with fonts /Latin, /Preeti and /Mapped, whose codes from "a" on stand for `glyphs`. */
function pdf(pages: string[], glyphs: string[] = []) {
  const stream = (data: string) => `<</Length ${data.length}>>\nstream\n${data}\nendstream`;
  const widths = `/FirstChar 0/LastChar 255/Widths[${'500 '.repeat(256)}]`;
  const font = (name: string, more = '') =>
    `<</Type/Font/Subtype/TrueType/BaseFont/${name}/Encoding/WinAnsiEncoding${widths}/FontDescriptor<</FontName/${name}/Flags 32>>${more}>>`;
  const map = glyphs.map(
    (text, at) =>
      `<${(97 + at).toString(16)}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
  );
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]/MediaBox[0 0 600 800]
      /Resources<</Font<</Latin${font('Plain')}/Preeti${font('ABCDEF+Preeti')}/Mapped${font('Mapped', '/ToUnicode 3 0 R')}>>>>>>`,
    stream(
      `1 begincodespacerange <00> <ff> endcodespacerange ${map.length + 1} beginbfchar <20> <0020> ${map.join(' ')} endbfchar`,
    ),
    ...pages.flatMap((content, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${5 + 2 * at} 0 R>>`,
      stream(content),
    ]),
  ];
  let file = '%PDF-1.4\n';
  const rows = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const table = `xref\n0 ${rows.length + 1}\n0000000000 65535 f \n${rows.join('')}`;
  return Buffer.from(
    `${file}${table}trailer\n<</Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
    'latin1',
  );
}

const put = (text: string, x: number, y: number, font = 'Latin') =>
  `BT /${font} 10 Tf ${x} ${y} Td (${text}) Tj ET\n`;

describe('pages as other programs draw them', () => {
  const lines = [
    ...[
      'The road to the pass was',
      'cut in the spring by men',
      'from the two lower towns.',
      'It climbs for a full day',
      'through oak and then pine',
      'and it ends at a shrine',
    ],
    ...[
      'where each driver stops',
      'to ring the bell and rest.',
      'From there the way runs',
      'down to the dry side of',
      'the range and to the old',
      'salt market by the lake.',
    ],
  ];
  const drawn = lines.map((line, at) => put(line, at < 6 ? 100 : 260, 600 - 12 * (at % 6)));

  it.each([
    ['row by row', [0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5, 11]],
    ['right column first', [6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5]],
  ])('orders columns drawn %s', async (_, order) => {
    const page = order.map((at) => drawn[at]).join('');
    expect(await texts('a.pdf', pdf([page]))).toEqual(sentencesOf(lines.join(' '), 'en'));
  });

  it('keeps headings that happen to count the pages', async () => {
    const pages = [1, 2, 3].map(
      (n) =>
        `BT /Latin 14 Tf 100 740 Td (Article ${n}) Tj ET ${put(`This is the text of part ${n}.`, 100, 500)}${put(`Page ${n} of 3`, 100, 40)}`,
    );
    expect(await texts('a.pdf', pdf(pages))).toEqual(
      [1, 2, 3].flatMap((n) => [`Article ${n}`, `This is the text of part ${n}.`]),
    );
  });

  it('keeps only the titles of a table of contents', async () => {
    const page =
      put('Roads . . . . . . . . . 3', 100, 500) + put('Bridges................12', 100, 488);
    expect(await texts('a.pdf', pdf([page]))).toEqual(['Roads', 'Bridges']);
  });

  it('ignores a watermark and text drawn twice for bold', async () => {
    const watermark = 'BT /Latin 60 Tf .7 .7 -.7 .7 100 400 Tm (DRAFT) Tj ET';
    const page = put('Hello all.', 100, 500) + put('Hello all.', 100.3, 500) + watermark;
    expect(await texts('a.pdf', pdf([page]))).toEqual(['Hello all.']);
  });

  it('converts Preeti by its font, and no other font', async () => {
    const page =
      put('g]kfn', 100, 500, 'Preeti') + put('sf', 130, 500) + put(';/sf/ .', 145, 500, 'Preeti');
    expect(await texts('a.pdf', pdf([page]), 'ne')).toEqual(['नेपाल sf सरकार ।']);
  });

  it('puts vowel signs and reph, given as drawn, in logical order', async () => {
    const glyphs = ['ि', 'स्', 'थ', 'त', 'आ', 'र्', 'क'];
    expect(
      await texts('a.pdf', pdf([put('abcad eacfg', 100, 500, 'Mapped')], glyphs), 'ne'),
    ).toEqual(['स्थिति आर्थिक']);
  });

  it('believes ActualText in either kind of string', async () => {
    const page = `/P<</MCID 0>>BDC /Span<</ActualText(\\376\\377\\011\\025)>>BDC ${put('x', 100, 500)} EMC EMC
      /Span <</ActualText <FEFF 0932>>> BDC ${put('y', 105, 500)} EMC`;
    expect(await texts('a.pdf', pdf([page]), 'ne')).toEqual(['कल']);
  });
});

describe('files without usable text', () => {
  const garbage = put('abc cab bca '.repeat(5), 50, 500, 'Mapped');
  const unmapped = ['\ue001', '\ue002', '\ue003'];

  it.each([
    ['scan', fixture('scan.pdf')],
    ['password', fixture('password.pdf')],
    ['corrupt', fixture('udhr-ne.pdf').subarray(0, 5000)],
    ['corrupt', Buffer.from('<html>Not found</html>')],
    ['empty', pdf([''])],
    ['garbage', pdf([garbage], unmapped)],
    ['garbage', pdf([garbage], ['े', 'ा', 'क'])],
    [
      'garbage',
      pdf([put('usiky ,d lqanj ns"k gSA', 50, 500, 'Preeti')])
        .toString('latin1')
        .replaceAll('ABCDEF+Preeti', 'A+KrutiDev010'),
    ],
  ])('refuses one as %s', async (reason, file) => {
    await expect(read('a.pdf', file)).rejects.toMatchObject({ details: { reason } });
  });

  it('names a page that it leaves out', async () => {
    const pages = [put('One.', 50, 500), garbage, put('Three.', 50, 500)];
    const { sentences, notes } = await read('a.pdf', pdf(pages, unmapped));
    expect(sentences.map(({ page }) => page)).toEqual([1, 3]);
    expect(notes).toEqual([expect.stringContaining('Page 2: left out')]);
  });
});
