import type { Page } from 'playwright/test';

export class WelcomePage {
  constructor(private readonly page: Page) {}

  /** Each language is typed as a user would, and the first offer is taken. */
  async fillNewProject(name: string, first: string, second: string) {
    await this.page.getByRole('button', { name: 'New project' }).click();
    await this.page.getByLabel('Name', { exact: true }).fill(name);
    await this.chooseLanguage('First language', first);
    await this.chooseLanguage('Second language', second);
  }

  async createProject(name: string, first: string, second: string) {
    await this.fillNewProject(name, first, second);
    await this.page.getByRole('button', { name: 'Create project' }).click();
  }

  async openByPath(folder: string) {
    await this.page.getByRole('button', { name: 'Open a project' }).click();
    await this.page.getByLabel('Folder').fill(folder);
    await this.page.keyboard.press('Enter');
  }

  recent(name: string) {
    return this.page.getByRole('region', { name: 'Recent projects' }).getByRole('button', { name });
  }

  private async chooseLanguage(label: string, typed: string) {
    await this.page.getByLabel(label).focus();
    await this.page.keyboard.type(typed);
    await this.page.keyboard.press('Enter');
  }
}
