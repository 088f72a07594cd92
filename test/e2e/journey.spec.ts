import { CorpusPage } from './pages/corpus';
import { ImportDialog } from './pages/import-dialog';
import { ReviewPage } from './pages/review';
import { Shell } from './pages/shell';
import { TrainPage } from './pages/train';
import { TranslatePage } from './pages/translate';
import { WelcomePage } from './pages/welcome';
import { expect, test } from './support/fixtures';
import { toyPairs } from './support/toy-corpus';

const MARKUP = '<img src="x" onerror="throw 1"> <b>bold</b> &amp; {{ 1 + 1 }}';
/** Left out of the corpus, so that translating it takes more than remembering. */
const UNSEEN = toyPairs[777];
const PAIRS = [{ source: MARKUP, target: MARKUP }, ...toyPairs.filter((pair) => pair !== UNSEEN)];

test('from two files to a model, its translations and their scores', async ({ page, studio }) => {
  const welcome = new WelcomePage(page);
  const shell = new Shell(page);
  const corpus = new CorpusPage(page);
  const train = new TrainPage(page);
  const translate = new TranslatePage(page);
  const review = new ReviewPage(page);

  await test.step('create a project', async () => {
    await studio.visit();
    await welcome.createProject('Village market', 'English', 'Nepali');
    await expect(shell.heading).toHaveText('Corpora');
    await studio.screenshot('journey-1-new');
  });

  await test.step('import two line-aligned files', async () => {
    const sources = PAIRS.map(({ source }) => source);
    const targets = PAIRS.map(({ target }) => target);
    const files = [studio.writeFile('market.en', sources), studio.writeFile('market.ne', targets)];
    await new ImportDialog(page).importFiles('market', ...files);
    await shell.go('Corpora');
    await corpus.open('market');
    await expect(corpus.count).toContainText('1,600 pairs');
    await expect(corpus.row(1).locator('[lang=en]')).toHaveText(MARKUP);
  });

  await test.step('scroll and search', async () => {
    await corpus.row(1).click();
    await page.keyboard.press('End');
    await expect(corpus.row(1600)).toContainText(PAIRS[1599].target);
    await corpus.search.fill('किसानले घोडा');
    await expect(corpus.count).toContainText('25 pairs');
    await studio.screenshot('journey-2-search');
  });

  await test.step('watch a run learn, and stop it', async () => {
    await shell.go('Train');
    await train.showSettings();
    await train.start({ Name: 'first try', Time: '1.5', Threads: '1', Width: '32', Heads: '2' });
    const loss = train.figure('Training loss');
    await expect(loss).toHaveText(/\d/);
    await expect(loss).not.toHaveText(await loss.innerText());
    await expect(train.figure('Dev perplexity')).toHaveText(/\d/);
    await expect(train.samples.locator('[lang=ne]').first()).toBeVisible();
    await expect(page.getByRole('main')).toContainText(/\d+ s left/);
    await studio.screenshot('journey-3-training');

    await shell.openTray();
    await expect(shell.job('Train first try')).toContainText(/Running.*left/);
    await studio.screenshot('journey-4-tray');
    await shell.job('Train first try').getByRole('button', { name: 'Cancel' }).click();
    await expect(shell.job('Train first try')).toContainText('Cancelled');
    await expect(shell.job('Import market')).toContainText('Done');
    await page.keyboard.press('Escape');
    await expect(page.getByText('Paused')).toBeVisible();
  });

  // By epochs, so that what it learns does not depend on how fast this computer is.
  await test.step('train a model to the end', async () => {
    await shell.go('Train');
    await train.start({ Name: 'market', Epochs: '8' });
    await expect(page.getByText('Finished', { exact: true })).toBeVisible({ timeout: 180_000 });
    expect(Number(await train.figure('Dev chrF++').innerText())).toBeGreaterThan(90);
    await expect(train.setup).toContainText('Trained on 1,520 pairs from market');
    await expect(train.setup).toContainText('Left out: 80 pairs sharing a sentence with a dev');
    await studio.screenshot('journey-5-trained');
  });

  await test.step('translate', async () => {
    await page.getByRole('button', { name: 'Translate with it' }).click();
    await translate.input.pressSequentially(UNSEEN.source);
    await expect(translate.output).toHaveText(UNSEEN.target);
    await expect(translate.output).toHaveAttribute('lang', 'ne');
    await studio.screenshot('journey-6-translate');
  });

  await test.step('review with scores', async () => {
    await shell.go('Review');
    await review.scoreNewestModel();
    const bleu = review.rows('Leaderboard').getByRole('cell').nth(1);
    await expect(bleu).toHaveText(/^\s*(9\d|100)\.\d/);
    await review.openTab('Sentences');
    await review.cells(2).first().waitFor();
    const [, source, reference] = await review.cells(2).allInnerTexts();
    expect(PAIRS).toContainEqual({ source, target: reference });
    await studio.screenshot('journey-7-review');
  });

  await test.step('reopen the project after a power cut', async () => {
    await shell.project.click();
    await studio.restart('SIGKILL');
    await welcome.recent('Village market').click();
    await expect(page.getByRole('link', { name: 'market', exact: true })).toBeVisible();
    await studio.screenshot('journey-8-corpora');
    await shell.go('Train');
    await expect(train.model('market')).toContainText('Finished');
    await expect(train.model('first try')).toContainText('Paused');
    await studio.screenshot('journey-9-models');
    await shell.go('Translate');
    await translate.input.fill(UNSEEN.source);
    await expect(translate.output).toHaveText(UNSEEN.target);
  });
});
