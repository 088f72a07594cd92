import { parse } from 'csv-parse/sync';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { comparison, rowQuery, type Evaluation, type Leaderboard } from '#main/contract/evaluation';
import { metricName, metricOptions } from '#main/contract/metrics';
import type { Project } from '#main/features/core';
import * as feature from '#main/features/evaluation/index';
import { corpusScore, measure } from '#main/language/metrics/index';
import { toyPairs } from '../e2e/support/toy-corpus';
import { createTestProject, yanta } from '../support/yanta';

const MARKUP = '=1+1 <script>alert("x")</script> \\input{a} 50% & [co]';
const pairs = [
  { source: MARKUP, target: `${MARKUP} हो` },
  ...toyPairs.filter((_, at) => at % 41 === 0),
];
const references = pairs.map(({ target }) => target);
const good = references.with(3, 'राजाले किन्यो।');
const poor = references.map((line) => line.replace(/ \S+।/, ' गयो।')).with(7, '');

let project: Project;
let systems: Evaluation[];

function write(name: string, lines: string[]) {
  const path = join(project.folder, name);
  writeFileSync(path, lines.map((line) => `${line}\n`).join(''));
  return path;
}
const run = (...args: string[]) => yanta(args, { cwd: project.folder });
const importCorpus = (name: string, rows: object[]) =>
  run(
    'import',
    write(
      `${name}.jsonl`,
      rows.map((row) => JSON.stringify(row)),
    ),
    '--name',
    name,
    '--role',
    'test',
  );
async function importOutputs(outputs: Record<string, string[]>, corpus = 'toy') {
  const files = Object.entries(outputs).map(([system, lines], at) => ({
    system,
    path: write(`${at}.txt`, lines),
  }));
  return (await feature.startImportOutputs(project, { corpus, files })).result;
}
const choice = (more = {}) => comparison.parse({ testSetId: systems[0].testSetId, ...more });
const rows = (more: object) =>
  feature.readRows(
    project,
    rowQuery.parse({ ...choice(), systems: systems.map(({ id }) => id), ...more }),
  );

beforeAll(async () => {
  project = await createTestProject();
  await importCorpus('toy', pairs);
  const files = [write('poor.txt', poor), write('good.txt', good)];
  systems = JSON.parse(
    (await run('compare', 'import', ...files, '--name', MARKUP, '--name', 'good', '--json')).stdout,
  );
});

test('ranks by the chosen metric, with the scores and tests of "yanta score"', async () => {
  const board: Leaderboard = JSON.parse((await run('compare', '--metric', 'ter', '--json')).stdout);
  expect(board.standings.map(({ system }) => system)).toEqual(['good', MARKUP]);
  const flags = `--ref ref.txt --to ne --paired-bs --json --metrics ${metricName.options}`;
  write('ref.txt', references);
  const [, { scores }] = JSON.parse(
    (await run('score', 'good.txt', 'poor.txt', ...flags.split(' '))).stdout,
  );
  const [, loser] = board.standings;
  for (const name of metricName.options) {
    expect({ ...loser.scores[name], test: loser.tests[name] }).toEqual(scores[name]);
  }
  expect(loser.tests.ter?.verdict).toBe('worse');
});

test('sorts by gain and loss, whichever way the metric runs, and pages without a gap', async () => {
  for (const metric of ['chrf', 'ter'] as const) {
    const query = { metric, baseline: systems[1].id, limit: 30 };
    expect((await rows({ ...query, order: 'gain' })).rows[0].number).toBe(4);
    const pages = [
      await rows({ ...query, order: 'loss' }),
      await rows({ ...query, order: 'loss', offset: 30 }),
    ];
    const sorted = pages.flatMap((page) => page.rows);
    expect(sorted[0]).toMatchObject({ number: 8, outputs: [{ text: '' }, { text: good[7] }] });
    expect(
      sorted.sort((a, b) => a.number - b.number).map(({ outputs }) => outputs[0].score),
    ).toEqual(measure(metric, poor, [references]).sentenceScores);
  }
  const { stdout } = await run('compare', 'sentences', '--order', 'loss', '--limit', '1');
  expect(stdout).toMatch(/^Sentence 8\n[^]*1 of 41 sentences/);
});

