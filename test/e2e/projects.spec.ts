import { Shell } from './pages/shell';
import { WelcomePage } from './pages/welcome';
import { expect, test } from './support/fixtures';

test('a project is created, walked by keyboard and found again after a restart', async ({
  page,
  studio,
}) => {
  const welcome = new WelcomePage(page);
  const shell = new Shell(page);
  await studio.visit();
  expect(page.url()).not.toContain('token');
  await studio.screenshot('welcome');

  await welcome.fillNewProject('नेपाली कानून', 'engl', 'xsr');
  await studio.screenshot('new-project');
  await page.getByRole('button', { name: 'Create project' }).click();
  await expect(shell.project).toContainText('नेपाली कानून');
  await expect(shell.project).toContainText('English – xsr');

  await page.keyboard.press('Control+4');
  await expect(shell.heading).toHaveText('Translate');
  await page.keyboard.press('Control+j');
  await expect(shell.tray).toContainText('Nothing yet');
  await studio.screenshot('jobs-empty');
  await page.keyboard.press('Escape');
  await expect(shell.tray).toBeHidden();

  await page.getByRole('button', { name: 'Dark theme' }).click();
  await expect.poll(() => studio.client.projects.preferences()).toEqual({ theme: 'dark' });
  await studio.restart();
  await expect(shell.heading).toHaveText('Translate');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await shell.project.click();
  await welcome.recent('नेपाली कानून').click();
  await expect(shell.heading).toHaveText('Corpora');
});

test('a mistake on the first screen is explained where it was made', async ({ page, studio }) => {
  const welcome = new WelcomePage(page);
  await studio.yanta('new', 'made-by-command', '--from', 'en', '--to', 'ckb');
  await studio.visit();

  await welcome.createProject('twins', 'hindi', 'hi');
  await expect(page.getByRole('alert')).toContainText('Both languages are "hi"');
  await page.getByLabel('Name', { exact: true }).fill('a/b');
  await expect(page.getByRole('button', { name: 'Create project' })).toBeDisabled();
  await studio.screenshot('new-project-mistakes');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await welcome.openByPath('nowhere');
  await expect(page.getByRole('alert')).toContainText('nowhere');
  // Windows copies a path with quotation marks around it.
  await page.getByLabel('Folder').fill(`"${studio.home}/made-by-command"`);
  await page.keyboard.press('Enter');
  await expect(new Shell(page).project).toContainText('English – Sorani Kurdish');

  await studio.visit('/p/moved/train');
  await expect(page.getByText('That project has moved')).toBeVisible();
});

test('nothing of one project shows in another', async ({ page, studio }) => {
  const other = await studio.createProject({ name: 'Empty' });
  await studio.createProject({ name: 'Full' });
  await studio.yanta('import', studio.writeFile('a.tsv', ['one\tएक']), '--name', 'private');
  await studio.open('train');
  await expect(page.getByText('Learns from private')).toBeVisible();

  // Were the cache shared, the first project's list would stand in until this answer came.
  const asked = page.waitForRequest('**/rpc/corpus/summaries');
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/rpc/corpus/summaries', (route) => held.then(() => route.continue()));
  await studio.visit(`/p/${other.id}/train`);
  await asked;
  await expect(new Shell(page).project).toContainText('Empty');
  expect(await page.locator('body').innerText()).not.toContain('private');
  answer();
  await expect(page.getByText('Nothing to learn from yet')).toBeVisible();
  await studio.screenshot('train-empty');
});

test('the page says when its core has gone, and works at the new address', async ({
  page,
  studio,
}) => {
  await studio.createProject();
  await studio.open('translate');
  await expect(page.getByText('No model to translate with yet')).toBeVisible();

  await studio.stop('SIGKILL');
  await expect(page.getByRole('alert')).toContainText('Yanta is not answering');
  await studio.screenshot('core-gone');
  await studio.start('--port', new URL(studio.url).port);
  await expect(page.getByRole('alert')).toContainText('from an earlier start');

  await page.goto(studio.url);
  await expect(new WelcomePage(page).recent('Test project')).toBeVisible();
  expect(page.url()).not.toContain('token');
  await studio.screenshot('recent-projects');
});
