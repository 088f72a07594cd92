import { mo, po } from 'gettext-parser';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Project } from '#main/features/core';
import { tmxOf } from '../support/exchange';
import { importNow } from '../support/importing';
import { createTestProject } from '../support/yanta';

let project: Project;
beforeAll(async () => {
  project = await createTestProject('en', 'ne');
});

describe('TMX', () => {
  const memory = tmxOf(
    {
      'EN-US': 'The <bpt i="1">&lt;b></bpt>big<ept i="1">&lt;/b></ept> house',
      'NE-np': '<hi>ठूलो</hi> घर',
    },
    { nep: 'एक दुई', fr: 'un deux', en_GB: 'one<ph>&lt;br/></ph>two' },
    { 'en-GB': 'colour', 'en-US': 'color', ne: 'रङ' },
    { en: 'untranslated', ne: '' },
  );

  it.each(['le', 'be'])(
    'comes in whole from UTF-16%s, with tags and any form of code',
    async (order) => {
      const bytes = Buffer.from(`\ufeff${memory}`, 'utf16le');
      expect(
        await importNow(project, { 'a.tmx': order === 'be' ? bytes.swap16() : bytes }),
      ).toMatchObject({
        pairs: [
          ['The big house', 'ठूलो घर'],
          ['one two', 'एक दुई'],
          ['color', 'रङ'],
        ],
        untranslated: 1,
      });
    },
  );

  it('takes the region that the project names', async () => {
    const british = await createTestProject('ne', 'en-GB');
    expect((await importNow(british, { 'a.tmx': memory })).pairs.map(([, en]) => en)).toEqual([
      'The big house',
      'one two',
      'colour',
    ]);
    const both = await createTestProject('en-US', 'en-GB');
    expect((await importNow(both, { 'a.tmx': memory })).pairs).toEqual([['color', 'colour']]);
  });

  it('finds a language that first appears far down', async () => {
    const late = tmxOf(...Array.from({ length: 1500 }, () => ({ en: 'water', fr: 'eau' })), {
      en: 'water',
      ne: 'पानी',
    });
    expect((await importNow(project, { 'a.tmx': late })).pairs).toEqual([['water', 'पानी']]);
  });

  it('is known by its root in a file named .xml', async () => {
    expect((await importNow(project, { 'a.xml': memory })).pairs).toHaveLength(3);
    await expect(importNow(project, { 'a.xml': '<a>\n\t<b/>\n</a>' })).rejects.toThrow(
      'is not TMX',
    );
  });

  it('refuses other languages unless they are chosen', async () => {
    const files = { 'a.tmx': tmxOf({ en: 'water', hi: 'पानी' }) };
    await expect(importNow(project, files)).rejects.toThrow(
      'holding en, hi, not English and Nepali',
    );
    expect((await importNow(project, files, { choices: { columns: ['en', 'hi'] } })).pairs).toEqual(
      [['water', 'पानी']],
    );
  });

  it('names a bad unit and offers the good ones', async () => {
    const files = {
      'a.tmx': tmxOf({ en: 'one', ne: 'एक' }, { en: 'Q & A', ne: 'प्रश्न' }, { en: 'two', ne: 'दुई' }),
    };
    await expect(importNow(project, files)).rejects.toMatchObject({
      message: expect.stringMatching(/^a\.tmx, line 4: .*&amp;.*2 good units/),
      details: { good: 2, bad: 1 },
    });
    expect((await importNow(project, files, { skipBad: true })).pairs).toEqual([
      ['one', 'एक'],
      ['two', 'दुई'],
    ]);
  });
});

