/**
 * What each round of the loop adds on English and Hindi Bible chapters, as running text without
 * verse numbers, in two folders. YANTA_BOOKS, YANTA_EPOCHS and YANTA_ROUNDS change the run.
 */
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright/test';
import type { Alignment } from '#main/contract/alignment';
import { bySide, isAccepted, SIDES, unpackLinks, type Sides } from '#main/contract/links';
import { Studio } from '../../e2e/support/studio';
import { linePairs } from '../alignment/cases';
import { dataLines } from '../harness';

export const long = true;

const { YANTA_BOOKS = 'LUK ACT', YANTA_EPOCHS = '12', YANTA_ROUNDS = '3' } = process.env;
const lengthOf = (text: string) => text.replace(/\s/g, '').length;

/** By names such as "LUK 2". */
function readChapters() {
  const chapters = new Map<string, Sides<string>[]>();
  for (const split of ['train', 'dev', 'test']) {
    const pairs = linePairs(`parallel/en-hi/bible.${split}`, 'en', 'hi');
    dataLines(`parallel/en-hi/bible.${split}.ids.gz`).forEach((id, at) => {
      const [chapter, verse] = id.split(':');
      if (!YANTA_BOOKS.includes(chapter.slice(0, 3))) return;
      if (!chapters.has(chapter)) chapters.set(chapter, []);
      const [source, target] = pairs[at];
      Object.assign(chapters.get(chapter) ?? [], { [verse]: { source, target } });
    });
  }
  // `flat` closes the gaps that missing verses leave.
  return new Map([...chapters].map(([name, verses]) => [name, verses.flat()]));
}

/** The first and the last verse that each sentence reaches into. */
function versesOf(sentences: string[], verses: string[]) {
  const owners = verses.flatMap((verse, at) => Array<number>(lengthOf(verse)).fill(at));
  assert.equal(lengthOf(sentences.join('')), owners.length);
  let end = 0;
  return sentences.map((text) => [owners[end], owners[(end += lengthOf(text)) - 1]]);
}

/** Only the verses are known, so a pair counts as right if both sides lie in the same verses. */
async function score(
  studio: Studio,
  { pairs }: Alignment,
  chapters: ReturnType<typeof readChapters>,
) {
  const { alignment } = studio.client;
  const count = { accepted: 0, right: 0, covered: 0, characters: 0 };
  for (const { id: pair, names } of pairs) {
    const verses = chapters.get(names.source.replace('.txt', '')) ?? [];
    const read = bySide((side) => alignment.sentences({ pair, side, page: 0 }));
    const texts = { source: (await read.source).texts, target: (await read.target).texts };
    const spans = bySide((side) =>
      versesOf(
        texts[side],
        verses.map((verse) => verse[side]),
      ),
    );
    count.characters += lengthOf(texts.source.join(''));
    for (const link of unpackLinks((await alignment.links({ pair })).links).filter(isAccepted)) {
      const [source, target] = SIDES.map((side) => link[side].flatMap((at) => spans[side][at]));
      count.accepted++;
      if (source[0] !== target[0] || source.at(-1) !== target.at(-1)) continue;
      count.right++;
      count.covered += lengthOf(link.source.map((at) => texts.source[at]).join(''));
    }
  }
  const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
  return `${count.right} in the same verses (${percent(count.right, count.accepted)}), which hold ${percent(count.covered, count.characters)} of the English`;
}

async function measure(studio: Studio) {
  const chapters = readChapters();
  await studio.createProject({ to: 'hi' });
  const folders = SIDES.map((side) => {
    mkdirSync(join(studio.home, side));
    for (const [name, verses] of chapters) {
      studio.writeFile(`${side}/${name}.txt`, [verses.map((verse) => verse[side]).join(' ')]);
    }
    return join(studio.home, side);
  });
  const loop = ['--rounds', YANTA_ROUNDS, '--epochs', YANTA_EPOCHS];
  const job = studio.yanta('align', ...folders, '--name', 'bible', ...loop);
  // A round's links stay until the next one has trained, which leaves time to score them.
  for (let shown = 0, isOver = false; !isOver;) {
    isOver = await Promise.race([job.then(() => true), setTimeout(2000, false)]);
    const [alignment] = await studio.client.alignment.list();
    if (!alignment || alignment.rounds.length === shown) continue;
    assert.equal(alignment.rounds.length, shown + 1, 'The rounds are too short to score.');
    if (shown === 0) {
      assert.ok(alignment.pairs.every(({ names }) => names.source === names.target));
      const verses = [...chapters.values()].flat().length;
      console.log(
        `${alignment.pairs.length} of ${chapters.size} chapters paired; ${verses} verses`,
      );
    }
    const { evidence, accepted, kept } = alignment.rounds[shown++];
    const detail = kept ? await score(studio, alignment, chapters) : 'not kept';
    console.log(`${evidence}: ${accepted} accepted; ${detail}`);
  }
}

export async function run() {
  // No page is opened.
  const studio = new Studio({} as Page);
  await studio.start();
  try {
    await measure(studio);
  } finally {
    await studio.dispose();
  }
}
