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
