import { beforeAll, expect, it } from 'vitest';
import type { ExplainedLine } from '#main/contract/causes';
import type { TextPair } from '#main/contract/corpus';
import { explain, startRetraining } from '#main/features/causes/index';
import type { Project } from '#main/features/core';
import { updateCorpus } from '#main/features/corpus/index';
import { addCorpus } from '../support/corpora';
import { devPairs, planted, plantedCorpus, SMALL_MODEL, UNSEEN } from '../support/planted';
import { createTestProject, yanta } from '../support/yanta';

let project: Project;
let corpus: Awaited<ReturnType<typeof addCorpus>>;
const run = (line: string, input = '') => yanta(line.split(' '), { cwd: project.folder, input });
/** The project is Nepali–English, so that the model runs against its order. */
const stored = (pairs: TextPair[]) =>
  pairs.map(({ source, target }): [string, string] => [target, source]);

beforeAll(async () => {
  project = await createTestProject('ne', 'en');
  corpus = await addCorpus(project, 'toy', stored(plantedCorpus));
  await addCorpus(project, 'dev', stored(devPairs), { role: 'dev' });
  await run(`train toy --from en --corpus toy ${SMALL_MODEL}`);
  // The model has learned from these, whatever test set has them since.
  await addCorpus(project, 'later', stored(planted), { role: 'test' });
});

async function ask(source: string, output: string, words: string) {
  const start = output.lastIndexOf(words);
  const question = { model: 'toy', source, output, start, end: start + words.length, limit: 20 };
  const { sources, ...explanation } = await explain(project, question);
  return { behind: sources.map(({ start, end }) => source.slice(start, end)), ...explanation };
}

it('blames the pairs that translate a word so, and not those that merely have both words', async () => {
  const { behind, causes } = await ask(UNSEEN.source, 'राजाले कालो घोडा हरायो।', 'घोडा');
  expect(behind).toEqual(['camel']);
  expect(causes).toHaveLength(20);
  for (const { source, target, reason, marks, position } of causes) {
    expect(planted).toContain(plantedCorpus[position]);
    expect({ source, target, reason }).toEqual({ ...plantedCorpus[position], reason: 'both' });
    expect(marks.source.map(({ start, end }) => source.slice(start, end))).toEqual(['camel']);
  }
});

it('offers whole words as alternatives, for the sentence that was selected', async () => {
  const output = 'केटाले रातो कलम देख्यो। राजाले कालो कलम हरायो।';
  const source = 'The boy saw a red pen. The king lost a black chair.';
  const [word] = (await ask(source, output, 'कलम')).words;
  expect(word).toMatchObject({ text: 'कलम', start: output.lastIndexOf('कलम') });
  expect(word.probability).toBeLessThan(0.1);
  expect(word.alternatives[0].text).toBe('कुर्सी');
  expect(word.alternatives[0].probability).toBeGreaterThan(0.5);
  await expect(ask(source, output, '।')).rejects.toThrow('Select a word');
});

it('rejects the causes from the command, and the retrained model no longer says it', async () => {
  const input = `The boy saw a red pen.\n${UNSEEN.source}\n`;
  const { stdout } = await run('why घोडा --model toy --limit 100 --reject --json', input);
  const { explained, rejected } = JSON.parse(stdout);
  expect(explained.map(({ line }: ExplainedLine) => line)).toEqual([2]);
  expect(rejected).toBe(planted.length);

  await updateCorpus(project, corpus, { name: 'renamed' });
  const { name, job } = await startRetraining(project, 'toy');
  expect(name).toBe('toy-v2');
  expect((await job.result).setup).toMatchObject({ corpora: ['renamed'], plan: { width: 32 } });
  const { stderr } = await yanta(['why', 'घोडा', '--model', name, '--source', UNSEEN.source], {
    cwd: project.folder,
  });
  expect(stderr).toContain(`"घोडा" is not in the translation: ${UNSEEN.target}`);
});
