import type { Page } from 'playwright/test';

export class ReviewPage {
  constructor(private readonly page: Page) {}

  /** Accepts the dialog's choices: the newest model and a test corpus. */
  async scoreNewestModel() {
    await this.page.getByRole('button', { name: 'Score a model' }).click();
    await this.page.getByRole('button', { name: 'Translate and score' }).click();
    await this.page.getByRole('region', { name: 'Scores' }).waitFor();
  }

  async importOutputs(paths: string[]) {
    await this.page.getByRole('button', { name: 'Import outputs' }).click();
    await this.page.getByRole('dialog').getByLabel('Translations').setInputFiles(paths);
    await this.page.getByRole('button', { name: 'Score', exact: true }).click();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async choose(label: string, option: string) {
    await this.page.getByLabel(label, { exact: true }).click();
    await this.page
      .locator('.n-base-select-option:visible')
      .getByText(option, { exact: true })
      .click();
  }

  /** The rows of a table, without its heading. */
  rows(table: string) {
    return this.page.getByRole('table', { name: table }).locator('tbody tr');
  }

  /** The cells of the sentence shown at `place`, from 1: number, source, reference and outputs. */
  cells(place: number) {
    return this.page.locator(`[aria-rowindex="${place + 1}"]`).getByRole('cell');
  }

  async scrollToEnd() {
    await this.page.getByRole('rowgroup').press('End');
  }

  async saveReport(format: RegExp, path: string) {
    const download = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: 'Report' }).click();
    await this.page.getByText(format).click();
    await (await download).saveAs(path);
  }
}