test.each([
  ['[CO]', 1],
  ['50% &', 1],
  ['*', 0],
  ['THE KING', 5],
  ['गयो', 39],
])('finds %s as plain text', async (search, total) => {
  expect(await rows({ search })).toMatchObject({ total });
});

test('refuses a bad import whole', async () => {
  await expect(importOutputs({ fine: good, long: [...good, ''] })).rejects.toThrow(
    /1\.txt has 42 lines, but "toy" has 41 pairs.*ends with 1 empty line/,
  );
  await expect(importOutputs({ good })).rejects.toThrow('already has a system named "good"');
  await expect(
    importOutputs({ fine: good, back: pairs.map(({ source }) => source) }),
  ).rejects.toThrow('Some of the files look like ne and some like en');
  expect(await feature.listEvaluations(project)).toEqual(systems.toReversed());
  expect((await run('compare', '--baseline', 'best')).stderr).toContain('no system named "best"');
});

describe('reports keep text as text', () => {
  const report = async (name: string) => {
    expect(await run('compare', 'report', name)).toMatchObject({ code: 0 });
    return readFileSync(join(project.folder, name), 'utf8');
  };
  const table = async (name: string) =>
    parse<Record<string, string>>(await report(name), { bom: true, columns: true });

  test('in HTML', async () => {
    const html = await report('r.html');
    expect(html).not.toMatch(/<script|<link|\bsrc=|\bhref=/);
    expect(html).toContain('&lt;script&gt;');
    expect(html).toContain('clearly worse than good on 41 sentences');
    expect(html.match(/class="sentence"/g)).toHaveLength(pairs.length);
  });

  test('in CSV', async () => {
    const [, loser] = await table('r.csv');
    expect(loser).toMatchObject({ System: `'${MARKUP}`, 'BLEU verdict': 'worse' });
    expect(Number(loser.BLEU)).toBeCloseTo(corpusScore('bleu', poor, references), 3);
    const sentences = await table('r.sentences.csv');
    expect(sentences.map((row) => row.Output)).toEqual(
      [...good, ...poor].map((line) => line.replace(/^=/, "'=")),
    );
  });

  test('in LaTeX', async () => {
    expect(await report('r.tex')).toContain('\\textbackslash{}input\\{a\\} 50\\% \\& {[}co] & ');
  });
});

test('breaks scores down by corpus, and scores the corpora together as one', async () => {
  const more = toyPairs.slice(1, 6);
  const moreOutputs = more.map(({ target }) => target.replace('रातो ', ''));
  await importCorpus('more', more);
  await importOutputs({ good: moreOutputs }, 'more');
  const tables = await feature.readBreakdowns(project.worker, project, choice({ metric: 'bleu' }));
  const moreReferences = more.map(({ target }) => target);
  expect(tables.find(({ title }) => title === 'BLEU by corpus')?.rows).toEqual([
    [
      'good',
      systems[1].scores.bleu?.score,
      corpusScore('bleu', moreOutputs, moreReferences),
      corpusScore('bleu', [...good, ...moreOutputs], [...references, ...moreReferences]),
    ],
    [MARKUP, systems[0].scores.bleu?.score, '', ''],
  ]);
  expect((await run('compare')).stderr).toContain('--corpus "more" --to ne, or --corpus "toy"');
});

test('new settings reach every system, and the next one too', async () => {
  const options = metricOptions.parse({ tokenize: 'indic' });
  await (
    await feature.startRescore(project, systems[0].testSetId, options)
  ).result;
  await importOutputs({ late: poor });
  const { standings } = await feature.readLeaderboard(project, choice());
  expect(standings.map(({ scores }) => scores.bleu?.score)).toEqual(
    [good, poor, poor].map((lines) => measure('bleu', lines, [references], options).score),
  );
});

test('takes outputs that keep the empty lines of the files that the corpus came from', async () => {
  const files = [write('gaps.en', ['a book', '', 'a pen']), write('gaps.ne', ['किताब', '', 'कलम'])];
  await run('import', ...files, '--name', 'gaps', '--role', 'test');
  const [{ id }] = await importOutputs({ spaced: ['किताब', '', 'झोला'] }, 'gaps');
  expect(await feature.readOutputs(project, id)).toEqual(['किताब', 'झोला']);
  await expect(importOutputs({ shifted: ['', 'किताब', 'झोला'] }, 'gaps')).rejects.toThrow(
    'has 3 lines, but "gaps" has 2 pairs',
  );
});
