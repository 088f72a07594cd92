import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import type { Project } from '#main/features/core';
import { writeFiles, zipOf, type Files } from '../support/exchange';
import { importNow } from '../support/importing';
import { createTestProject, scratchFolder } from '../support/yanta';

const PAIRS = [
  ['Water', 'पानी'],
  ['Yes, the house is big.', 'हो, घर ठूलो छ।'],
  ['Come in', 'भित्र आउनुहोस्'],
];
const EN = 'Water\nYes, the house is big.\nCome in\n';
const NE = 'पानी\nहो, घर ठूलो छ।\nभित्र आउनुहोस्\n';
const rows = (format: (en: string, ne: string, n: number) => string, ending = '\n') =>
  PAIRS.map(([en, ne], n) => format(en, ne, n) + ending).join('');
const TSV = rows((en, ne) => `${en}\t${ne}`);
const CSV = rows((en, ne) => `"${en}","${ne}"`);

let project: Project;
beforeAll(async () => {
  project = await createTestProject('en', 'ne');
});

describe('files as people save them', () => {
  it.each<[string, Files]>([
    ['line-aligned', { 'a.txt': EN, 'b.txt': NE }],
    ['gzipped', { 'a.en.gz': gzipSync(EN), 'a.ne.gz': gzipSync(NE) }],
    ['the wrong way round, by name', { 'a.ne': NE, 'a.en': EN }],
    ['the wrong way round, by script', { 'a.txt': NE, 'b.txt': EN }],
    ['with blank lines at one end', { 'a.en': `${EN}\n\n`, 'a.ne': NE.trimEnd() }],
    [
      'with different endings',
      { 'a.en': EN.replaceAll('\n', '\r'), 'a.ne': NE.replaceAll('\n', '\r\n') },
    ],
    ['TSV', { 'a.tsv': TSV }],
    ['TSV named .txt, in UTF-16', { 'a.txt': Buffer.from(`\ufeff${TSV}`, 'utf16le') }],
    ['fast_align', { 'a.txt': rows((en, ne) => `${en} ||| ${ne}`) }],
    ['reversed columns', { 'a.tsv': rows((en, ne) => `${ne}\t${en}`) }],
    ['ids and scores', { 'a.tsv': rows((en, ne, n) => `s${n}\t${en}\t${ne}\t0.${n}`) }],
    ['empty rows', { 'a.tsv': rows((en, ne) => `${en}\t${ne}\n\n\t`) }],
    ['CSV without a header', { 'a.csv': CSV }],
    ['codes in the header', { 'a.csv': `EN-us,ne_NP\n${CSV}` }],
    [
      'names in the header',
      {
        'a.csv': `ID,नेपाली,Notes,English text\n${rows((en, ne, n) => `${n},"${ne}",checked,"${en}"`)}`,
      },
    ],
    [
      'roles in the header',
      { 'a.csv': `Translation,Source\n${rows((en, ne) => `"${ne}","${en}"`)}` },
    ],
    ['a title above the header', { 'a.csv': `Phrases, 2026\n\nMy list,\nEnglish,Nepali\n${CSV}` }],
    ['semicolons', { 'a.csv': `\ufeffen;ne\r\n${rows((en, ne) => `${en};${ne}`, '\r\n')}` }],
    ["Excel's separator line", { 'a.csv': `sep=|\n${rows((en, ne) => `${en}|${ne}`)}` }],
    ['spaces after commas', { 'a.csv': rows((en, ne) => `"${en}", "${ne}"`) }],
    ['a title and no header', { 'a.tsv': `Phrases\t\n\t\n${TSV}` }],
    ['tabs in a .csv', { 'a.csv': TSV }],
    ['JSONL', { 'a.jsonl': rows((source, target) => JSON.stringify({ id: 1, source, target })) }],
    ['nested JSONL', { 'a.jsonl': rows((en, ne) => JSON.stringify({ translation: { ne, en } })) }],
  ])('%s', async (_, files) => {
    expect((await importNow(project, files)).pairs).toEqual(PAIRS);
  });

  it('reads the sheet that has the pairs, and says that there are others', async () => {
    const workbook = await writeXlsxFile([
      { sheet: 'About', data: [['Collected in 2026']] },
      {
        sheet: 'Pairs',
        data: [
          ['Phrases'],
          [],
          [null, 'Nepali', 'English'],
          ...PAIRS.map(([en, ne]) => [null, ne, en]),
        ],
      },
    ]).toBuffer();
    const { pairs, notes } = await importNow(project, { 'a.xlsx': workbook });
    expect(pairs).toEqual(PAIRS);
    expect(notes.join()).toContain('not "About"');
    await expect(
      importNow(project, { 'a.xlsx': workbook }, { choices: { sheet: 'x' } }),
    ).rejects.toThrow('"About", "Pairs"');
  });

  it('keeps quotation marks in corpus TSV, and undoes those of a spreadsheet', async () => {
    expect((await importNow(project, { 'a.tsv': '"Go\t"जाऊ\nnow."\tअब।"\n' })).pairs).toEqual([
      ['"Go', '"जाऊ'],
      ['now."', 'अब।"'],
    ]);
    expect((await importNow(project, { 'a.txt': '"Say ""go"""\tजाऊ\n' })).pairs).toEqual([
      ['Say "go"', 'जाऊ'],
    ]);
  });

  it('shifts no line for a lone CR, U+2028, U+0085 or a tab, and keeps joiners', async () => {
    const sources = ['a\rb', 'c\u2028d', 'e\u0085f', 'g\th'];
    const targets = ['क्\u200dष', 'दुई', '', 'चार'];
    const { pairs } = await importNow(project, {
      'a.en': sources.join('\n'),
      'a.ne': targets.join('\n'),
    });
    expect(pairs).toEqual(sources.map((source, n) => [source, targets[n]]));
  });

  it('reads another encoding when it is named', async () => {
    const files = { 'a.tsv': Buffer.from('caf\xe9 \x80\tcaf\xe9\n', 'latin1') };
    await expect(importNow(project, files)).rejects.toThrow('a.tsv, line 1, is not valid UTF-8');
    expect(
      (await importNow(project, files, { choices: { encoding: 'windows-1252' } })).pairs,
    ).toEqual([['café €', 'café']]);
  });

  it('does not take a first pair for a header', async () => {
    for (const first of [
      ['Nepali', 'नेपाली'],
      ['Source', 'स्रोत'],
      ['Text', 'Text'],
      ['No', 'होइन'],
    ]) {
      expect((await importNow(project, { 'a.tsv': `${first.join('\t')}\n${TSV}` })).pairs).toEqual([
        first,
        ...PAIRS,
      ]);
    }
  });
});

