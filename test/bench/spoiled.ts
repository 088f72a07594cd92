import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TextPair } from '#main/contract/corpus';
import { seededRandom, shuffle } from '#main/language/random';
import { spoil } from '../support/spoil';
import { dataLines, scratchFolder, yanta } from './harness';

/** The wrong language is in the target's own script, which is the harder case. */
export const CORPORA = {
  'en-hi Bible': { path: 'en-hi/bible', to: 'hi', foreign: 'mono/news.ne.gz' },
  'en-fi Tatoeba': {
    path: 'en-fi/tatoeba',
    to: 'fi',
    foreign: 'parallel/en-de/multi30k.train.de.gz',
  },
  Multi30k: { path: 'en-de/multi30k', to: 'de', foreign: 'parallel/en-fi/tatoeba.train.fi.gz' },
};

export function dataPairs(path: string, to: string): TextPair[] {
  const targets = dataLines(`parallel/${path}.${to}.gz`);
  return dataLines(`parallel/${path}.en.gz`).map((source, at) => ({ source, target: targets[at] }));
}

/** A training set with a fifth spoiled: all of it, or `size` pairs drawn from it, in order. */
export function spoiledCorpus(name: keyof typeof CORPORA, size = Infinity, share = 0.2) {
  const { path, to, foreign } = CORPORA[name];
  const random = seededRandom(2027);
  const all = dataPairs(`${path}.train`, to);
  const chosen = new Set(shuffle([...all.keys()], random).slice(0, size));
  const strangers = dataLines(foreign);
  const pick = () => strangers[Math.floor(random() * strangers.length)];
  const clean = all.filter((_, at) => chosen.has(at));
  return { to, pairs: spoil(clean, pick, 2027, share) };
}

/** A new project from English, and ways to work on it through the command. */
export function benchProject(to: string) {
  const folder = scratchFolder();
  yanta(['new', folder, '--from', 'en', '--to', to]);
  const run = (...args: string[]) => yanta([...args, '--project', folder]);
  const write = (name: string, lines: string[]) => {
    writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    return join(folder, name);
  };
  const add = (name: string, pairs: TextPair[], ...flags: string[]) => {
    const files = (['source', 'target'] as const).map((side) =>
      write(
        `${name}.${side}.txt`,
        pairs.map((pair) => pair[side]),
      ),
    );
    run('import', ...files, '--name', name, ...flags);
    return files;
  };
  return { folder, run, write, add };
}
