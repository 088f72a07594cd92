import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpusScore } from '#main/language/metrics/index';
import { scratchFolder, yanta } from '../support/yanta';

const output = ['The ferry leaves at six, not at seven.', '', 'मेरी दिदी आज बजार गइन्।'];
const reference = ['The ferry sails at six, not at seven.', 'Good night.', 'दिदी आज बजार गइन्।'];
const second = ['the ferry leaves at six', '', 'मेरी दिदी बजार गइन्।'];

const cwd = scratchFolder();
const files = {
  'a.txt': `${output.join('\n')}\n`,
  'windows.txt': Buffer.from(`\ufeff${output.join('\r\n')}`, 'utf16le'),
  'ref.txt': `${reference.join('\n')}\n`,
  'second.txt': `${second.join('\n')}\n`,
  'short.txt': 'One line.\n',
  'empty.txt': '',
  'latin1.txt': Buffer.from('one\ncaf\xe9\nthree\n', 'latin1'),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
const score = (line: string) => yanta(['score', ...line.split(' ')], { cwd });

test('gives BLEU and chrF for each system, however its file was saved', async () => {
  const { stdout } = await score('a.txt windows.txt --ref ref.txt --json');
  const scores = {
    bleu: {
      score: corpusScore('bleu', output, reference),
      signature: expect.stringContaining('nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp|'),
    },
    chrf: {
      score: corpusScore('chrf', output, reference),
      signature: expect.stringContaining('nc:6|nw:0'),
    },
  };
  expect(JSON.parse(stdout)).toEqual([
    { system: 'a.txt', scores },
    { system: 'windows.txt', scores },
  ]);
});

test('prints a table, with the options in the signatures', async () => {
  const { stdout } = await score(
    'ref.txt --ref ref.txt --ref second.txt --metrics chrF++,bleu --tokenize intl --lowercase',
  );
  expect(stdout).toMatch(/^ +chrF\+\+ +BLEU\nref\.txt +100\.00 +100\.00\n/);
  expect(stdout).toContain('nrefs:2|case:lc|eff:no|tok:intl');
});

test('words a paired test, and gives the scores of sentences', async () => {
  const { stdout } = await score(
    'a.txt windows.txt --ref ref.txt --metrics ter --paired-bs --sentence-level',
  );
  expect(stdout).toMatch(/^a\.txt +TER\n1 +12\.50\n2 +100\.00\n3 +25\.00\n/);
  expect(stdout).toContain('windows.txt: no clear difference from a.txt on 3 sentences');
});

test.each([
  ['a.txt --ref ref.txt --paired-bs', /--paired-bs needs two files/],
  ['a.txt --ref ref.txt --metrics amfm --project .', /holds no Yanta project/],
  ['short.txt --ref ref.txt', /short\.txt has 1 line, but the reference ref\.txt has 3 lines/],
  ['a.txt --ref ref.txt --ref short.txt', /short\.txt has 1 line, .* 3 lines/],
  ['empty.txt --ref empty.txt', /empty\.txt is empty/],
  ['latin1.txt --ref ref.txt', /latin1\.txt.*line 2.*UTF-8/i],
  ['missing.txt --ref ref.txt', /missing\.txt does not exist/],
  ['a.txt --ref ref.txt --metrics bleu,comet', /no metric "comet"\. Choose from bleu, chrf/],
  ['a.txt --ref ref.txt --tokenize moses', /--tokenize is not valid.*13a/],
])('refuses %s with one message', async (line, message) => {
  const { code, stdout, stderr } = await score(line);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
