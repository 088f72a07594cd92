import type { Page } from 'playwright/test';

export class TranslatePage {
  constructor(private readonly page: Page) {}

  get input() {
    return this.page.getByLabel('Text to translate');
  }

  get output() {
    return this.page.getByRole('status', { name: 'Translation' });
  }
}
