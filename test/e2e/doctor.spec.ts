import { madeUpCorpus } from '../support/made-up-corpus';
import { spoil } from '../support/spoil';
import { expect, test } from './support/fixtures';

test('checks a corpus, moves a threshold, overrules and undoes', async ({ page, studio }) => {
  const { pairs, foreign } = madeUpCorpus(600);
  const lines = spoil(pairs, foreign, 1).map(({ source, target }) => `${source}\t${target}`);
  await studio.createProject({ from: 'en', to: 'fi' });
  await studio.yanta('import', studio.writeFile('web.tsv', lines), '--name', 'web');
  await studio.open('corpora/1/doctor');

  await page.getByRole('button', { name: 'Check this corpus' }).click();
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText('24 pairs left untranslated', { timeout: 30_000 });
  await expect(page.getByRole('region', { name: 'Lengths' })).toContainText('characters a line');
  await studio.screenshot('doctor');

  const rules = page.getByRole('navigation', { name: 'Rules' });
  const untranslated = rules.getByRole('button', { name: 'Untranslated' });
  await findings.getByRole('button', { name: 'left untranslated' }).click();
  const grid = page.getByRole('grid', { name: 'Pairs' });
  await expect(grid).toHaveAttribute('aria-rowcount', '25');

  const slider = page.getByRole('slider', { name: 'Threshold' });
  const suggested = await slider.inputValue();
  await slider.press('Home');
  await expect(untranslated).toContainText('off');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(untranslated).toContainText('24');
  await expect(slider).toHaveValue(suggested);

  await expect(grid).toHaveAttribute('aria-rowcount', '25');
  await grid.press('k');
  await rules.getByRole('button', { name: 'Overview' }).click();
  await expect(page.getByText('except the 1 that you kept')).toBeVisible();

  const ratio = rules.getByRole('button', { name: 'Lengths differ' });
  const droppedByRatio = async () => Number((await ratio.innerText()).replace(/\D/g, ''));
  const before = await droppedByRatio();
  await ratio.click();
  const { x, y, width } = (await slider.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.move(x + 0.4 * width, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 40, { steps: 4 });
  await page.mouse.up();
  await expect(slider).toHaveValue('90');
  await expect.poll(droppedByRatio).toBeGreaterThan(before);
  await studio.screenshot('doctor-rule');

  await rules.getByRole('button', { name: 'Slipped lines' }).click();
  await expect(page.getByText(/each translation stands one line too (low|high)/)).toBeVisible();
  await studio.screenshot('doctor-slips');
  await page.getByRole('button', { name: /^Mend/ }).click();
  await expect(rules.getByRole('button', { name: 'Slipped lines' })).toHaveText(/lines\s*0$/);
});
