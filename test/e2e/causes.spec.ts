import { asTable, devPairs, plantedCorpus, SMALL_MODEL, UNSEEN } from '../support/planted';
import { ReviewPage } from './pages/review';
import { expect, test } from './support/fixtures';

test('a wrong word is traced to its pairs, which are mended there', async ({ page, studio }) => {
  await studio.createProject();
  for (const [role, pairs] of Object.entries({
    train: plantedCorpus,
    dev: devPairs,
    test: [UNSEEN],
  })) {
    await studio.yanta(
      'import',
      studio.writeFile(`${role}.tsv`, asTable(pairs)),
      '--name',
      role,
      '--role',
      role,
    );
  }
  await studio.yanta('train', 'toy', ...SMALL_MODEL.split(' '));
  const { testSetId } = JSON.parse(await studio.yanta('evaluate', '--model', 'toy', '--json'));
  await studio.open(`review/${testSetId}?tab=sentences`);
  await new ReviewPage(page).cells(1).last().locator('mark', { hasText: 'घोडा' }).click();

  const panel = page.getByRole('complementary', { name: 'Why did it say that?' });
  await expect(panel.getByRole('region', { name: 'Source words' }).locator('mark')).toHaveText([
    'camel',
    'घोडा',
  ]);
  await expect(panel.getByRole('region', { name: 'Alternatives' })).toContainText('ऊँट');
  await studio.screenshot('why');

  const causes = panel.getByRole('list', { name: 'Training pairs' }).getByRole('listitem');
  await causes.first().press('Enter');
  await panel.getByLabel('Translation').fill('<b>ऊँट</b>');
  await studio.screenshot('why-fixing');
  await page.keyboard.press('Enter');
  await expect(causes.first()).toContainText(/Fixed.*<b>ऊँट<\/b>/);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Delete');
  await expect(causes.nth(1)).toContainText('Rejected');
  await panel.getByRole('button', { name: 'Reject 8 pairs' }).click();
  await causes.nth(2).getByRole('button', { name: 'Keep' }).click();
  await expect(causes.nth(2)).not.toContainText('Rejected');
  const summaries = await studio.client.corpus.summaries();
  expect(summaries.find(({ name }) => name === 'train')?.counts).toMatchObject({
    edited: 1,
    rejected: 8,
  });
  await studio.screenshot('why-mended');

  await panel.getByRole('button', { name: 'Retrain' }).click();
  await panel.getByRole('link', { name: 'Follow toy-v2' }).click();
  await expect(page.getByRole('heading', { name: 'toy-v2' })).toBeVisible();
});
