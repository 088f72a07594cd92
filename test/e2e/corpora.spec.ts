import { CorpusPage } from './pages/corpus';
import { expect, test } from './support/fixtures';

const PHRASES = [
  ['The exam starts tomorrow.', 'परीक्षा भोलि सुरु हुन्छ।'],
  ['Please close the door when you leave the room.', 'कोठाबाट निस्कँदा कृपया ढोका बन्द गर्नुहोस्।'],
  ['<b>Water</b> is precious.', 'पानी अमूल्य छ।'],
  [
    'The road to the village was closed for three days, because the river had risen above the old bridge.',
    'खोला पुरानो पुलभन्दा माथि बढेकाले गाउँ जाने बाटो तीन दिनसम्म बन्द भयो।',
  ],
];

function lines(count: number) {
  return Array.from({ length: count }, (_, n) =>
    PHRASES[n % 4].map((text) => `${text} ${n + 1}`).join('\t'),
  );
}

test('a long corpus scrolls to its end, and is searched in either language', async ({
  page,
  studio,
}) => {
  const corpus = new CorpusPage(page);
  await studio.createProject();
  await studio.yanta('import', studio.writeFile('long.tsv', lines(70_000)), '--name', 'long');
  await studio.open('corpora');
  await corpus.open('long');
  await expect(corpus.row(3)).toContainText('<b>Water</b>');

  await corpus.row(1).click();
  await page.keyboard.press('End');
  await expect(corpus.row(70_000)).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('Home');
  await expect(corpus.row(1)).toBeInViewport();

  // The wheel moves the text by exactly what it turns, also while rows come and go around it.
  for (let turn = 0; turn < 8; turn++) {
    const last = corpus.grid.locator('[aria-rowindex]').last();
    const index = Number(await last.getAttribute('aria-rowindex')) - 2;
    const top = async () => (await corpus.row(index).boundingBox())?.y ?? NaN;
    const before = await top();
    await page.mouse.wheel(0, 400);
    await expect.poll(top).toBeCloseTo(before - 400, -1);
  }
  await page.locator('.track').click();
  await expect(corpus.grid.getByRole('rowheader').first()).toHaveText(/^3[45],\d{3}$/);

  await corpus.search.fill('परीक');
  await expect(corpus.count).toHaveText('17,500 pairs');
  await expect(corpus.row(1).locator('mark')).toHaveText('परीक्षा');
  await corpus.search.fill('bridge ४००');
  await expect(corpus.row(400).locator('mark')).toHaveText(['bridge', '400', '400']);
  await corpus.search.fill('zebra');
  await expect(corpus.grid).toContainText('Nothing matches');
});

test('pairs are edited, judged and undone from the keyboard', async ({ page, studio }) => {
  const corpus = new CorpusPage(page);
  const { keyboard } = page;
  await studio.createProject();
  await studio.yanta('import', studio.writeFile('a.tsv', lines(1000)), '--name', 'phrases');
  await studio.open('corpora');
  await corpus.open('phrases');

  await corpus.row(1).getByRole('rowheader').click();
  await keyboard.press('Enter');
  await corpus.grid.getByRole('textbox').fill('जाँच भोलि छ।');
  await keyboard.press('Enter');
  await keyboard.press('o');
  await expect(corpus.row(1)).toContainText(/जाँच भोलि छ।\s*As imported\s*परीक्षा/);
  for (const key of ['ArrowDown', 'x', 's']) await keyboard.press(key);
  await expect(corpus.row(2)).toContainText('Rejected');
  await expect(corpus.row(3).locator('[lang=en]').first()).toHaveText('पानी अमूल्य छ। 3');
  await studio.screenshot('corpus-pairs');
  await keyboard.press('Control+z');
  await expect(corpus.row(3)).not.toContainText('Edited');

  // A rejected pair stays in a list of kept ones, so that the next key finds what the eye expects.
  await corpus.choose('Verdict', 'Kept (999)');
  await expect(corpus.count).toHaveText('999 pairs');
  await corpus.row(3).click();
  await keyboard.press('x');
  await expect(corpus.row(3)).toContainText('Rejected');

  await keyboard.press('Control+a');
  await expect(corpus.count).toHaveText('999 selected of 999 pairs');
  await keyboard.press('x');
  await expect(corpus.count).toHaveText('0 pairs');
  await page.getByRole('button', { name: 'Undo: Reject 999 pairs' }).click();
  await expect(corpus.count).toHaveText('998 pairs');
});

test('sets are held out, overlap is shown, and a corpus is renamed and deleted', async ({
  page,
  studio,
}) => {
  await studio.createProject();
  await studio.open('corpora');
  await expect(page.getByRole('heading', { name: 'Bring in your text' })).toBeVisible();
  await studio.screenshot('corpora-empty');
  await studio.yanta('import', studio.writeFile('a.tsv', lines(400)), '--name', 'phrases');
  await studio.yanta('import', studio.writeFile('b.tsv', lines(400)), '--name', 'copy');
  await expect(page.getByText('800 pairs kept')).toBeVisible();

  await page.getByRole('button', { name: 'Split' }).click();
  await page.getByRole('checkbox', { name: 'copy' }).click();
  await page.getByLabel('Test set', { exact: true }).fill('30');
  await studio.screenshot('corpora-split');
  await page.getByRole('button', { name: 'Hold out' }).click();
  await expect(page.getByRole('row', { name: 'phrases-test' })).toContainText('30');
  await expect(page.getByRole('region', { name: 'Overlap' })).toContainText('50 pairs of copy');
  await studio.screenshot('corpora');

  await page.getByRole('button', { name: 'More for copy' }).click();
  await page.getByText('Rename or change role').click();
  await page.getByLabel('Name', { exact: true }).fill('spare');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'More for spare' }).click();
  await page.getByText('Delete…').click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByRole('link', { name: 'spare' })).toBeHidden();
  await expect(page.getByText('No kept training pair shares a sentence')).toBeVisible();
});
