/** How long a correction takes through the studio's RPC: realigned, saved and answered. */
import assert from 'node:assert/strict';
import type { Page } from 'playwright/test';
import { applySplice, unpackLinks, type Correction, type ReviewLink } from '#main/contract/links';
import { isMatched } from '#main/language/align/index';
import { seededRandom } from '#main/language/random';
import { Studio } from '../../e2e/support/studio';
import { damage } from '../../support/alignment';
import { linePairs, USUAL_DAMAGE } from '../alignment/cases';
import { median } from '../harness';

const SIZES = [3000, 30_000];
const REPEATS = 25;
const LIMIT_MS = 100;

/** Each is given a run of matched links. */
const CORRECTIONS: Record<string, (links: ReviewLink[]) => Partial<Correction>> = {
  accept: ([link]) => ({ confirm: [link] }),
  reject: ([link]) => ({ reject: [link] }),
  merge: ([a, b]) => ({
    confirm: [{ source: [...a.source, ...b.source], target: [...a.target, ...b.target] }],
  }),
  'link 4 rows away': (links) => ({
    confirm: [{ source: links[0].source, target: links[4].target }],
  }),
  edit: ([{ source }]) => ({
    edits: [{ side: 'source', number: source[0], text: 'Other words.' }],
  }),
};

async function measure(studio: Studio, size: number) {
  const verses = ['train', 'dev', 'test'].flatMap((split) =>
    linePairs(`parallel/en-hi/bible.${split}`, 'en', 'hi'),
  );
  const random = seededRandom(1);
  const strangers = linePairs('eval/flores200.dev', 'en', 'hi');
  const text = damage(verses.slice(0, size * 1.03), strangers, USUAL_DAMAGE, random);
  await studio.createProject({ name: String(size), to: 'hi' });
  const files = [studio.writeFile('a.en', text.source), studio.writeFile('a.hi', text.target)];
  const { pairs } = JSON.parse(
    await studio.yanta('align', ...files, '--lines', '--name', 'a', '--json'),
  );
  const { alignment } = studio.client;
  const pair = pairs[0].id;

  let start = performance.now();
  const lap = () => -(start - (start = performance.now()));
  let links = unpackLinks((await alignment.links({ pair })).links);
  await Promise.all(
    (['source', 'target'] as const).map((side) => alignment.sentences({ pair, side, page: 0 })),
  );
  const shown = lap();
  await alignment.warm({ pair });
  console.log(
    `${text.source.length} and ${text.target.length} sentences: the editor has its text after ${shown.toFixed(0)} ms, and can realign ${lap().toFixed(0)} ms later`,
  );

  const times: Record<string, number[]> = {};
  async function time(name: string, call: () => ReturnType<typeof alignment.undo>) {
    lap();
    const outcome = await call();
    assert.ok(outcome);
    links = applySplice(links, outcome.splice);
    (times[name] ??= []).push(lap());
  }
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [label, correct] of Object.entries(CORRECTIONS)) {
      let run: ReviewLink[] = [];
      while (run.length < 5 || !run.every(isMatched)) {
        const at = Math.floor(random() * links.length);
        run = links.slice(at, at + 5);
      }
      await time(label, () => alignment.correct({ pair, label, correction: correct(run) }));
    }
    await time('undo', () => alignment.undo({ pair, redo: false }));
  }
  assert.deepEqual(links, unpackLinks((await alignment.links({ pair })).links));
  const summary = (all: number[]) => ({
    'median ms': Math.round(median(all)),
    'slowest ms': Math.round(Math.max(...all)),
  });
  console.table(
    Object.fromEntries(Object.entries(times).map(([name, all]) => [name, summary(all)])),
  );
  return Object.values(times).flat();
}

export async function run() {
  // No page is opened.
  const studio = new Studio({} as Page);
  await studio.start();
  try {
    const times: number[] = [];
    for (const size of SIZES) times.push(...(await measure(studio, size)));
    const slow = times.filter((ms) => ms > LIMIT_MS).length;
    if (slow > 0)
      throw new Error(`${slow} of ${times.length} corrections took over ${LIMIT_MS} ms.`);
  } finally {
    await studio.dispose();
  }
}
