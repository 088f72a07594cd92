import type { Page } from 'playwright/test';

export class TrainPage {
  constructor(private readonly page: Page) {}

  get samples() {
    return this.page.getByRole('table', { name: 'Sample translations' });
  }

  get setup() {
    return this.page.getByRole('region', { name: 'What it learned from' });
  }

  get estimate() {
    return this.page.getByRole('status', { name: 'Estimate' });
  }

  get queue() {
    return this.page.getByRole('list', { name: 'Queue' }).getByRole('listitem');
  }

  get notices() {
    return this.page.getByRole('region', { name: 'Notices' });
  }

  table(name: string) {
    return this.page.getByRole('table', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('main').getByRole('button', { name, exact: true });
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

  async choose(label: string, option: string) {
    await this.field(label).click();
    await this.page.locator('.n-base-select-option:visible', { hasText: option }).click();
  }

  async fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
  }

  async start(fields: Record<string, string> = {}) {
    await this.fill(fields);
    await this.page.getByRole('button', { name: 'Train', exact: true }).click();
  }
}
