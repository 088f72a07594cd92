import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import type { Evaluation } from '#main/contract/evaluation';
import { reviewRequest, type Answer, type SheetItem } from '#main/contract/ratings';
import type { Project } from '#main/features/core';
import { removeEvaluation, startImportOutputs } from '#main/features/evaluation/index';
import * as reviews from '#main/features/ratings/index';
import { addCorpus } from '../support/corpora';
import { isBad, RATED_SYSTEMS, ratedPairs } from '../support/rated-systems';
import { createTestProject, yanta } from '../support/yanta';

let project: Project;
let evaluations: Evaluation[];
const run = (line: string) => yanta(line.split(' '), { cwd: project.folder });

function write(name: string, content: string | Uint8Array) {
  writeFileSync(join(project.folder, name), content);
  return join(project.folder, name);
}

async function open(name: string, options: object = {}, systems = evaluations) {
  const request = reviewRequest.parse({ name, ...options });
  const { id } = await reviews.createReview(project, request, systems);
  return { id, ...(await reviews.readSheet(project, id)) };
}

/** What the reviewers' page saves. */
function fileOf(
  { key, items }: { key: string; items: SheetItem[] },
  answer: (item: SheetItem) => Answer,
  { reviewer = 'Asha', origin = 'laptop', ratedAt = 1 } = {},
) {
  const ratings = items.map((item) => ({ item: item.id, answer: answer(item), ratedAt }));
  const file = { format: 'yanta-ratings', version: 1, review: key, reviewer, origin, ratings };
  return JSON.stringify(file);
}
const take = (content: string | Uint8Array, reviewer?: string) =>
  reviews.importRatings(project, write('sent.json', content), reviewer);

beforeAll(async () => {
  project = await createTestProject();
  const pairs = ratedPairs.map(({ source, target }): [string, string] => [source, target]);
  await addCorpus(project, 'test', pairs, { role: 'test' });
  const files = Object.entries({ ...RATED_SYSTEMS, Twin: RATED_SYSTEMS.Annapurna }).map(
    ([system, lines]) => ({ system, path: write(`${system}.txt`, lines.join('\n')) }),
  );
  evaluations = await (await startImportOutputs(project, { files })).result;
});

it('runs a review from the command, and stays blind until it is finished', async () => {
  const { id, items } = JSON.parse((await run('review new first --json')).stdout);
  // The twins' output is rated once, for both.
  expect(items).toBe(12);
  await run('review page first page.html');
  const page = readFileSync(join(project.folder, 'page.html'), 'utf8');
  expect(page).toContain('खराब');
  expect(page).not.toMatch(/Annapurna|Bagmati|Twin|<img/);

  const sheet = await reviews.readSheet(project, id);
  write(
    'a.json',
    fileOf(sheet, ({ outputs }) => (isBad(outputs[0]) ? 10 : 90)),
  );
  write(
    'b.json',
    fileOf(sheet, ({ outputs }) => (isBad(outputs[0]) ? 50 : 60), { reviewer: 'Bimal' }),
  );
  expect((await run('review import a.json b.json')).stdout).toContain('Bimal, in "first": 12 new');
  await expect(reviews.readResults(project, id)).rejects.toThrow('still blind');
  await expect(reviews.exportRatings(project, id, 'early.csv')).rejects.toThrow('still blind');
  expect(await reviews.humanResults(project, evaluations[0].testSetId)).toEqual([]);

  const { stdout } = await run('review finish first');
  expect(stdout).toMatch(/Annapurna +1 +1–2 +75(\.0+)? +0\.957 +6\n/);
  expect(stdout).toMatch(/Bagmati +2 +3 +30(\.0+)? +-0\.957 +6\n/);
  expect(stdout).toContain('Krippendorff’s α is 1.00 on 12 shared items');
  await expect(reviews.rateItem(project, id, 'Asha', { item: 0, answer: 1 })).rejects.toThrow(
    'ended',
  );

  await run('review export first all.csv');
  const rows = parse(readFileSync(join(project.folder, 'all.csv')), { bom: true, columns: true });
  expect(rows).toHaveLength(36);
  expect(rows).toContainEqual(
    expect.objectContaining({
      reviewer: 'Asha',
      system: 'Bagmati',
      output: "'=खराब खराब खराब 2",
      score: '10',
      z: expect.stringMatching(/^-0\.957/),
    }),
  );
  await run('compare report report.html');
  expect(readFileSync(join(project.folder, 'report.html'), 'utf8')).toContain(
    'Direct assessment: first',
  );
  expect((await run('review export first a.json')).stderr).toContain('does not end in .csv');
});

