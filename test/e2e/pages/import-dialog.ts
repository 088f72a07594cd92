import { expect, type Locator, type Page } from 'playwright/test';

/** The dialog behind Import on the Corpora screen. */
export class ImportDialog {
  readonly root: Locator;
  readonly preview: Locator;
  readonly problem: Locator;

  constructor(private readonly page: Page) {
    this.root = page.getByRole('dialog', { name: 'Import text' });
    this.preview = this.root.getByRole('region', { name: 'Preview' });
    this.problem = this.root.getByRole('alert');
  }

  async open() {
    await this.page.getByRole('button', { name: 'Import', exact: true }).first().click();
  }

  /** Opens the dialog and waits for the preview of these files. */
  async choose(...paths: string[]) {
    await this.open();
    await this.root.getByLabel('Files').setInputFiles(paths);
    await expect(this.preview).toBeVisible();
  }

  button(name: string | RegExp) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async submit() {
    await this.button('Import').click();
  }

  /** The whole way from files to a corpus. */
  async importFiles(name: string, ...paths: string[]) {
    await this.choose(...paths);
    await this.root.getByLabel('Name', { exact: true }).fill(name);
    await this.submit();
    await expect(this.root).toBeHidden();
  }
}
