import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startOpusMock, tmxOf, writeFiles } from '../support/exchange';
import { ImportDialog } from './pages/import-dialog';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';

const PAIRS = [
  ['The school opens at ten.', 'विद्यालय दस बजे खुल्छ।'],
  ['Boil the water before you drink it.', 'पिउनुअघि पानी उमाल्नुहोस्।'],
  ['The road is closed because of a landslide.', 'पहिरोका कारण सडक बन्द छ।'],
  ['Where is the health post?', 'स्वास्थ्य चौकी कहाँ छ?'],
  ['Press <b>Save</b>.', '<b>सेभ</b> थिच्नुहोस्।'],
];
const side = (n: number) => PAIRS.map((pair) => pair[n]);

const corpora = async ({ client }: Studio) =>
  (await client.corpus.list()).map(({ name, role, size }) => `${name} ${role} ${size}`);

function uploads({ home }: Studio) {
  const folders = readdirSync(home).filter((name) => name.startsWith('yanta-'));
  return folders.flatMap((name) => readdirSync(join(home, name)));
}

let opus: Awaited<ReturnType<typeof startOpusMock>>;
test.beforeAll(async () => {
  opus = await startOpusMock();
  process.env.YANTA_OPUS_URL = opus.api;
});
test.afterAll(() => opus.close());

test.beforeEach(async ({ studio }) => {
  await studio.createProject();
  await studio.open('corpora');
});

test('a table is previewed, imported with the columns chosen, and exported', async ({
  page,
  studio,
}) => {
  const dialog = new ImportDialog(page);
  await dialog.open();
  await expect(dialog.root.getByLabel('Files')).toBeFocused();
  await studio.screenshot('import-start');
  await page.keyboard.press('Escape');
  await dialog.choose(
    studio.writeFile(
      'phrases.tsv',
      PAIRS.map(([en, ne]) => `checked twice\t${ne}\t${en}`),
    ),
  );
  await expect(dialog.root.getByRole('status')).toContainText('does not say which of its columns');
  await expect(dialog.button('Import')).toBeDisabled();
  await studio.screenshot('import-columns');
  for (const [language, column] of [
    ['English', 'Column 3'],
    ['Nepali', 'Column 2'],
  ]) {
    await dialog.root.getByLabel(`Column for ${language}`).click();
    await page.locator('.n-base-select-option:visible', { hasText: column }).click();
    await expect(page.locator('.n-base-select-option:visible')).toHaveCount(0);
  }
  await expect(dialog.preview.locator('[lang=en]')).toHaveText(side(0));
  await studio.screenshot('import-preview');
  expect(await corpora(studio)).toEqual([]);

  await dialog.submit();
  await expect(dialog.root).toBeHidden();
  expect(await corpora(studio)).toEqual(['phrases train 5']);
  await expect.poll(() => uploads(studio)).toEqual([]);

  await page.getByRole('link', { name: 'phrases' }).click();
  await page.getByRole('button', { name: 'Export' }).click();
  await studio.screenshot('export-menu');
  const download = page.waitForEvent('download');
  await page.getByText('Tab-separated text').click();
  expect((await download).suggestedFilename()).toBe('phrases.tsv');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(
    PAIRS.map((pair) => `${pair.join('\t')}\n`).join(''),
  );
});

test('a folder dropped on the window is paired by name, and its test set kept apart', async ({
  page,
  studio,
}) => {
  const folder = join(studio.home, 'health');
  const [en, ne] = [0, 1].map((n) => side(n).join('\n'));
  writeFiles(folder, {
    'train.en': en,
    'train.ne': ne,
    'test.ne': 'घर',
    'test.en': 'House',
    'memory.tmx': tmxOf({ en: 'Water', ne: 'पानी' }),
    README: 'Hello',
  });
  await expect(page.getByRole('button', { name: 'Import' })).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 700, y: 400, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, ...drag });

  const dialog = new ImportDialog(page);
  await dialog.button('health/train.en and health/train.ne').click();
  await expect(dialog.preview.locator('[lang=ne]')).toHaveText(side(1));
  await studio.screenshot('import-folder');
  await dialog.submit();
  await expect(dialog.root).toBeHidden();
  expect(await corpora(studio)).toEqual(['memory train 1', 'test test 1', 'train train 5']);
});

test('a bad unit is named, and the good ones can be taken', async ({ page, studio }) => {
  const dialog = new ImportDialog(page);
  const units = PAIRS.slice(0, 4).map(([en, ne]) => ({ 'EN-GB': en, ne }));
  await dialog.choose(
    studio.writeFile('client.tmx', tmxOf(...units, { en: 'Q & A', ne: 'प्रश्नोत्तर' })),
  );
  await expect(dialog.root.getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog.problem).toContainText('client.tmx, line 7');
  expect(await corpora(studio)).toEqual([]);
  await studio.screenshot('import-bad-unit');
  await dialog.button('Take the 4 good units').click();
  await expect(dialog.root).toBeHidden();
  expect(await corpora(studio)).toEqual(['client train 4']);
});

test('files of unequal length are refused, with an offer to align them', async ({
  page,
  studio,
}) => {
  const dialog = new ImportDialog(page);
  await dialog.choose(
    studio.writeFile('a.en', side(0)),
    studio.writeFile('a.ne', side(1).slice(1)),
  );
  await expect(dialog.problem).toContainText('a.en has 5 lines but a.ne has 4 lines');
  await studio.screenshot('import-unequal');
  await dialog.button('Align the two files').click();
  await expect(page).toHaveURL(/\/align/);
});

test('OPUS is asked only at the press of a button', async ({ page, studio }) => {
  const dialog = new ImportDialog(page);
  await dialog.open();
  await dialog.button('Find corpora on OPUS').click();
  const search = page.getByRole('button', { name: 'Go online and search' });
  await expect(search).toBeVisible();
  expect(opus.requests).toEqual([]);
  await search.click();
  await page.getByRole('button', { name: 'Import Tiny' }).click();
  await expect(page.getByText('Imported', { exact: true })).toBeVisible();
  await studio.screenshot('import-opus');
  expect(await corpora(studio)).toEqual(['Tiny train 2']);
  expect(opus.requests).toHaveLength(2);
});
