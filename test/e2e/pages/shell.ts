import type { Page } from 'playwright/test';

export class Shell {
  constructor(private readonly page: Page) {}

  get project() {
    return this.page.getByRole('link', { name: 'Switch project' });
  }

  get heading() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get tray() {
    return this.page.getByRole('region', { name: 'Jobs' });
  }

  async go(section: string) {
    await this.page.getByRole('navigation').getByRole('link', { name: section }).click();
  }

  async openTray() {
    await this.page.getByRole('button', { name: 'Jobs' }).click();
  }

  job(title: string | RegExp) {
    return this.tray.getByRole('listitem').filter({ hasText: title });
  }
}