describe('columns that are unclear', () => {
  const three = { 'a.tsv': rows((en, ne) => `${en}\t${ne}\tchecked twice`) };

  it('asks, and takes an answer', async () => {
    await expect(importNow(project, three)).rejects.toMatchObject({
      details: { problem: 'columns' },
    });
    expect((await importNow(project, three, { choices: { columns: ['1', '2'] } })).pairs).toEqual(
      PAIRS,
    );
    await expect(importNow(project, three, { choices: { columns: ['1', '9'] } })).rejects.toThrow(
      'no column "9"',
    );
  });

  it('refuses a column that nobody has filled in', async () => {
    await expect(importNow(project, { 'a.csv': 'en,ne\nWater,\n' })).rejects.toThrow(
      'no text under ne',
    );
  });

  it('refuses a header that names another language', async () => {
    await expect(importNow(project, { 'a.csv': `English,Hindi\n${CSV}` })).rejects.toThrow(
      'English, Hindi',
    );
  });

  it('finds English by its words where the script is shared, and says when it went by order', async () => {
    const german = await createTestProject('en', 'de');
    const reversed = 'Der Hund\tThe dog\nDie Katze\tThe cat\nBrot und Salz\tBread and salt\n';
    expect((await importNow(german, { 'a.tsv': reversed })).pairs[0]).toEqual([
      'The dog',
      'Der Hund',
    ]);
    expect((await importNow(german, { 'a.tsv': 'dog\tHund\n' })).notes).toEqual([
      'a.tsv names no languages, so column 1 was taken as English.',
    ]);
  });
});

