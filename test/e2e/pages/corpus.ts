import type { Page } from 'playwright/test';

/** The list of corpora, and a corpus's table of pairs. */
export class CorpusPage {
  readonly grid;
  readonly search;
  readonly count;

  constructor(private readonly page: Page) {
    this.grid = page.getByRole('grid', { name: 'Pairs' });
    this.search = page.getByRole('textbox', { name: 'Search' });
    this.count = page.locator('.pair-table').getByRole('status');
  }

  async open(name: string) {
    await this.page.getByRole('link', { name, exact: true }).click();
    await this.row(1).waitFor();
  }

  /** By the number in its first column. */
  row(number: number) {
    const name = number.toLocaleString('en');
    return this.grid
      .getByRole('row')
      .filter({ has: this.page.getByRole('rowheader', { name, exact: true }) });
  }

  async choose(filter: string, option: string | RegExp) {
    await this.page.getByLabel(filter, { exact: true }).click();
    await this.page.locator('.n-base-select-option').filter({ hasText: option }).click();
  }
}
