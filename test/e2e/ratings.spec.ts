import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright/test';
import { isBad, MARKUP, RATED_SYSTEMS, ratedPairs } from '../support/rated-systems';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';

const NAMES = new RegExp(Object.keys(RATED_SYSTEMS).join('|'));

const textOf = (page: Page, name: string) =>
  page.getByRole('region', { name, exact: true }).locator('.segment').innerText();

async function importSystems(studio: Studio) {
  await studio.createProject();
  const rows = ratedPairs.map(({ source, target }) => `${source}\t${target}`);
  const corpus = studio.writeFile('test.tsv', ['en\tne', ...rows]);
  await studio.yanta('import', corpus, '--name', 'test', '--role', 'test');
  const files = Object.entries(RATED_SYSTEMS).map(([name, lines]) => studio.writeFile(name, lines));
  return JSON.parse(await studio.yanta('compare', 'import', ...files, '--json'));
}

async function begin(page: Page, reviewer: string) {
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type(`${reviewer}\n`);
}

/** Answers items `first` to `last` of `total` from the keyboard. */
async function rate(page: Page, [first, last, total]: number[], keys: () => Promise<string[]>) {
  for (let done = first - 1; done < last; done++) {
    await expect(page.getByText(/of \d+ rated/)).toHaveText(`${done} of ${total} rated`);
    expect(await page.content()).not.toMatch(NAMES);
    await expect(page.locator('img')).toHaveCount(0);
    for (const key of await keys()) await page.keyboard.press(key);
  }
  await expect(page.getByText(/of \d+ rated/)).toHaveText(`${last} of ${total} rated`);
}

test('a blind review is rated here and elsewhere, and only its end names the systems', async ({
  page,
  studio,
  browser,
}) => {
  const [{ testSetId }] = await importSystems(studio);
  await studio.open(`review/${testSetId}?tab=checks`);
  await page.getByRole('row', { name: 'Bagmati' }).getByRole('button').nth(2).click();
  await expect(page.getByRole('article')).toHaveCount(6);
  await expect(page.getByRole('article').first()).toContainText(MARKUP);
  await studio.screenshot('checks');

  await page.getByRole('tab', { name: 'Human review' }).click();
  await page.getByRole('button', { name: 'New review' }).click();
  await studio.screenshot('review-new');
  await page.getByRole('button', { name: 'Create' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the reviewers’ page' }).click();
  const sent = studio.writeFile('sent.html', '');
  await (await saving).saveAs(sent);
  await page.getByRole('button', { name: 'Rate now' }).click();
  await page.getByLabel('Your name').waitFor();

  // A fresh page, so that everything it is ever sent passes through here.
  const address = page.url();
  await page.goto('about:blank');
  const received: string[] = [];
  await page.route('**/rpc/**', async (route) => {
    const response = await route.fetch();
    received.push(await response.text());
    await route.fulfill({ response });
  });
  await page.goto(address);
  await studio.screenshot('rate-name');
  await begin(page, 'Asha');
  const seen: string[] = [];
  const score = async (where: Page) => {
    const output = await textOf(where, 'Translation');
    seen.push(output);
    return [...(isBad(output) ? '15' : '100'), 'Enter'];
  };
  await rate(page, [1, 5, 12], () => score(page));
  await page.keyboard.type('70');
  await studio.screenshot('rate-direct');
  await expect.poll(async () => (await studio.client.ratings.list())[0].reviewers[0].rated).toBe(5);
  await page.reload();
  await begin(page, 'asha');
  await rate(page, [6, 12, 12], () => score(page));
  await expect
    .poll(async () => (await studio.client.ratings.list())[0].reviewers[0].rated)
    .toBe(12);
  expect(seen.toSorted()).toEqual(Object.values(RATED_SYSTEMS).flat().sort());
  expect(received.join()).toContain('खराब');
  expect(received.join()).not.toMatch(NAMES);
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const elsewhere = await browser.newPage({ offline: true });
  await elsewhere.goto(pathToFileURL(sent).href);
  await begin(elsewhere, 'Bimal');
  await rate(elsewhere, [1, 2, 12], () => score(elsewhere));
  elsewhere.once('dialog', (dialog) => dialog.accept());
  await elsewhere.reload();
  await begin(elsewhere, 'Bimal');
  await rate(elsewhere, [3, 12, 12], () => score(elsewhere));
  expect(seen.slice(12)).not.toEqual(seen.slice(0, 12));
  const sending = elsewhere.waitForEvent('download');
  await elsewhere.getByRole('button', { name: 'Save the file to send' }).click();
  const back = studio.writeFile('back.json', '');
  await (await sending).saveAs(back);
  await elsewhere.close();

  await page.getByRole('link', { name: 'Back to the review' }).click();
  await page.getByLabel('Reviewers’ files').setInputFiles(back);
  await expect(page.getByRole('row', { name: 'Bimal' })).toContainText('12 of 12');
  await studio.screenshot('review-open');
  await page.getByRole('button', { name: 'Finish and see results' }).click();
  await page.getByRole('button', { name: 'Finish', exact: true }).click();
  await expect(page.getByText('Annapurna is clearly better than the rest.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Ranking' }).getByRole('row').nth(2)).toHaveText(
    /2\s*Bagmati\s*15\.00\s*-0\.957\s*6/,
  );
  await page.getByText('Head to head').click();
  await studio.screenshot('review-results');
});

test('adequacy, preference and error spans are each given from the keyboard', async ({
  page,
  studio,
}) => {
  const evaluations = (await importSystems(studio)).map(({ id }: { id: number }) => id);
  const showsBad = async (name = 'Translation') => isBad(await textOf(page, name));
  const KINDS = {
    adequacy: { items: 4, scores: [5, 2], keys: async () => [(await showsBad()) ? '2' : '5'] },
    pairwise: {
      items: 2,
      scores: [100, 0],
      keys: async () => [(await showsBad('Translation A')) ? '2' : '1'],
    },
    spans: {
      items: 4,
      scores: [0, 6],
      async keys() {
        if (!(await showsBad())) return ['Enter'];
        for (const key of ['ArrowRight', 'Shift+ArrowRight', '2', 'ArrowUp', '1', 'End']) {
          await page.keyboard.press(key);
        }
        await expect(page.locator('.segment .major')).toHaveText(['खराब', ' ', 'खराब']);
        await studio.screenshot('rate-spans');
        return ['Enter'];
      },
    },
  };
  for (const kind of ['adequacy', 'pairwise', 'spans'] as const) {
    const { items, scores, keys } = KINDS[kind];
    const { ratings } = studio.client;
    const { id } = await ratings.create({ name: kind, kind, sentences: 2, evaluations });
    await studio.visit(`/rate/${studio.project?.id}/${id}`);
    await begin(page, 'Asha');
    await studio.screenshot(`rate-${kind}`);
    await rate(page, [1, items, items], keys);
    await expect
      .poll(async () => (await ratings.ratings({ id, reviewer: 'Asha' })).length)
      .toBe(items);
    await ratings.finish({ id });
    expect((await ratings.results({ id })).systems).toMatchObject([
      { system: 'Annapurna', score: scores[0] },
      { system: 'Bagmati', score: scores[1] },
    ]);
  }
  await studio.open('review');
  await page.getByRole('link', { name: 'Human reviews' }).click();
  await expect(page.getByRole('row')).toHaveCount(4);
  await studio.screenshot('reviews');
});