describe('a bad row', () => {
  it.each<[Files, string]>([
    [{ 'a.tsv': `${TSV}no tab\n` }, 'a.tsv, line 4: column 2 is missing'],
    [{ 'a.tsv': `${TSV}a\ttab\tट्याब\n` }, 'a.tsv, line 4: 3 columns where other rows have 2'],
    [{ 'a.csv': `${CSV}"open,खुला\n` }, 'a.csv, line 4: a quotation mark opens a cell'],
    [{ 'a.csv': `${CSV}"open,खुला\nshut,"बन्द"\n` }, 'is not closed before line 5'],
    [
      { 'a.jsonl': `{"en": \n${rows((en, ne) => JSON.stringify({ en, ne }))}` },
      'a.jsonl, line 1: not valid JSON',
    ],
  ])('is named, and the rest can be taken: %#', async (files, message) => {
    await expect(importNow(project, files)).rejects.toThrow(message);
    expect(await importNow(project, files, { skipBad: true })).toMatchObject({
      pairs: PAIRS,
      bad: 1,
    });
  });
});

describe('many files', () => {
  it('reads an OPUS zip, whichever language it has first', async () => {
    const zip = await zipOf({
      'X.en-ne.ne': NE,
      'X.en-ne.en': EN,
      'X.en-ne.ids': 'a\n',
      'X.en-ne.xml': '<a/>',
      README: 'Hello',
    });
    expect((await importNow(project, { 'en-ne.txt.zip': zip })).pairs).toEqual(PAIRS);
    const reversed = await importNow(await createTestProject('ne', 'en'), { 'en-ne.txt.zip': zip });
    expect(reversed.pairs).toEqual(PAIRS.map((pair) => pair.toReversed()));
    expect((await importNow(project, { 'a.zip': zip }, { mono: 'ne' })).pairs).toEqual(
      PAIRS.map(([, ne]) => [ne, '']),
    );
  });

  it("pairs a folder's files by name, and says which it passed over", async () => {
    const folder = scratchFolder();
    writeFiles(folder, {
      'en/law.txt': EN,
      'ne/law.txt': NE,
      'news_English.txt': EN,
      'news_Nepali.txt': NE,
      'web.src': EN,
      'web.tgt': NE,
      'words.tsv': TSV,
      'web.hi': NE,
      '.DS_Store': '\0\0',
    });
    const { pairs, corpus, notes } = await importNow(project, [folder]);
    expect(pairs).toEqual([...PAIRS, ...PAIRS, ...PAIRS, ...PAIRS]);
    expect(corpus.origins).toHaveLength(4);
    expect(notes).toEqual([expect.stringContaining('web.hi')]);
  });

  it('refuses a zip bomb, and a spreadsheet that is one', async () => {
    const bomb = await zipOf({ 'a.tsv': Buffer.alloc(20_000_000, 'x') });
    for (const name of ['a.zip', 'a.xlsx']) {
      await expect(importNow(project, { [name]: bomb })).rejects.toMatchObject({
        code: 'LIMIT_EXCEEDED',
      });
    }
  });
});

describe('other kinds of corpus', () => {
  it('takes monolingual lines whole, and the sentences of a document', async () => {
    const { corpus, pairs } = await importNow(
      project,
      { 'a.txt': 'एक\tदुई\n\nतीन\n', 'b.html': '<p>घर ठूलो छ। पानी छैन।</p>' },
      { mono: 'ne-NP' },
    );
    expect(corpus).toMatchObject({ kind: 'mono', language: 'ne' });
    expect(pairs.map(([text]) => text).sort()).toEqual(['एक\tदुई', 'घर ठूलो छ।', 'तीन', 'पानी छैन।']);
  });

  it('does not guess that one file is monolingual', async () => {
    for (const name of ['a.txt', 'a.md']) {
      await expect(importNow(project, { [name]: EN })).rejects.toMatchObject({
        details: { problem: 'one-language' },
      });
    }
    await expect(importNow(project, { 'a.txt': EN }, { mono: 'fi' })).rejects.toThrow(
      'en and ne, not fi',
    );
  });

  it('lets a dictionary have comments on some rows', async () => {
    const { corpus, pairs } = await importNow(
      project,
      { 'a.tsv': 'word\tmeaning\nwater\tपानी\nhouse\tघर\tnoun\n' },
      { dictionary: true },
    );
    expect(corpus.kind).toBe('dictionary');
    expect(pairs).toEqual([
      ['water', 'पानी'],
      ['house', 'घर'],
    ]);
  });
});
