import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReviewPage } from './pages/review';
import { expect, test } from './support/fixtures';
import { toyPairs } from './support/toy-corpus';

const MARKUP = '<img src=x onerror="document.title=1"><b>&amp;</b>';
const pairs = [
  { source: `Read ${MARKUP}`, target: `${MARKUP} पढ्नुहोस्` },
  { source: 'The field is wide.', target: 'क्षेत्र फराकिलो छ।' },
  ...toyPairs.filter((_, at) => at % 13 === 0).slice(0, 118),
];
const good = pairs.map(({ target }) => target).with(1, 'क्षेत्री फराकिलो छ।');
const poor = pairs.map(({ target }) => target.replace('रातो', 'निलो')).with(69, 'थाहा छैन');

test('imported outputs are ranked, read side by side and reported', async ({ page, studio }) => {
  const review = new ReviewPage(page);
  await studio.createProject();
  const corpus = studio.writeFile(
    'test.jsonl',
    pairs.map((pair) => JSON.stringify(pair)),
  );
  await studio.yanta('import', corpus, '--name', 'toy', '--role', 'test');
  await studio.open('review');
  await expect(page.getByText('Nothing scored yet')).toBeVisible();
  await studio.screenshot('review-empty');

  await test.step('refuse an output of the wrong length, with both counts', async () => {
    await review.importOutputs([studio.writeFile('short.txt', good.slice(1))]);
    await expect(page.getByRole('alert')).toContainText(
      'short.txt has 119 lines, but "toy" has 120 pairs',
    );
    await studio.screenshot('review-import');
    await page.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('rank and test', async () => {
    const files = { poor, good, twin: good };
    await review.importOutputs(
      Object.entries(files).map(([name, lines]) => studio.writeFile(`out.${name}.txt`, lines)),
    );
    await expect(review.rows('Leaderboard')).toHaveText([/good/, /twin/, /poor/]);
    await expect(review.rows('Significance')).toHaveText([
      /twin\s*No clear difference from good on 120 sentences/,
      /poor\s*Clearly worse than good on 120 sentences/,
    ]);
    await page.getByRole('button', { name: 'Remove twin' }).click();
    await page.getByRole('button', { name: 'Remove', exact: true }).click();
    await expect(review.rows('Leaderboard')).toHaveCount(2);
    await page.getByRole('button', { name: 'Metric settings' }).click();
    await page.getByRole('switch', { name: 'Lowercase' }).click();
    await page.getByRole('button', { name: 'Score again' }).click();
    await expect(page.getByText('case:lc|eff:no|tok:13a')).toBeVisible();
  });

  await test.step('read, with markup as text and whole words marked', async () => {
    await review.openTab('Sentences');
    await expect(review.cells(1)).toContainText(['1', MARKUP, MARKUP, MARKUP, MARKUP]);
    await expect(page.getByRole('table').locator('img, b')).toHaveCount(0);
    await expect(review.cells(2).locator('mark')).toHaveText(['क्षेत्री']);
    await review.scrollToEnd();
    await expect(review.cells(120).nth(1)).toHaveText(pairs[119].source);
    await review.choose('Sort', 'Largest loss');
    await expect(review.cells(1).first()).toHaveText('70');
    await review.choose('Sort', 'Largest gain');
    await page.reload();
    await expect(review.cells(1).first()).toHaveText('2');
  });

  await test.step('break down, and follow a phrase to its sentences', async () => {
    await review.openTab('Breakdowns');
    await expect(review.rows('chrF by words in the reference')).toHaveText([/good/, /poor/]);
    await review.openTab('Phrases');
    await review.rows('Phrases of good').getByRole('link', { name: 'रातो', exact: true }).click();
    const count = pairs.filter(({ target }) => target.includes('रातो')).length;
    await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', String(count + 1));
  });

  await test.step('save a page that shows markup as text', async () => {
    const path = join(studio.home, 'report.html');
    await review.saveReport(/Web page/, path);
    const report = await page.context().newPage();
    await report.setContent(readFileSync(path, 'utf8'));
    await expect(report.locator('.sentence').first()).toContainText(`Read ${MARKUP}`);
    await expect(report.locator('img, script, link, .sentence b')).toHaveCount(0);
    await report.close();
  });

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(review.rows('Best on toy')).toHaveText([/good/, /poor/]);
});

test('a model of the sample is scored from its own page', async ({ page, studio }) => {
  const review = new ReviewPage(page);
  await studio.visit();
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('button', { name: 'Score a model' })).toHaveAttribute(
    'title',
    'Train a model first.',
  );

  [studio.project] = await studio.client.projects.recent();
  const shape = '--width 32 --heads 2 --feed-forward 64 --encoder-layers 1 --decoder-layers 1';
  await studio.yanta(...`train first --epochs 1 --threads 1 ${shape}`.split(' '));
  await studio.open('review?model=first');
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('first (English → Nepali)');
  await review.choose('Corpus', 'cldr-dev (dev set, 60 pairs)');
  await page.getByRole('button', { name: 'Translate and score' }).click();
  await expect(page.getByText('first: This corpus chose which checkpoint')).toBeVisible();
  const [{ scores }] = await studio.client.evaluation.list();
  await expect(review.rows('Leaderboard')).toContainText(Number(scores.chrf?.score).toFixed(1));
  await studio.screenshot('review-one-model');

  await page.getByRole('button', { name: 'Remove first' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('These scores have been removed')).toBeVisible();
});
