import { ReviewPage } from './pages/review';
import { expect, test } from './support/fixtures';

test('the sample is opened, scored, sorted and read side by side', async ({ page, studio }) => {
  const review = new ReviewPage(page);
  await studio.visit();
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText('Train a model first')).toBeVisible();
  await studio.screenshot('review-empty');

  [studio.project] = await studio.client.projects.recent();
  const shape = '--width 32 --heads 2 --feed-forward 64 --encoder-layers 1 --decoder-layers 1';
  await studio.yanta(...`train first --epochs 3 --threads 1 ${shape}`.split(' '));
  await page.reload();
  await review.scoreNewestModel();
  await expect(page.getByRole('heading', { name: 'first on cldr-test' })).toBeVisible();

  const [{ id, scores }] = await studio.client.evaluation.list();
  const segments = await studio.client.evaluation.segments({ id });
  const expectRow = async (
    place: number,
    { number, source, reference, output }: (typeof segments)[0],
  ) => {
    const anyScore = /^\s*\d+\.\d\s*$/;
    const texts = [String(number), source, reference, output, anyScore, anyScore, anyScore];
    await expect(review.cells(place)).toHaveText(texts);
  };
  await expect(page.getByRole('region', { name: 'Scores' })).toContainText(
    Number(scores.chrf?.score).toFixed(1),
  );
  await expectRow(1, segments[0]);
  await expect(review.cells(1).nth(3)).toHaveAttribute('lang', 'ne');
  await studio.screenshot('review');

  await review.sortBy('chrF');
  await expectRow(1, segments.toSorted((a, b) => Number(a.scores.chrf) - Number(b.scores.chrf))[0]);
  await review.sortBy('chrF');
  await expectRow(1, segments.toSorted((a, b) => Number(b.scores.chrf) - Number(a.scores.chrf))[0]);

  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Remove first on cldr-test' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('Nothing scored yet')).toBeVisible();

  const rows = Array.from({ length: 450 }, (_, index) => `<b>book</b> ${index + 1}\t<i>पुस्तक</i>`);
  await studio.yanta(
    'import',
    studio.writeFile('long.tsv', rows),
    '--name',
    'long',
    '--role',
    'test',
  );
  const args = 'evaluate --model first --corpus long --beam 1 --json'.split(' ');
  await studio.open(`review/${JSON.parse(await studio.yanta(...args)).id}`);
  await expect(page.getByText('This corpus is newer than the model')).toBeVisible();
  await expect(review.cells(1).nth(2)).toHaveText('<i>पुस्तक</i>');
  await review.scrollToEnd();
  await expect(review.cells(450).nth(1)).toHaveText('<b>book</b> 450');

  await studio.open('review?model=first');
  await expect(page.getByRole('dialog')).toContainText('first (English → Nepali)');
});
