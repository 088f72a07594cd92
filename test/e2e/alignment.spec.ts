import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { unpackLinks } from '../../src-main/contract/links';
import { madeUpPairs } from '../support/bitext';
import { ImportDialog } from './pages/import-dialog';
import { LinkEditor } from './pages/link-editor';
import { expect, test } from './support/fixtures';

const text = (seed: number, side: number, count = 70) =>
  madeUpPairs(count, seed).map((pair) => pair[side]);

test('corrections by keyboard outlast a power cut and a round of the loop', async ({
  page,
  studio,
}) => {
  await studio.createProject();
  await studio.open('corpora');
  const importer = new ImportDialog(page);
  await importer.choose(
    studio.writeFile('act.en', text(1, 0)),
    studio.writeFile('act.ne', text(1, 1).toSpliced(60, 1)),
  );
  await importer.button('Align the two files').click();
  await page.getByRole('button', { name: 'Align', exact: true }).click();
  await page.getByRole('button', { name: 'Review links' }).click();

  const editor = new LinkEditor(page);
  await editor.press('a');
  await editor.press('m');
  expect(await editor.link()).toBe('2,3:2,3 Confirmed');
  await editor.press('s');
  expect(await editor.link()).toBe('2:2 Confirmed');
  await editor.press('Control+z');
  expect(await editor.link()).toBe('2,3:2,3 Confirmed');
  await editor.press('Control+z', 'Control+y');
  await expect(editor.status).toHaveText('Redid: Merge');

  await editor.goTo(7);
  await editor.press('Shift+ArrowUp');
  expect(await editor.link()).toBe('6,7:6 Confirmed');
  await editor.goTo(11);
  await editor.press('x');
  expect(await editor.link()).toContain('doubtful');
  await editor.goTo(15);
  await editor.press('u');
  await editor.goTo(19);
  await editor.press('Enter');
  await page.getByRole('textbox', { name: 'Text' }).fill('A <b>mended</b> sentence.');
  await editor.press('Enter');

  // An anchor that is two sentences out makes the links around it give way.
  await editor.goTo(30);
  await editor.press('Space', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space');
  expect(await editor.link()).toBe('30:32 Confirmed');
  await editor.press('Home', 'n');
  expect(await editor.link()).toContain('doubtful');
  await studio.screenshot('align-editor');

  async function expectCorrections() {
    const { links } = await studio.client.alignment.links({ pair: 1 });
    const confirmed = unpackLinks(links).filter((link) => link.confirmed);
    expect(confirmed.map(({ source, target }) => `${source}:${target}`).join(' ')).toBe(
      '0:0 1,2:1,2 5,6:5 14: 29:31',
    );
    await editor.goTo(11);
    expect(await editor.link()).not.toMatch(/^11:11 /);
    await editor.goTo(30);
    expect(await editor.link()).toBe('30:32 Confirmed');
    await expect(editor.grid).toContainText('A <b>mended</b> sentence.');
  }
  await studio.restart('SIGKILL');
  await expectCorrections();

  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Align again' }).click();
  await page.getByLabel('Rounds', { exact: true }).last().fill('1');
  await studio.screenshot('align-again');
  await page.getByText('More settings').click();
  await page.getByLabel('Epochs').fill('1');
  await page.getByLabel('Threads').fill('1');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('region', { name: 'Yield' })).toContainText('A model trained on');
  await page.getByRole('button', { name: 'Review links' }).click();
  await expectCorrections();
  await editor.press('Control+z');
  expect(await editor.link()).toMatch(/^30:30 sure/);
});

test('two folders become a corpus, after a sample of it is read', async ({ page, studio }) => {
  await studio.createProject();
  await studio.open('align');
  await expect(page.getByText('Turn documents into pairs')).toBeVisible();
  await studio.screenshot('align-empty');
  await page.getByRole('button', { name: 'Choose documents' }).click();
  const dialog = page.getByRole('dialog', { name: 'Align documents' });
  const submit = dialog.getByRole('button', { name: 'Align', exact: true });

  await dialog.getByLabel('English documents').setInputFiles(studio.writeFile('a.txt', text(1, 0)));
  for (const [lines, message] of [
    [[], 'is empty'],
    [text(1, 0).slice(2), 'are in the same language'],
    [text(2, 1), 'seem unrelated'],
  ] as const) {
    await dialog
      .getByLabel('Nepali documents')
      .setInputFiles(studio.writeFile('b.txt', [...lines]));
    await submit.click();
    await expect(dialog.getByRole('alert')).toContainText(message);
    if (message === 'seem unrelated') await studio.screenshot('align-unrelated');
    await dialog.getByRole('button', { name: 'Choose others' }).last().click();
  }
  await dialog.getByRole('button', { name: 'Choose others' }).click();
  expect(await studio.client.alignment.list()).toEqual([]);

  for (const [side, folder] of ['laws', 'ऐनहरू'].entries()) {
    mkdirSync(join(studio.home, folder));
    for (const seed of side === 0 ? [3, 4, 5] : [4, 3]) {
      studio.writeFile(`${folder}/${side === 0 ? seed : 9 - seed}.txt`, text(seed, side));
    }
    const chooser = page.waitForEvent('filechooser');
    await dialog.getByRole('button', { name: 'Choose a folder' }).first().click();
    await (await chooser).setFiles(join(studio.home, folder));
    await expect(dialog).toContainText(`${folder}/5.txt`);
  }
  await submit.click();
  await expect(page.getByRole('row', { name: 'laws/3.txt' })).toContainText('ऐनहरू/6.txt');
  await expect(page.getByRole('region', { name: 'Left over' })).toContainText('laws/5.txt');

  await page.getByRole('button', { name: 'Read a sample' }).click();
  const sample = page.getByRole('dialog', { name: 'Random sample' });
  for (const [index, key] of [...'aaxa'].entries()) {
    await expect(sample).toContainText(`Pair ${index + 1} of 100`);
    await page.keyboard.press(key);
  }
  await expect(sample.getByRole('status')).toHaveText('3 of 4 right, so likely 30% to 96% of all');
  await studio.screenshot('align-sample');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Make a corpus' }).click();
  await expect(page.getByRole('region', { name: 'Corpus' })).toContainText(/holds 13\d pairs/);
  await studio.screenshot('align-overview');
  await page.getByRole('link', { name: 'Open laws' }).click();
  await expect(page.getByRole('grid', { name: 'Pairs' })).toContainText('laws/3.txt + ऐनहरू/6.txt');

  await page.goBack();
  await page.getByRole('link', { name: 'laws/3.txt' }).click();
  await page.getByRole('button', { name: 'do not belong together' }).click();
  await studio.screenshot('align-part');
  await page.getByRole('button', { name: 'Part them' }).click();
  await expect(page.getByRole('region', { name: 'Left over' })).toContainText('ऐनहरू/6.txt');
  await page.getByRole('button', { name: 'Update the corpus' }).click();
  await expect(page.getByRole('region', { name: 'Corpus' })).toContainText(/holds [67]\d pairs/);
});
