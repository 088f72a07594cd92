import { expect, test } from './support/fixtures';

const PAIRS = [
  'A book (a good one).\t\u0643تێبێ\u0643\u064a باش.',
  'The day is long.\tرۆژ درێژ\u0647\u200c.',
  'It is 12.\t١٢ ساڵ.',
];

test('previews steps, applies them, and follows an undo', async ({ page, studio }) => {
  await studio.createProject({ from: 'en', to: 'ckb' });
  await studio.yanta('import', studio.writeFile('book.tsv', PAIRS), '--name', 'book');
  await studio.open('corpora/1/normalise');

  const preview = page.getByRole('region', { name: 'Preview' });
  const steps = page.getByRole('region', { name: 'Steps' });
  await expect(steps.getByRole('status')).toContainText('2 of 3 pairs will change');
  // The whole word is marked, and the change that cannot be seen is spelled out.
  await expect(preview.locator('mark.added').first()).toHaveText('\u06a9تێبێ\u06a9\u06cc');
  await expect(preview).toContainText('non-joiner');
  await expect(preview.locator('[lang=ckb]').first()).toHaveAttribute('dir', 'rtl');
  await studio.screenshot('normalise');

  await steps.getByRole('checkbox', { name: 'Native digits' }).press('Space');
  await steps.getByRole('checkbox', { name: 'Digits as 0–9' }).press('Space');
  await expect(steps.getByRole('checkbox', { name: 'Native digits' })).not.toBeChecked();
  await expect(preview.locator('mark.added')).toHaveText('12');

  await steps.getByRole('button', { name: 'Apply to both languages' }).click();
  await expect(steps.getByRole('button', { name: 'Applied' })).toBeDisabled();
  await expect(steps.getByRole('status')).toContainText('3 of 3 pairs changed');
  expect(await studio.yanta('search', 'ساڵ')).toContain('12 ساڵ');

  await studio.yanta('undo', 'book');
  await page.reload();
  await expect(steps.getByRole('status')).toContainText('2 of 3 pairs will change');
});

test('leaves a test set alone', async ({ page, studio }) => {
  await studio.createProject({ from: 'en', to: 'ckb' });
  await studio.yanta('import', studio.writeFile('t.tsv', PAIRS), '--name', 't', '--role', 'test');
  await studio.open('corpora/1/normalise');
  await expect(page.getByRole('heading', { name: 'References stay as they are' })).toBeVisible();
});
