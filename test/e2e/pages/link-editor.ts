import { expect, type Locator, type Page } from 'playwright/test';

/** The review editor of a pair of documents. */
export class LinkEditor {
  readonly grid: Locator;
  readonly status: Locator;
  private readonly row: Locator;

  constructor(private readonly page: Page) {
    this.grid = page.getByRole('grid', { name: 'Links' });
    this.status = page.getByRole('main').getByRole('status');
    this.row = this.grid.getByRole('row', { selected: true });
  }

  /** Presses keys without a pause, and waits until they are all saved. */
  async press(...keys: string[]) {
    await this.settled();
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Steps down to the link that holds a source sentence, counted from 1 as on the screen. */
  async goTo(sentence: number) {
    await this.press('Home', 'ArrowLeft');
    for (;;) {
      const at = Number((await this.row.locator('.source .selected .number').allInnerTexts())[0]);
      if (at === sentence) return;
      await this.press(...Array(sentence - at || 1).fill('ArrowDown'));
    }
  }

  /** The selected link as it is shown, such as "3,4:3 Confirmed". */
  async link() {
    const numbers = async (side: string) =>
      (await this.row.locator(`.${side} .number`).allInnerTexts()).map(Number).join();
    const state = await this.row.locator('.joint').getAttribute('aria-label');
    return `${await numbers('source')}:${await numbers('target')} ${state}`;
  }

  private async settled() {
    await expect(this.grid).toHaveAttribute('aria-busy', 'false');
  }
}
