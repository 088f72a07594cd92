import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isDocument } from '#main/formats/documents/index';
import { sentencesOf } from '#main/language/segment/index';
import { documentReader } from '../../../support/documents';
import { declaration } from '../../../support/typeset';

const { read, texts } = documentReader();

describe('plain text', () => {
  it.each([
    ['eng', 'en'],
    ['hin', 'hi'],
  ])('gives the same %s sentences however it is wrapped', async (code, language) => {
    const paragraphs = declaration(code).map(({ text }) => text);
    const expected = paragraphs.flatMap((text) => sentencesOf(text, language));
    expect(await texts('a.txt', expected.join('\n'), language)).toEqual(expected);
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 40, max: 120 }),
        fc.constantFrom('\n', '\r\n'),
        async (width, end) => {
          const line = new RegExp(`(.{1,${width}})(?: (?![।,])|$)`, 'g');
          const wrapped = paragraphs.map((text) => text.replace(line, `$1${end}`)).join(end);
          expect(await texts('a.txt', wrapped, language)).toEqual(expected);
        },
      ),
      { numRuns: 15 },
    );
  });

  it('keeps lines without punctuation apart', async () => {
    const lines = [
      'the river rose in the night and took the bridge',
      'we waited on the bank until the ferry was ready',
    ];
    expect(await texts('a.txt', lines.join('\n'))).toEqual(lines);
  });

  it('mends broken words, and keeps the hyphens of compounds', async () => {
    const text =
      'The long-term plan for trans-\nlation is a long-\nterm, self-\nfunded, Anglo-\nNepali one for pre-\nand post-war years.';
    expect(await texts('a.txt', text)).toEqual([
      'The long-term plan for translation is a long-term, self-funded, Anglo-Nepali one for pre- and post-war years.',
    ]);
  });

  it('drops the headers and numbers of pages parted by form feeds', async () => {
    const text =
      'Report 1\n\nRain fell.\nThe road was\n\n- 1 -\n\fReport 2\n\nclosed all week.\nIt opened.\n\n- 2 -\n\f';
    expect((await read('a.txt', text)).sentences).toEqual([
      { text: 'Rain fell.', paragraph: 0, line: 3, page: 1 },
      { text: 'The road was closed all week.', paragraph: 1, line: 4, page: 1 },
      { text: 'It opened.', paragraph: 2, line: 10, page: 2 },
    ]);
  });

  it('takes each line as it is when asked, even an empty one', async () => {
    expect(await texts('a.de', 'Eins. Zwei \n\n- \nund', 'de', true)).toEqual([
      'Eins. Zwei',
      '',
      '-',
      'und',
    ]);
  });

  it('converts Preeti only in what is said to be Nepali', async () => {
    const keys = "g]kfn ;'Gb/ b]z xf] . oxfF w]/} lxdfn 5g\\ .";
    const { sentences, notes } = await read('a.txt', keys, 'ne-NP');
    expect(sentences.map(({ text }) => text)).toEqual(['नेपाल सुन्दर देश हो ।', 'यहाँ धेरै हिमाल छन् ।']);
    expect(notes).toEqual([expect.stringContaining('converted')]);
    expect((await texts('a.txt', keys, 'en')).join(' ')).toBe(keys);
  });
});

describe('Markdown and HTML', () => {
  it('reads the prose of Markdown', async () => {
    const markdown = [
      '---\ntitle: Hidden\n---\n# Seeds',
      'Sow *early*, in [rows](http://example.org)[^1]\nOf ten &amp; more. Water `daily`.',
      '```\nsow(10)\n```',
      '3. Weed\n4. Reap\n\n| Crop | Month |\n|---|---|\n| Rice | June |',
    ];
    expect(await texts('a.md', markdown.join('\n\n'))).toEqual([
      ...['Seeds', 'Sow early, in rows Of ten & more.', 'Water daily.', '3. Weed', '4. Reap'],
      ...['Crop', 'Month', 'Rice', 'June'],
    ]);
  });

  it('finds front matter whatever the line endings', async () => {
    expect(await texts('a.md', '--- \rtitle: Hidden\r--- \rShown.')).toEqual(['Shown.']);
  });

  it('reads what a page shows, in its declared encoding', async () => {
    const html = `<meta charset="windows-1252"><title>Tab</title><script>let a = '<p>';</script>
      <nav><a href="/">Home</a></nav><p hidden>Secret<p>Caf\xe9 <b>op</b>ens.<sup><a href="#n">1</a></sup>
      Come in<br>and sit.<br>Menu<br>Tea<ol type="a"><li><p>Milk<li>Sugar</ol>`;
    expect(await texts('a.HTML', Buffer.from(html, 'latin1'))).toEqual([
      ...['Café opens.', 'Come in and sit.', 'Menu', 'Tea', 'a. Milk', 'b. Sugar'],
    ]);
  });

  it('converts text by its font', async () => {
    const html = `<style>/* a */ p.np { font-family: "Preeti", serif }</style>
      <p class="np">l<b>s</b>tfa <span style="font-family: Arial">book</span> <font face="Fontasy Himali">12</font></p><p>sf</p>`;
    expect(await texts('a.html', html, 'hi')).toEqual(['किताब book १२', 'sf']);
  });

  it('refuses endless nesting', async () => {
    await expect(read('a.html', '<div>'.repeat(5000))).rejects.toThrow(/limit of 2,000 levels/);
  });
});

describe('subtitles', () => {
  it('joins a sentence across cues, and parts speakers', async () => {
    const srt = `1\n00:00:01,000 --> 00:00:02,000\n<i>We walked</i>\n\n2\n00:00:02,000 --> 00:00:03,000\n{\\an8}to Pokhara
in 2015.\n\n3\n00:00:10,000 --> 00:00:12,000\n- Why?\n- No bus.\n`;
    expect((await read('a.srt', srt)).sentences).toEqual([
      {
        text: 'We walked to Pokhara in 2015.',
        paragraph: 0,
        line: 3,
        time: { start: 1000, end: 3000 },
      },
      { text: 'Why?', paragraph: 1, line: 12, time: { start: 10000, end: 11000 } },
      { text: 'No bus.', paragraph: 2, line: 12, time: { start: 11000, end: 12000 } },
    ]);
    expect(await texts('a.srt', srt, 'en', true)).toEqual([
      'We walked',
      'to Pokhara in 2015.',
      'Why? No bus.',
    ]);
  });

  it('skips the names, notes and styles of WebVTT', async () => {
    const vtt = `WEBVTT\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 align:left
<v Sita>NOTE this: 1 &lt; 2.\n\nNOTE unseen\n\nend\n01:00:00.000 --> 01:00:01.000\nBye.`;
    expect(await texts('a.vtt', vtt)).toEqual(['NOTE this: 1 < 2.', 'Bye.']);
  });

  it('names the line of a bad time', async () => {
    await expect(read('a.srt', '1\n00:00:0x,000 --> 00:00:02,000\nHi')).rejects.toThrow(
      'a.srt, line 2,',
    );
  });
});

it.each([
  ['a.txt', ' \n\n', 'empty'],
  ['a.pdf', '', 'empty'],
  ['a.html', '<img src="a.png">', 'empty'],
  ['a.doc', 'x', 'format'],
  ['a.srt', 'Only words.', 'corrupt'],
])('refuses %s holding %j as %s', async (name, content, reason) => {
  await expect(read(name, content)).rejects.toMatchObject({ details: { reason } });
});

it('tells documents by their extension', () => {
  expect(['a.PDF', 'b.docx', 'c.txt', 'd.tmx'].map(isDocument)).toEqual([true, true, false, false]);
});
