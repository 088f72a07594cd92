import { Shell } from './pages/shell';
import { TrainPage } from './pages/train';
import { TranslatePage } from './pages/translate';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';
import { toyPairs } from './support/toy-corpus';

async function importToyCorpus(studio: Studio) {
  const lines = toyPairs.map(({ source, target }) => `${source}\t${target}`);
  await studio.yanta('import', studio.writeFile('toy.tsv', lines), '--name', 'toy');
}

test('settings are checked, a failed run says why, and a stopped one can be removed', async ({
  page,
  studio,
}) => {
  const train = new TrainPage(page);
  const shell = new Shell(page);
  await studio.createProject();
  await importToyCorpus(studio);
  await studio.open('train');
  await expect(train.field('Name')).toHaveAttribute('placeholder', 'en-ne');
  await studio.screenshot('train-first');

  await train.showSettings();
  await train.start({ Width: '4' });
  await expect(page.getByRole('alert')).toHaveText('Must be at least 8.');
  expect(await page.locator('body').innerText()).not.toMatch(/hyperparameter/i);
  await studio.screenshot('train-settings');

  await train.start({ Width: '32', Heads: '5', Threads: '1' });
  await expect(page.getByRole('heading', { name: 'Training failed' })).toBeVisible();
  await shell.openTray();
  await expect(shell.job('Train en-ne')).toContainText(/Failed.*heads/);
  await studio.screenshot('train-failed');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Back to Train' }).click();
  await train.start({ Name: '50% #1', Epochs: '60', Heads: '2' });
  await expect(train.figure('Dev chrF++')).toHaveText(/\d/);
  await expect(page.getByRole('button', { name: 'Translate with it' })).toBeEnabled();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await page.getByText('Settings used').click();
  await expect(train.setup).toContainText(/Width\s*32/);

  await shell.go('Train');
  await page.getByRole('button', { name: 'Remove 50% #1' }).click();
  await studio.screenshot('train-remove');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(train.model('50% #1')).toBeVisible();
  await page.getByRole('button', { name: 'Remove 50% #1' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No models yet')).toBeVisible();
  expect(await studio.client.training.models()).toEqual([]);
});

test('Translate runs right to left, waits for an input method and keeps its text', async ({
  page,
  studio,
}) => {
  const translate = new TranslatePage(page);
  const shell = new Shell(page);
  await studio.createProject({ from: 'ckb', to: 'en' });
  const lines = Array.from({ length: 200 }, (_, n) => `ئەمە کتێبی ${n} ە.\tThis is book ${n}.`);
  await studio.yanta('import', studio.writeFile('books.tsv', lines), '--name', 'books');
  await studio.yanta(...'train books --epochs 12 --threads 1 --width 32 --heads 2'.split(' '));
  const asked: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/translate')) asked.push(request.postDataJSON().json.text);
  });
  await studio.open('translate');
  await expect(translate.input).toBeFocused();

  const keyboard = await page.context().newCDPSession(page);
  await page.clock.install();
  await keyboard.send('Input.imeSetComposition', {
    text: 'ئە',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.clock.runFor(1000);
  await keyboard.send('Input.insertText', { text: 'ئەمە کتێبی 7 ە.' });
  await expect(translate.output).toHaveText(/\w/);
  expect(asked).toEqual(['ئەمە کتێبی 7 ە.']);
  await expect(translate.output).toHaveAttribute('dir', 'ltr');

  await translate.input.fill('Yanta کتێبی 7 ە.\n\nhttps://example.test/a');
  await expect(translate.input).toHaveAttribute('dir', 'rtl');
  await expect(translate.input).toHaveAttribute('lang', 'ckb');
  await expect(translate.output).toContainText('https://example.test/a');
  await page.getByRole('button', { name: 'Settings' }).click();
  await studio.screenshot('translate-rtl');

  await shell.go('Train');
  await shell.go('Translate');
  await expect(translate.input).toHaveValue(/^Yanta/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(await translate.output.textContent());

  await translate.input.fill('ە '.repeat(10_001));
  await expect(page.getByRole('alert')).toContainText('over 20,000 characters');
});
