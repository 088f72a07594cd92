import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { TOY_MODEL, TOY_WORDS, toyPairs, toyProject } from '../support/toy';
import { CLI, scratchFolder, yanta } from '../support/yanta';

const pairs = toyPairs(3100);
const unseen = pairs.slice(3000);
let project: Awaited<ReturnType<typeof toyProject>>;

beforeAll(async () => {
  project = await toyProject(pairs.slice(0, 3000));
  const flags = '--epochs 25 --dropout 0 --batch-tokens 300'.split(' ');
  expect((await project.run(['train', 'toy', ...flags, ...TOY_MODEL])).code).toBe(0);
});

async function translate(lines: string[], ...flags: string[]) {
  const { stdout, code } = await project.run(
    ['translate', '--model', 'toy', ...flags],
    `${lines.join('\n')}\n`,
  );
  expect(code).toBe(0);
  const outputs = stdout.split('\n').slice(0, -1);
  expect(outputs).toHaveLength(lines.length);
  return outputs;
}

test.each(['1', '5'])(
  'a toy task is learned from scratch, and decoded with a beam of %s',
  async (beam) => {
    const outputs = await translate(
      unseen.map(([source]) => source),
      '--beam',
      beam,
    );
    expect(
      outputs.filter((output, index) => output === unseen[index][1]).length,
    ).toBeGreaterThanOrEqual(95);
  },
);

describe('awkward lines', () => {
  test('empty lines, bare numbers and links pass through', async () => {
    const lines = [
      '',
      ' ',
      '-',
      '2015',
      '२०१५',
      '1,87,500',
      'https://example.org/red?dog=1',
      'ram@example.org',
      '%s',
      '😀',
    ];
    expect(await translate(lines)).toEqual(lines);
  });

  test('unseen characters, joiners, links and amounts come through', async () => {
    const kept = ['😀', 'क्\u200dष', 'می\u200cخواهم', 'https://example.org/x', '1,87,500'];
    const outputs = await translate(kept.map((text) => `red ${text} dog`));
    expect(outputs).toEqual(kept.map((text) => `Hund ${text} rot`));
  });

  test('sentences are translated one by one, and what lies between them stays', async () => {
    expect(await translate(['  Red dog.   Big cat! '])).toEqual(['  Hund rot.   Katze groß! ']);
  });

  test('one word is not repeated', async () => {
    for (const output of await translate(Object.keys(TOY_WORDS)))
      expect(output).not.toMatch(/(\S+) \1 \1/);
  });

  test('a sentence of 400 words is translated whole', async () => {
    const words = Object.keys(TOY_WORDS);
    const [output] = await translate([
      Array.from({ length: 400 }, (_, index) => words[index % 12]).join(' '),
    ]);
    expect(output.split(' ').length).toBeGreaterThanOrEqual(390);
    expect(output.split(' ').length).toBeLessThanOrEqual(410);
  });

  test('a lone CR or U+2028 shifts no line', async () => {
    expect((await translate(['red\rdog', 'big\u2028cat', 'green tree']))[2]).toBe('Baum grün');
  });
});

describe('the command', () => {
  test('answers a line before its input ends', async () => {
    const child = spawn(process.execPath, [CLI, 'translate', '--model', 'toy'], {
      cwd: project.folder,
    });
    child.stdin.write('red dog\n');
    expect(String((await once(child.stdout, 'data'))[0])).toBe('Hund rot\n');
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  test('writes a file or JSON, and never over its input', async () => {
    const path = (name: string) => join(project.folder, name);
    writeFileSync(path('in.txt'), 'red dog\r\n\r\nbig cat');
    const run = (...flags: string[]) =>
      project.run(['translate', 'in.txt', '--model', 'toy', ...flags]);
    await run('--out', 'out.txt');
    expect(readFileSync(path('out.txt'), 'utf8')).toBe('Hund rot\n\nKatze groß\n');
    expect(JSON.parse((await run('--json')).stdout)).toEqual({
      translations: ['Hund rot', '', 'Katze groß'],
    });
    expect((await run('--out', './in.txt')).stderr).toMatch(/is the file being translated/);
    expect(readFileSync(path('in.txt'), 'utf8')).toBe('red dog\r\n\r\nbig cat');
  });

  test('names a missing model, and the line of invalid UTF-8', async () => {
    expect(await project.run(['translate', '--model', 'other'])).toEqual({
      code: 1,
      stdout: '',
      stderr: 'yanta: There is no model named "other". The project has "toy".\n',
    });
    const bad = await project.run(
      ['translate', '--model', 'toy', '--out', 'bad.txt'],
      Buffer.from('red\ndog \xff\n', 'latin1'),
    );
    expect(bad.stderr).toMatch(/^yanta: standard input, line 2.*UTF-8.*\n$/);
    expect(existsSync(join(project.folder, 'bad.txt'))).toBe(false);
  });

  test('works in a copy of the project, and refuses a newer or damaged model there', async () => {
    const copy = scratchFolder();
    cpSync(project.folder, copy, { recursive: true });
    const run = () =>
      yanta(['translate', '--model', 'toy', '--project', copy], { input: 'red dog' });
    expect((await run()).stdout).toBe('Hund rot\n');
    truncateSync(join(copy, 'models/toy/weights.safetensors'), 20_000);
    expect((await run()).stderr).toMatch(/missing or damaged/);
    writeFileSync(join(copy, 'models/toy/manifest.json'), '{"format": 99}');
    expect((await run()).stderr).toMatch(/format 99.*Update Yanta/);
  });
});
