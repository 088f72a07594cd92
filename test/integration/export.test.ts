import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { mo, po } from 'gettext-parser';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, describe, expect, it } from 'vitest';
import type { ExportFormat } from '#main/contract/exchange';
import type { Project } from '#main/features/core';
import { changePairsNow, pairIds } from '#main/features/corpus/index';
import { startExport } from '#main/features/exchange/index';
import { addCorpus } from '../support/corpora';
import { tmxOf, writeFiles } from '../support/exchange';
import { exportNow, importNow } from '../support/importing';
import { createTestProject, scratchFolder } from '../support/yanta';

type Pair = [string, string];

let project: Project;
beforeAll(async () => {
  project = await createTestProject('en', 'ne');
});

const textOf = async (...args: [name: string, file: string, format?: ExportFormat]) =>
  readFileSync((await exportNow(project, ...args)).files[0], 'utf8');

describe('export and import again', () => {
  const AWKWARD = [
    '=1+1',
    "'=x",
    '-',
    '@',
    '"',
    '""',
    "'",
    ',',
    ';',
    ' ',
    '\\',
    '\\n',
    '<b>',
    '&amp;',
    ']]>',
    '_x0041_',
    '__proto__',
    '\u2028',
    '\u0085',
    'क्\u200dष',
    '😀',
    '#',
    '|',
  ];
  const samples = (more: string[], trimmed = false): Pair[] => {
    const piece = fc.oneof(
      fc.constantFrom(...AWKWARD, ...more),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    );
    const text = (word: string) =>
      fc
        .tuple(fc.array(piece, { maxLength: 3 }), fc.array(piece, { maxLength: 3 }))
        .map(([before, after]) => before.join('') + word + after.join(''))
        .map((whole) => (trimmed ? whole.trim() : whole));
    const pairs = fc.sample(fc.tuple(text('word'), text('शब्दहरूको')), 300);
    return [['__proto__', 'एक'], ['12', 'दुई'], ['12', 'तीन'], ...pairs];
  };

  it.each<[string, string[], ExportFormat?]>([
    ['a.jsonl', ['\n', '\r\n', '\t', '\u0001']],
    ['a.xlsx', ['\n', '\r\n', '\t', '\u0001']],
    ['a.csv', ['\n', '\t']],
    ['a.tsv.gz', []],
    ['a.txt', ['\t']],
    ['a.zip', ['\t']],
    ['a.tmx', ['\n', '\r\n', '\t']],
    ['a.xlf', ['\n', '\r\n', '\t']],
    ['b.xlf', ['\n', '\r\n', '\t'], 'xliff2'],
    ['a.sdlxliff', ['\n', '\t']],
    ['a.po', ['\n', '\r\n', '\t']],
    ['a.mo', ['\n', '\t']],
    ['a.tbx', []],
  ])('%s gives the same pairs', async (file, more, format) => {
    const pairs = samples(more, file === 'a.tbx');
    await addCorpus(project, file, pairs);
    const { files, notes } = await exportNow(project, file, file, format);
    const again = (await importNow(project, files)).pairs;
    // An MO file is sorted.
    if (file === 'a.mo') expect(again.sort()).toEqual(pairs.sort());
    else expect(again).toEqual(pairs);
    expect(notes).toEqual([]);
  });
});

describe('what other programs see', () => {
  const pairs: Pair[] = [
    ['=1+1', '@दुई'],
    ['a "b"\tc', 'क\nख'],
  ];
  beforeAll(() => addCorpus(project, 'odd', pairs));

  it('has no formula in a spreadsheet', async () => {
    expect(parse(await textOf('odd', 'a.csv'), { bom: true })).toEqual([
      ['en', 'ne'],
      ["'=1+1", "'@दुई"],
      pairs[1],
    ]);
    const { files } = await exportNow(project, 'odd', 'a.xlsx');
    expect(await readSheet(files[0])).toEqual([['en', 'ne'], ...pairs]);
  });

  it('is a catalogue that gettext-parser accepts', async () => {
    const { translations, headers } = po.parse(await textOf('odd', 'a.po'), { validation: true });
    const compiled = mo.parse(readFileSync((await exportNow(project, 'odd', 'a.mo')).files[0]));
    expect(compiled.translations['']['=1+1'].msgstr).toEqual(['@दुई']);
    expect(headers.Language).toBe('ne');
    expect(translations['']['a "b"\tc'].msgstr).toEqual(['क\nख']);
  });

  it('keeps lines aligned, and says what that cost', async () => {
    const { files, notes } = await exportNow(project, 'odd', 'a.txt');
    expect(files.map((path) => basename(path))).toEqual(['a.en.txt', 'a.ne.txt']);
    expect(readFileSync(files[1], 'utf8')).toBe('@दुई\nक ख\n');
    expect(notes).toEqual([expect.stringContaining('In 1 row, line breaks')]);
    expect(await textOf('odd', 'only.ne')).toBe('@दुई\nक ख\n');
  });
});

