import type { Page } from 'playwright/test';

export class TrainPage {
  constructor(private readonly page: Page) {}

  get samples() {
    return this.page.getByRole('table', { name: 'Sample translations' });
  }

  get setup() {
    return this.page.getByRole('region', { name: 'What it learned from' });
  }

  field(label: string) {
    return this.page.getByRole('form', { name: 'New model' }).getByLabel(label, { exact: true });
  }

  figure(label: string) {
    return this.page.getByRole('group', { name: label }).locator('.value');
  }

  model(name: string) {
    const link = this.page.getByRole('link', { name, exact: true });
    return this.page.getByRole('table', { name: 'Models' }).getByRole('row').filter({ has: link });
  }

  async showSettings() {
    await this.page.getByRole('button', { name: 'More settings' }).click();
  }

  async start(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
    await this.page.getByRole('button', { name: 'Train', exact: true }).click();
  }
}
