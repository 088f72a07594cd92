import type { Page } from 'playwright/test';

export class ReviewPage {
  constructor(private readonly page: Page) {}

  /** Accepts the dialog's choices: the newest model and a test corpus. */
  async scoreNewestModel() {
    await this.page.getByRole('button', { name: 'Score a model' }).click();
    await this.page.getByRole('button', { name: 'Translate and score' }).click();
    await this.page.getByRole('region', { name: 'Scores' }).waitFor();
  }

  /** The cells of the row shown at `place`, from 1: its number, three texts and three scores. */
  cells(place: number) {
    return this.page.locator(`[aria-rowindex="${place + 1}"]`).getByRole('cell');
  }

  async sortBy(column: string) {
    await this.page.getByRole('button', { name: column, exact: true }).press('Enter');
  }

  async scrollToEnd() {
    await this.page.getByRole('rowgroup').press('End');
  }
}
