import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { checkPairs } from '#main/features/checks/index';
import type { Project } from '#main/features/core';
import { editPair, getCorpus } from '#main/features/corpus/index';
import { addCorpus } from '../support/corpora';
import { createTestProject, yanta } from '../support/yanta';

let project: Project;
const run = (line: string) => yanta(line.split(' '), { cwd: project.folder });

beforeAll(async () => {
  project = await createTestProject();
  await addCorpus(project, 'terms', [['court', 'अदालत']], { kind: 'dictionary' });
  await addCorpus(project, 'text', [['The law', 'कानुन']]);
  const files = {
    'in.en': 'Pay 15 rupees\r\n\r\nThe court met\r\n',
    'out.ne': '५० रुपैयाँ तिर्नुहोस्\n\nइजलास \x1b[2Jबस्यो\n',
    'short.ne': 'एक\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project.folder, name), text);
});

it('checks files by line, and lets no control character reach the terminal', async () => {
  const { stdout } = await run('check out.ne --source in.en');
  expect(stdout).toContain('out.ne:1: Number: 15 became ५०.');
  expect(stdout).toMatch(/out\.ne:3: Term: .*court.* should be .*अदालत/);
  expect(stdout).not.toContain('\x1b');
  const [only] = JSON.parse((await run('check out.ne --source in.en --only term --json')).stdout);
  expect(only).toMatchObject({ counts: { term: 1 }, flagged: [{ number: 3 }] });
});

it('refuses a translation of the wrong length, with both counts', async () => {
  const { code, stderr } = await run('check out.ne short.ne --source in.en');
  expect(code).toBe(1);
  expect(stderr).toContain('short.ne has 1 line, but in.en has 3 lines');
});

it('uses term lists both ways, as they are now, and only those named', async () => {
  const count = async (from: string, source: string, target: string, termLists?: string[]) =>
    (await checkPairs(project, { from, pairs: [{ source, target }], termLists }))[0].length;
  expect(await count('ne', 'अदालतले भन्यो', 'The bench said')).toBe(1);
  expect(await count('en', 'The court', 'इजलास')).toBe(1);
  expect(await count('en', 'The court', 'इजलास', [])).toBe(0);
  await editPair(project, await getCorpus(project, 'terms'), 0, { target: 'इजलास' });
  expect(await count('en', 'The court', 'इजलास')).toBe(0);
  await expect(count('en', 'a', 'b', ['text'])).rejects.toThrow('not a dictionary');
});
