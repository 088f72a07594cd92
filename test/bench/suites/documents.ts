/** Document reading: accuracy on typeset text and on Preeti, and speed. Needs LibreOffice. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffArrays } from 'diff';
import { readDocument } from '#main/formats/documents/index';
import { convertRecognisedPreeti, isMalformed, preetiToUnicode } from '#main/language/legacy/index';
import { endsSentence, sentencesOf } from '#main/language/segment/index';
import { typeInPreeti } from '../../support/preeti';
import { openDocument, toXml, typeset } from '../../support/typeset';
import { dataLines, scratchFolder } from '../harness';

const FONTS = {
  en: 'Noto Serif',
  ne: 'Noto Serif Devanagari',
  hi: 'Noto Sans Devanagari',
  bn: 'Noto Sans Bengali',
  ckb: 'Noto Naskh Arabic',
};

const percent = (part: number, whole: number) =>
  `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
const flores = (language: string) =>
  dataLines(`eval/flores200.devtest.${language}.gz`).map((line) =>
    line.replace(/\s+/g, ' ').trim(),
  );

function inGroups<Item>(items: Item[], size: number) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

async function readBack(path: string, language: string, expected: string[]) {
  const before = process.cpuUsage();
  const { sentences } = await readDocument(path, { language });
  const { user, system } = process.cpuUsage(before);
  const found = sentences.map(({ text }) => text.normalize());
  const changes = diffArrays(expected, found).filter(({ added, removed }) => !added && !removed);
  const same = changes.reduce((sum, { count }) => sum + count, 0);
  const pages = sentences.at(-1)?.page;
  const time = `${((user + system) / 1e6).toFixed(2)} s of CPU${pages ? `, ${pages} pages` : ''}`;
  console.log(`  ${path.split('.').pop()}: ${percent(same, expected.length)} exact; ${time}`);
  assert(same > 0.85 * expected.length, `${path} was misread`);
}

async function typesetText() {
  const folder = scratchFolder();
  for (const [language, font] of Object.entries(FONTS)) {
    const paragraphs = inGroups(flores(language), 4).map((group) => group.join(' '));
    const expected = paragraphs.flatMap((text) => sentencesOf(text.normalize(), language));
    const document = openDocument(toXml(paragraphs.map((text) => ({ isHeading: false, text }))), {
      ...{ language, font, header: 'FLORES', columns: 2 },
      rightToLeft: language === 'ckb',
    });
    console.log(`FLORES ${language}, typeset and read back`);
    for (const format of ['pdf', 'docx']) {
      const path = join(folder, `${language}.${format}`);
      typeset(path, document);
      await readBack(path, language, expected);
    }
    const wrapped = paragraphs.map((text) => text.replace(/(.{1,72})(?: |$)/g, '$1\n'));
    writeFileSync(join(folder, 'wrapped.txt'), wrapped.join('\n'));
    await readBack(join(folder, 'wrapped.txt'), language, expected);
  }
}

function sentenceBreaks() {
  for (const language of Object.keys(FONTS)) {
    const lines = flores(language).filter(endsSentence);
    const joined = lines.slice(1).map((line, at) => sentencesOf(`${lines[at]} ${line}`, language));
    const found = joined.filter((parts, at) =>
      parts.some(
        (_, count) =>
          parts.slice(0, count).join('').replaceAll(' ', '') === lines[at].replaceAll(' ', ''),
      ),
    );
    const whole = lines.filter((line) => sentencesOf(line, language).length === 1);
    console.log(
      `FLORES ${language}: breaks between lines found ${percent(found.length, joined.length)}; lines left whole ${percent(whole.length, lines.length)}`,
    );
  }
}

function preeti() {
  const words = new Set(dataLines('mono/news.ne.gz').flatMap((line) => line.split(' ')));
  const sound = [...words].filter(
    (word) => /^(?:[अ-नप-रलव-ह]|[ँ-ःा-ृेैोौ्])+$/.test(word) && !isMalformed(word),
  );
  const kept = sound.filter((word) => preetiToUnicode(typeInPreeti(word)) === word);
  console.log(
    `Nepali words typed in Preeti and converted back: ${percent(kept.length, sound.length)}`,
  );

  const typed = flores('ne')
    .filter((line) => !/[!-'*+\-/-~]/.test(line))
    .map(typeInPreeti);
  const english = flores('en');
  const mixed = convertRecognisedPreeti(typed.flatMap((line, at) => [line, english[at]])) ?? [];
  const converted = typed.filter((line, at) => mixed[2 * at] === preetiToUnicode(line));
  const spared = typed.filter((_, at) => mixed[2 * at + 1] === english[at]);
  console.log(
    `Preeti and English lines in turn: Preeti converted ${percent(converted.length, typed.length)}; English untouched ${percent(spared.length, typed.length)}`,
  );
  const files = ['mono/news.en.gz', 'parallel/en-ne/software.train.en.gz'].flatMap((path) =>
    inGroups(dataLines(path), 10),
  );
  const touched = files.filter((lines) => convertRecognisedPreeti(lines));
  console.log(`English files of ten lines taken for Preeti: ${touched.length} of ${files.length}`);
  assert(kept.length > 0.99 * sound.length && touched.length === 0, touched[0]?.join('\n'));
}

export async function run() {
  sentenceBreaks();
  preeti();
  await typesetText();
}