it('credits a preference to the right system, whichever side it was on', async () => {
  const sheet = await open('pairs', { kind: 'pairwise' });
  await take(fileOf(sheet, ({ outputs }) => Number(isBad(outputs[1]))));
  await reviews.finishReview(project, sheet.id);
  const { systems } = await reviews.readResults(project, sheet.id);
  expect(systems.map(({ score, cluster }) => [score, cluster])).toEqual([
    [100, 1],
    [100, 1],
    [0, 2],
  ]);
  expect(systems[2].system).toBe('Bagmati');
});

it('takes a file twice without harm, lets the later rating stand, and parts namesakes', async () => {
  const sheet = await open('again', { kind: 'adequacy', sentences: 2 });
  const file = (score: number, more = {}) => fileOf(sheet, () => score, more);
  expect(await take(file(3, { ratedAt: 5 }))).toMatchObject({ added: 4 });
  expect(await take(Buffer.from(`\ufeff${file(3)}\r\n`, 'utf16le'))).toMatchObject({ known: 4 });
  expect(await take(file(1, { ratedAt: 4 }))).toMatchObject({ changed: 0 });
  expect(await take(file(5, { ratedAt: 6, reviewer: 'ASHA' }))).toMatchObject({ changed: 4 });
  await expect(take(file(2, { origin: 'phone' }))).rejects.toThrow('already rated 4 items');
  await take(file(2, { origin: 'phone' }), 'Asha K');
  expect((await reviews.getReview(project, 'again')).reviewers).toEqual([
    { name: 'Asha', rated: 4 },
    { name: 'Asha K', rated: 4 },
  ]);
  expect(await reviews.readRatings(project, sheet.id, 'Asha')).toMatchObject(
    Array(4).fill({ answer: 5 }),
  );
});

it('refuses a bad file whole, and says why', async () => {
  const sheet = await open('bad', { kind: 'spans' });
  const good = fileOf(sheet, () => []);
  const outside = [{ side: 'output' as const, start: 0, end: 999, severity: 'minor' as const }];
  for (const [content, cause] of [
    [good.slice(0, -9), 'is damaged'],
    ['null', 'not a file of ratings'],
    ['<!doctype html>', 'is a web page'],
    [good.replace('"version":1', '"version":2'), 'newer Yanta'],
    [good.replace(sheet.key, 'other'), 'not in this project'],
    [good.replace('"item":3', '"item":2'), 'rating 4 does not fit'],
    [fileOf(sheet, ({ id }) => (id === 5 ? outside : [])), 'rating 6 does not fit'],
    [fileOf(sheet, () => 3), 'rating 1 does not fit'],
  ]) {
    await expect(take(content)).rejects.toThrow(cause);
  }
  await expect(reviews.finishReview(project, sheet.id)).rejects.toThrow('Nobody has rated');
});

it('refuses a review that could not be blind or could not tell anything', async () => {
  const twins = evaluations.filter(({ system }) => system !== 'Bagmati');
  await expect(open('x', { kind: 'pairwise' }, twins)).rejects.toThrow('all alike');
  await expect(open('x', { rateReference: true, show: 'both' })).rejects.toThrow(
    'both shown and rated',
  );
  await expect(open('FIRST')).rejects.toThrow('already exists');
});

it('keeps its results when the scores are removed', async () => {
  for (const { id } of evaluations) await removeEvaluation(project, id);
  const { id, testSetId } = await reviews.getReview(project, 'first');
  expect(testSetId).toBeNull();
  expect((await reviews.readResults(project, id)).systems).toHaveLength(3);
});
