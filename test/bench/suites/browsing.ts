/** Two million numbered Bible verses (or YANTA_PAIRS), through the studio's own RPC. */
import assert from 'node:assert/strict';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright/test';
import type { Corpus, PairFilter } from '#main/contract/corpus';
import { isActive } from '#main/contract/jobs';
import { changePairs, pairIds } from '#main/features/corpus/index';
import { seededRandom } from '#main/language/random';
import { openStore } from '#main/store/store';
import { Studio } from '../../e2e/support/studio';
import { dataLines, median, timed } from '../harness';

const PAIRS = Number(process.env.YANTA_PAIRS ?? 2_000_000);
const REPEATS = 3;
const score = { name: 'adequacy' } as const;

const FILTERS: Record<string, PairFilter> = {
  'every pair': {},
  'kept pairs': { verdict: 'kept' },
  'one rule': { rule: 'ratio' },
  'a range of scores': { score: { ...score, min: 20, max: 60 } },
  'sorted by score': { score, order: 'score' },
  'sorted by verdict': { order: 'verdict', descending: true },
  'sorted by origin': { order: 'origin' },
  'search: a rare word': { search: 'Melchizedek' },
  'search: no match': { search: 'zebra' },
  'search: "the"': { search: '"the"' },
  'search: the (a prefix)': { search: 'the' },
  'search: और': { search: 'और' },
  'search: a phrase': { search: '"and the king"' },
  'search: the, kept, by score': { search: 'the', verdict: 'kept', score, order: 'score' },
};

function writeVerses(path: string, count: number) {
  const [en, hi] = ['en', 'hi'].map((side) => dataLines(`parallel/en-hi/bible.train.${side}.gz`));
  for (let start = 0; start < count; start += en.length) {
    const verses = en.slice(0, count - start);
    appendFileSync(
      path,
      verses.map((verse, n) => `${verse} ${start + n}\t${hi[n]} ${start + n}\n`).join(''),
    );
  }
}

/** Gives the pairs random scores and drops a fifth, since browsing does not depend on which. */
async function judge(folder: string, corpus: Corpus) {
  const store = await openStore(folder);
  const random = seededRandom(1);
  const scores = Buffer.alloc(corpus.size).map(() => random() * 101);
  await store.db
    .insertInto('scores')
    .values({ corpus: corpus.id, rule: score.name, suggested: 20, scores })
    .execute();
  const patches = [...scores.keys()]
    .filter((position) => scores[position] < 20)
    .map((position) => ({ id: pairIds(corpus.id).first + position, droppedBy: 'ratio' }));
  await changePairs({ store, jobId: 0 }, { corpus, label: 'Clean', columns: ['droppedBy'] }, [
    patches,
  ]);
  await store.db.destroy();
}

async function time<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Edits another corpus over and over while `work` runs, and gives how long each edit took. */
async function editsDuring(studio: Studio, corpus: Corpus, work: Promise<unknown>) {
  const edits: number[] = [];
  while (await Promise.race([work.then(() => false), setTimeout(500, true)])) {
    const edit = { corpus: corpus.id, position: 0, source: `Edit ${edits.length}` };
    edits.push((await time(() => studio.client.corpus.edit(edit)))[0]);
  }
  return `an edit meanwhile takes ${median(edits)?.toFixed(0)} ms, at worst ${Math.max(...edits).toFixed(0)}`;
}

async function browse({ client }: Studio, corpus: Corpus, filter: PairFilter) {
  const request = { corpus: corpus.id, filter, offset: 0, limit: 50 };
  const [first, opened] = await time(() => client.corpus.page(request));
  let [page, all, slowest] = [opened, first, first];
  while (!page.complete) {
    const [ms, next] = await time(() =>
      client.corpus.page({ ...request, snapshot: page.snapshot }),
    );
    [page, all, slowest] = [next, all + ms, Math.max(slowest, ms)];
  }
  const { snapshot, total } = page;
  const offset = Math.max(0, total - 50);
  const [last, { rows }] = await time(() => client.corpus.page({ ...request, snapshot, offset }));
  assert.equal(rows.length, Math.min(50, total));
  if (filter.search)
    assert.ok(rows.every(({ marks }) => marks.source.length + marks.target.length > 0));
  return { total, firstRows: opened.rows.length, first, last, slowest, all };
}

async function measure(studio: Studio) {
  const { folder } = await studio.createProject({ to: 'hi' });
  await studio.yanta('import', studio.writeFile('notes.tsv', ['Water\tपानी']), '--name', 'notes');
  const [notes] = await studio.client.corpus.list();
  const file = join(studio.home, 'verses.tsv');
  writeVerses(file, PAIRS);
  const importing = time(() => studio.yanta('import', file, '--name', 'verses'));
  const edits = await editsDuring(studio, notes, importing);
  const rate = Math.round(PAIRS / ((await importing)[0] / 1000));
  const [text, stored] = [file, join(folder, 'project.yanta')].map(
    (path) => statSync(path).size >> 20,
  );
  console.log(`Import of ${PAIRS} pairs with their index: ${rate} pairs/s; ${edits}`);
  console.log(`${text} MB of text make a project of ${stored} MB`);
  const [, corpus] = await studio.client.corpus.list();
  assert.equal(corpus.size, PAIRS);
  await judge(folder, corpus);

  let peakKb = 0;
  const table: Record<string, unknown> = {};
  for (const [name, filter] of Object.entries(FILTERS)) {
    const runs: Awaited<ReturnType<typeof browse>>[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      runs.push(await browse(studio, corpus, filter));
      const { stdout } = timed('ps', ['-o', 'rss=', '-p', String(studio['process']?.pid)]);
      peakKb = Math.max(peakKb, Number(stdout));
    }
    const ms = (key: keyof (typeof runs)[0]) => Math.round(median(runs.map((run) => run[key])));
    table[name] = {
      pairs: ms('total'),
      'first answer': ms('first'),
      'its rows': ms('firstRows'),
      'last page': ms('last'),
      'slowest answer': ms('slowest'),
      'all counted': ms('all'),
    };
  }
  console.log(
    `Milliseconds, the median of ${REPEATS} runs; the core held at most ${peakKb >> 10} MB`,
  );
  console.table(table);

  const deleting = time(async () => {
    const { jobId } = await studio.client.corpus.remove({ corpus: corpus.id });
    for await (const jobs of await studio.client.jobs.watch()) {
      if (!jobs.some((job) => job.id === jobId && isActive(job))) break;
    }
  });
  const laterEdits = await editsDuring(studio, notes, deleting);
  console.log(`Deleting it: ${((await deleting)[0] / 1000).toFixed(1)} s; ${laterEdits}`);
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
