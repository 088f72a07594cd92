import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffle } from '#main/language/random';
import { scratchFolder, yanta } from './yanta';

export const TOY_WORDS = {
  red: 'rot',
  green: 'grün',
  dog: 'Hund',
  cat: 'Katze',
  house: 'Haus',
  tree: 'Baum',
  runs: 'rennt',
  sleeps: 'schläft',
  big: 'groß',
  small: 'klein',
  water: 'Wasser',
  stone: 'Stein',
};

/** A model this small trains in seconds. */
export const TOY_MODEL =
  '--width 32 --heads 2 --feed-forward 64 --encoder-layers 1 --decoder-layers 1 --threads 1'.split(
    ' ',
  );

/** The toy task: translate each word, and reverse their order. No source occurs twice. */
export function toyPairs(count: number) {
  const random = seededRandom(1);
  const pairs = new Map<string, string>();
  while (pairs.size < count) {
    const words = shuffle(Object.entries(TOY_WORDS), random).slice(0, 1 + Math.floor(random() * 5));
    pairs.set(
      words.map(([english]) => english).join(' '),
      words
        .map(([, german]) => german)
        .reverse()
        .join(' '),
    );
  }
  return [...pairs];
}

/** Makes a project with a training corpus, and gives its folder and a way to run the command in it. */
export async function toyProject(pairs: string[][], from = 'en') {
  const folder = scratchFolder();
  const run = (args: string[], input?: string | Buffer) => yanta(args, { cwd: folder, input });
  writeFileSync(
    join(folder, 'toy.tsv'),
    [`${from}\tde`, ...pairs.map((pair) => pair.join('\t'))].join('\n'),
  );
  for (const args of [`new . --from ${from} --to de`, 'import toy.tsv --name toy']) {
    const { code, stderr } = await run(args.split(' '));
    if (code !== 0) throw new Error(stderr);
  }
  return { folder, run };
}