describe('XLIFF', () => {
  const version1 = (body: string, languages = 'source-language="en-US" target-language="ne-NP"') =>
    `<xliff version="1.2" xmlns:sdl="urn:x"><file ${languages}><body>${body}</body></file></xliff>`;

  it('takes the translated units of 1.2, and no suggestion', async () => {
    const file = version1(
      `<group><trans-unit id="1"><source>
         पानी <g id="1">छ</g>
       </source><target>There is
         <g id="1">water</g></target><alt-trans><source>क</source><target>a</target></alt-trans></trans-unit></group>
       <group translate="no"><trans-unit id="2"><source>x</source><target>x</target></trans-unit></group>
       <trans-unit id="3"><source>घर</source></trans-unit>`,
      'source-language="ne" target-language="en"',
    );
    expect(await importNow(project, { 'a.xlf': file })).toMatchObject({
      pairs: [['There is water', 'पानी छ']],
      untranslated: 1,
    });
  });

  it("splits Trados's units into their sentences, without tracked deletions", async () => {
    const file = version1(`<trans-unit id="a"><source>One. Two.</source>
      <seg-source><g id="1"><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></g></seg-source>
      <target><mrk mtype="seg" mid="2">दुई।</mrk><mrk mtype="seg" mid="1"><mrk mtype="x-sdl-deleted" sdl:revid="r">तीन</mrk>एक।</mrk></target>
    </trans-unit>`);
    expect((await importNow(project, { 'a.sdlxliff': file })).pairs).toEqual([
      ['One.', 'एक।'],
      ['Two.', 'दुई।'],
    ]);
  });

  it('takes each segment of 2.x', async () => {
    const file = `<xliff version="2.1" srcLang="en" trgLang="ne"><file id="f"><unit id="u">
      <segment><source><pc id="1">One</pc>.</source><target><pc id="1">एक</pc>।</target></segment>
      <ignorable><source> </source></ignorable>
      <segment><source>Two<ph id="2"/>.</source><target>दुई<ph id="2"/>।</target></segment></unit></file></xliff>`;
    expect((await importNow(project, { 'a.xliff': file })).pairs).toEqual([
      ['One.', 'एक।'],
      ['Two.', 'दुई।'],
    ]);
  });

  it('takes a job that nobody has translated as monolingual text, and says so', async () => {
    const { corpus, notes } = await importNow(project, {
      'a.xlf': version1('<trans-unit id="1"><source>Water</source><target/></trans-unit>'),
    });
    expect(corpus).toMatchObject({ kind: 'mono', language: 'en', size: 1 });
    expect(notes.join()).toContain('holds no translations');
  });
});

describe('gettext', () => {
  const catalogue = String.raw`msgid ""
msgstr "Language: ne_NP\nContent-Type: text/plain; charset=UTF-8\n"

#, fuzzy
#~ msgid "Old"
#~ msgstr "पुरानो"

msgctxt "menu"
msgid "Say \"go\"\n"
msgstr ""
"\"जाऊ\" "
"भन\n"

msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d फाइल"
msgstr[1] "%d फाइलहरू"

msgid "Empty"
msgstr ""
`;
  const pairs = [
    ['Say "go"\n', '"जाऊ" भन\n'],
    ['%d file', '%d फाइल'],
    ['%d files', '%d फाइलहरू'],
  ];

  it('reads PO, without fuzzy or obsolete entries', async () => {
    const file = `${catalogue}\n#, c-format, fuzzy\nmsgid "Guess"\nmsgstr "अनुमान"\n`;
    expect(await importNow(project, { 'a.po': file })).toMatchObject({ pairs, untranslated: 2 });
  });

  it('reads MO, and refuses one that is cut short', async () => {
    const compiled = mo.compile(po.parse(catalogue));
    expect((await importNow(project, { 'a.mo': compiled })).pairs.sort()).toEqual(pairs.toSorted());
    await expect(importNow(project, { 'a.mo': compiled.subarray(0, -20) })).rejects.toThrow(
      'not a whole MO file',
    );
  });

  it('names a bad entry and offers the rest', async () => {
    const files = { 'a.po': catalogue.replace('msgid "Empty"', 'msgid "an "odd" one"') };
    await expect(importNow(project, files)).rejects.toThrow('a.po, line 19: a quotation mark');
    expect(await importNow(project, files, { skipBad: true })).toMatchObject({ pairs, bad: 1 });
  });

  it('believes the declared encoding unless the bytes are UTF-8', async () => {
    const french = await createTestProject('fr', 'en');
    const file =
      'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "Summer"\nmsgstr "Été"\n';
    for (const encoding of ['latin1', 'utf8'] as const) {
      expect((await importNow(french, { 'a.po': Buffer.from(file, encoding) })).pairs).toEqual([
        ['Été', 'Summer'],
      ]);
    }
  });
});

it('refuses a termbase that would repeat one long term without end', async () => {
  const set = (language: string, terms: string) =>
    `<langSet xml:lang="${language}">${terms}</langSet>`;
  const term = (text: string) => `<tig><term>${text}</term></tig>`;
  const entry = set('en', term('a').repeat(5000)) + set('ne', term('क'.repeat(100_000)));
  const file = `<martif><termEntry>${entry}</termEntry></martif>`;
  await expect(importNow(project, { 'a.tbx': file })).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
});

it('reads TBX as a dictionary, each synonym beside the preferred term', async () => {
  const term = (text: string, status = '') =>
    `<termSec><term>${text}</term><termNote type="usageStatus">${status}</termNote></termSec>`;
  const file = `<tbx><text><body><conceptEntry id="1">
    <langSec xml:lang="en">${term('home')}${term('house', 'preferred')}${term('abode', 'deprecated')}</langSec>
    <langSec xml:lang="ne">${term('घर')}${term('गृह')}</langSec></conceptEntry></body></text></tbx>`;
  expect(await importNow(project, { 'a.tbx': file })).toMatchObject({
    corpus: { kind: 'dictionary' },
    pairs: [
      ['house', 'घर'],
      ['home', 'घर'],
      ['house', 'गृह'],
    ],
  });
});