describe('inline tags', () => {
  const en =
    'A <bpt i="1" x="1" type="bold">&lt;b&gt;</bpt>big<ept i="1">&lt;/b&gt;</ept> house<ph x="2">&lt;br&gt;</ph>here';
  const ne =
    '<ph x="2">&lt;br&gt;</ph><bpt i="7" x="1">&lt;b&gt;</bpt>ठूलो<ept i="7">&lt;/b&gt;</ept> घर';
  const plain = [['A big house here', 'ठूलो घर']];
  const imported = async () => (await importNow(project, { 'a.tmx': tmxOf({ en, ne }) })).corpus;

  it('go back as they came, and stay out of plain formats', async () => {
    const { name } = await imported();
    const tmx = await textOf(name, 'a.tmx');
    expect(tmx).toContain(`<seg>${en}</seg>`);
    expect(tmx).toContain(`<seg>${ne}</seg>`);
    expect(JSON.parse(await textOf(name, 'a.jsonl'))).toEqual({
      source: plain[0][0],
      target: plain[0][1],
    });
  });

  it.each<[ExportFormat, string]>([
    ['xliff', '<ph id="2" ctype="lb">&lt;br&gt;</ph><bpt id="1">&lt;b&gt;</bpt>ठूलो<ept id="1">'],
    ['xliff2', '<sc id="1" dataRef="code1"/>ठूलो<ec startRef="1" dataRef="code2"/>'],
  ])('survive a journey through %s', async (format, expected) => {
    const file = await textOf((await imported()).name, 'a.xlf', format);
    expect(file).toContain(expected);
    const back = await importNow(project, { 'a.xlf': file });
    expect(back.pairs).toEqual(plain);
    expect(await textOf(back.corpus.name, 'b.xlf', format)).toContain(expected);
    expect(await textOf(back.corpus.name, 'b.tmx')).toContain(
      '<bpt i="1" x="1">&lt;b&gt;</bpt>ठूलो<ept i="1">&lt;/b&gt;</ept>',
    );
  });

  it('keep their places in normalised text', async () => {
    const corpus = await imported();
    await changePairsNow(project, { corpus, label: 'Normalise', columns: ['currentTarget'] }, [
      { id: pairIds(corpus.id).first, currentTarget: 'ठुलो घर।' },
    ]);
    expect(await textOf(corpus.name, 'a.tmx')).toMatch(
      /<\/bpt>ठुलो<ept i="\d">&lt;\/b&gt;<\/ept> घर।<\/seg>/,
    );
  });

  it('are left out of an edited side, with a note', async () => {
    const corpus = await imported();
    const edit = { id: pairIds(corpus.id).first, editedTarget: 'घर ठूलो', currentTarget: 'घर ठूलो' };
    await changePairsNow(
      project,
      { corpus, label: 'Edit', columns: ['editedTarget', 'currentTarget'] },
      [edit],
    );
    const { files, notes } = await exportNow(project, corpus.name, 'a.tmx');
    const tmx = readFileSync(files[0], 'utf8');
    expect(tmx).toContain(`<seg>${en}</seg>`);
    expect(tmx).toContain('<seg>घर ठूलो</seg>');
    expect(notes).toEqual([expect.stringContaining('without its inline tags')]);
  });
});

describe('an export', () => {
  it('writes only the kept pairs', async () => {
    const corpus = await addCorpus(project, 'kept', [
      ['one', 'एक'],
      ['two', 'दुई'],
    ]);
    await changePairsNow(project, { corpus, label: 'Reject', columns: ['verdict'] }, [
      { id: pairIds(corpus.id).first, verdict: 'reject' },
    ]);
    expect(await textOf('kept', 'a.tsv')).toBe('two\tदुई\n');
  });

  it('that fails leaves the earlier file as it was, and nothing beside it', async () => {
    await addCorpus(project, 'long', [
      ['short', 'छोटो'],
      ['x'.repeat(40_000), 'लामो'],
    ]);
    const [path] = writeFiles(scratchFolder(), { 'a.xlsx': 'earlier' });
    await expect((await startExport(project, 'long', [path])).result).rejects.toThrow(
      'Row 3 does not fit',
    );
    expect(readFileSync(path, 'utf8')).toBe('earlier');
    expect(readdirSync(dirname(path))).toEqual(['a.xlsx']);
  });

  it('of two files writes neither if one cannot be written', async () => {
    const folder = scratchFolder();
    const paths = [join(folder, 'a.en'), join(folder, 'missing', 'a.ne')];
    await expect((await startExport(project, 'long', paths)).result).rejects.toThrow(
      `${paths[1]} does not exist`,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it('refuses a name that gives no format, and a bilingual format for one language', async () => {
    await addCorpus(project, 'mono', [['एक', '']], { kind: 'mono', language: 'ne' });
    await expect(exportNow(project, 'mono', 'a.docx')).rejects.toThrow('names no format');
    await expect(exportNow(project, 'mono', 'a.tmx')).rejects.toThrow('needs two languages');
    expect(await textOf('mono', 'a.txt')).toBe('एक\n');
  });
});
