/** How long the nine WMT21 systems take to import, and to open side by side in Chromium. */
import assert from 'node:assert/strict';
import { chromium } from 'playwright/test';
import { Studio } from '../../e2e/support/studio';
import { browserOnPath } from '../../support/browser';
import { dataPath, median } from '../harness';
import { wmt21 } from '../scoring/systems';

const REPEATS = 3;

async function seconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function run() {
  const browser = await chromium.launch({ executablePath: browserOnPath() });
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const studio = new Studio(page);
  try {
    await studio.start();
    await studio.createProject({ from: 'bn', to: 'hi' });
    const files = (...paths: string[]) => paths.map((path) => dataPath(`${path}.gz`));
    await studio.yanta(
      'import',
      ...files('parallel/bn-hi/bible.train.bn', 'parallel/bn-hi/bible.train.hi'),
      '--name',
      'bible',
    );
    await studio.yanta(
      'import',
      ...files('systems/wmt21.bn-hi/src.bn', 'systems/wmt21.bn-hi/ref.A.hi'),
      '--name',
      'wmt21',
      '--role',
      'test',
    );
    const outputs = files(...wmt21('bn-hi').map(({ name }) => `systems/${name}`));
    const importing = await seconds(() => studio.yanta('compare', 'import', ...outputs));
    console.log(
      `Importing ${outputs.length} systems, with seven metrics and their resamples: ${importing.toFixed(1)} s`,
    );

    // Playwright's own waiting looks too seldom to time by.
    const shown = (selector: string) =>
      page.evaluate(async (wanted) => {
        for (let frames = 0; !document.querySelector(wanted); frames++) {
          if (frames > 2000) throw new Error(`${wanted} never came.`);
          await new Promise(requestAnimationFrame);
        }
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      }, selector);
    const lastColumn = '[aria-rowindex="2"] > :nth-child(10) mark';
    const runs: number[][] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      // A new core and a new page each time, so that no answer is cached.
      await studio.open('review');
      await studio.restart();
      await shown('.card');
      runs.push([
        await seconds(() => studio.open('review/1?tab=sentences').then(() => shown(lastColumn))),
        await seconds(() => studio.open('review/1').then(() => shown('[aria-label=Significance]'))),
      ]);
    }
    const [sentences, scores] = [0, 1].map((at) => median(runs.map((run) => run[at])));
    console.log(
      `From the Review screen to ${outputs.length} marked columns: ${sentences.toFixed(2)} s; then to the leaderboard: ${scores.toFixed(2)} s`,
    );
    assert(sentences < 1, 'The systems take over a second to open.');
  } finally {
    await browser.close();
    await studio.dispose();
  }
}
