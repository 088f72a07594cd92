import { fileURLToPath } from 'node:url';
import { seededRandom, shuffle } from '../../src-main/language/random';
import { Shell } from './pages/shell';
import { TrainPage } from './pages/train';
import { TranslatePage } from './pages/translate';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';
import { toyPairs } from './support/toy-corpus';

const SMALL = {
  Width: '32',
  Heads: '2',
  Threads: '1',
  'Encoder layers': '1',
  'Decoder layers': '1',
};
const SMALL_FLAGS = '--width 32 --heads 2 --threads 1 --encoder-layers 1 --decoder-layers 1'.split(
  ' ',
);
const VECTORS = fileURLToPath(new URL('../fixtures/word-vectors/fasttext.vec', import.meta.url));

async function importPairs(studio: Studio, name: string, pairs: typeof toyPairs) {
  const lines = pairs.map(({ source, target }) => `${source}\t${target}`);
  await studio.yanta('import', studio.writeFile(`${name}.tsv`, lines), '--name', name);
}
const everyNth = (n: number, first = 0) => toyPairs.filter((_, index) => index % n === first);

test('a run is estimated or refused, queued, paused, resumed and removed', async ({
  page,
  studio,
}) => {
  const train = new TrainPage(page);
  const shell = new Shell(page);
  await studio.createProject();
  await importPairs(studio, 'toy', everyNth(3));
  await studio.open('train');
  await expect(train.field('Name')).toHaveAttribute('placeholder', 'en-ne');
  await expect(train.estimate).toContainText(/Up to 10 min on the [CG]PU.*passes.*[MG]B of memory/);
  await studio.screenshot('train-first');

  await train.showSettings();
  await expect(train.field('Width')).toHaveAttribute('placeholder', /^\d+$/);
  await train.start({ Width: '4' });
  await expect(page.getByRole('alert')).toHaveText('Must be at least 8.');
  expect(await page.locator('body').innerText()).not.toMatch(/hyperparameter/i);
  await train.fill({ ...SMALL, Heads: '5' });
  await expect(page.getByRole('alert')).toContainText(/32.*heads/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await studio.screenshot('train-refused');

  await train.start({ Name: '50% #1', Heads: '2' });
  await expect(train.figure('Training loss')).toHaveText(/\d/);
  await expect(page.getByRole('main')).toContainText('on the CPU');
  await shell.go('Train');
  await expect(train.estimate).toContainText('Another job is running');
  await train.start({ Name: 'next' });
  await expect(page.getByText('Waiting', { exact: true })).toBeVisible();
  await shell.go('Train');
  await expect(train.queue).toHaveText([/50% #1.*left/, /next.*Waiting/]);
  await train.button('More settings').click();
  await studio.screenshot('train-queue');
  await train.queue.nth(1).getByRole('button', { name: 'Cancel' }).click();
  await expect(train.model('next')).toBeHidden();
  await train.button('Pause').click();
  await expect(train.model('50% #1')).toContainText('Paused');

  const steps = async () =>
    (await studio.client.training.points({ name: '50% #1' })).at(-1)?.step ?? 0;
  const paused = await steps();
  await train.model('50% #1').getByRole('link').click();
  await train.button('Resume').click();
  await expect.poll(steps).toBeGreaterThan(paused);
  await train.button('Pause').click();
  await train.button('Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No models yet')).toBeVisible();
  expect(await studio.client.training.models()).toEqual([]);
});

test('a child learns a weighted mix both ways, and is compared with its parent', async ({
  page,
  studio,
}) => {
  const train = new TrainPage(page);
  const shell = new Shell(page);
  await studio.createProject();
  for (const [at, name] of ['laws', 'news', 'old'].entries())
    await importPairs(studio, name, everyNth(13, at));
  await studio.yanta('train', 'parent', '--epochs', '3', ...SMALL_FLAGS);
  await studio.open('train');

  await train.showSettings();
  await page.getByRole('checkbox', { name: 'old' }).click();
  await train.fill({ Name: 'child', Epochs: '2', Threads: '1', 'Weight of laws': '3' });
  await expect(train.table('Corpora to train on')).toContainText(/laws.*75%.*news.*25%/);
  await train.field('Both directions').click();
  await train.choose('Parent', 'parent');
  await page.getByRole('checkbox', { name: 'Encoder' }).click();
  await train.field('Source vectors').setInputFiles(VECTORS);
  await expect(train.button('Remove Source vectors')).toBeVisible();
  await studio.screenshot('train-settings');
  await train.button('Remove Source vectors').click();
  await train.start();
  await expect(page.getByText('Finished', { exact: true })).toBeVisible();

  await shell.go('Train');
  await train.button('Compare 2 runs').click();
  await expect(train.table('Runs').getByRole('row')).toHaveText([
    /Corpora.*Both directions.*Parent.*Frozen/,
    /parent.*laws, news, old/,
    /child.*laws × 3, news.*yes.*parent \(en–ne\).*encoder/,
  ]);
  await expect(train.table('Runs')).not.toContainText('Width');
  await expect(page.getByRole('figure', { name: 'Curves' })).toContainText(/parent.*child/);
  await studio.screenshot('train-compare');
  await page.getByRole('checkbox', { name: 'All settings' }).click();
  await expect(train.table('Runs')).toContainText('Width');

  const translate = new TranslatePage(page);
  await shell.go('Translate');
  await train.button('Other way').click();
  await translate.input.fill(toyPairs[0].target);
  await expect(translate.output).toHaveText(/^[ -~]+$/);
  await expect(translate.output).toHaveAttribute('lang', 'en');
  await expect(page.getByText('on the CPU')).toBeVisible();
  await studio.screenshot('translate-other-way');
});

test('a run says when it memorises noise, and when it diverged', async ({ page, studio }) => {
  const train = new TrainPage(page);
  await studio.createProject();
  const pairs = everyNth(11);
  const targets = shuffle(
    pairs.map(({ target }) => target),
    seededRandom(1),
  );
  await importPairs(
    studio,
    'noise',
    pairs.map(({ source }, at) => ({ source, target: targets[at] })),
  );
  await studio.yanta('train', 'noise', '--epochs', '40', '--dropout', '0', ...SMALL_FLAGS);
  await studio.open('train/noise');
  await expect(train.notices).toContainText('memorising its training pairs');
  await studio.screenshot('train-overfitting');

  const points = await studio.client.training.points({ name: 'noise' });
  const moments = points.flatMap(({ dev }) => (dev ? [dev.samples.map((s) => s.output)] : []));
  const [first, last] = [moments[0], moments[moments.length - 1]];
  expect(first).not.toEqual(last);
  const outputs = train.samples.locator('td:nth-child(2)');
  for (const [key, expected] of [
    ['ArrowRight', last],
    ['ArrowLeft', first],
  ] as const) {
    for (let n = 0; n < moments.length; n++) await page.getByRole('slider').press(key);
    await expect(outputs).toHaveText(expected);
  }

  const wild = '--optimiser sgd --learning-rate 30 --clip 0 --schedule constant --warm-up 1';
  // Whether it recovers or gives up depends on rounding. Either way it has gone back once.
  await studio
    .yanta('train', 'wild', '--epochs', '3', ...wild.split(' '), ...SMALL_FLAGS)
    .catch((error) => expect(error.message).toContain('keeps diverging'));
  await studio.open('train/wild');
  await expect(train.notices).toContainText(/Step \d+\..*diverged/);
});

test('a learning curve says what more data would buy', async ({ page, studio }) => {
  const train = new TrainPage(page);
  await studio.createProject();
  await importPairs(studio, 'toy', everyNth(7));
  await studio.open('train');
  await page.getByText('Learning curve').click();
  await train.showSettings();
  await train.start({ ...SMALL, Epochs: '3' });
  await expect(page.getByRole('heading', { name: 'en-ne-data' })).toBeVisible();
  await studio.screenshot('experiment-running');
  await expect(page.getByRole('status', { name: 'Finding' })).toContainText(
    /Going from \d+ to \d+ pairs/,
    { timeout: 180_000 },
  );
  const pairs = (await train.table('Results').locator('td:nth-child(3)').allInnerTexts()).map(
    Number,
  );
  for (const at of [1, 2, 3]) expect(pairs[at] / pairs[at - 1]).toBeCloseTo(2, 0);
  await studio.screenshot('experiment-curve');
  await new Shell(page).go('Train');
  await expect(train.table('Experiments')).toContainText(/en-ne-data.*Finished/);
  await train.button('More settings').click();
  await studio.screenshot('train-models');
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
  await studio.yanta('train', 'books', '--epochs', '8', ...SMALL_FLAGS);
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
