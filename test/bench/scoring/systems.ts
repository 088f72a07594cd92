import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { dataLines, dataPath, python } from '../harness';

export interface System {
  name: string;
  language: string;
  outputs: string[];
  references: string[][];
}

function system(language: string, output: string, reference: string): System {
  const [outputs, lines] = [output, reference].map((path) =>
    dataLines(`systems/${path}.${language}.gz`),
  );
  return { name: `${output}.${language}`, language, outputs, references: [lines] };
}

/** The nine systems of one direction, such as "bn-hi". */
export function wmt21(pair: string) {
  return readdirSync(dataPath(`systems/wmt21.${pair}`))
    .filter((file) => file.startsWith('hyp.'))
    .sort()
    .map((file) =>
      system(pair.slice(3), `wmt21.${pair}/hyp.${file.split('.')[1]}`, `wmt21.${pair}/ref.A`),
    );
}

export function kurdishMt(corpus: string, language: string) {
  return system(language, `kurdishmt/${corpus}.test2.hyp`, `kurdishmt/${corpus}.test2.ref`);
}

/** The reference is the post-edited output. */
export function mlqe() {
  return system('en', 'mlqe-pe.ne-en/test.hyp', 'mlqe-pe.ne-en/test.postedit');
}

export function allSystems() {
  const kurdish = ['tanzil', 'kurdnet'].flatMap((corpus) =>
    ['ckb', 'en'].map((language) => kurdishMt(corpus, language)),
  );
  return [...wmt21('bn-hi'), ...wmt21('hi-bn'), ...kurdish, mlqe()];
}

/** Runs a script of peers/ that reads and writes JSON. */
export function askPeer<Reply>(script: string, request: unknown): Reply {
  const path = fileURLToPath(new URL(`../peers/${script}`, import.meta.url));
  return JSON.parse(python([path], { input: JSON.stringify(request) }).stdout);
}

export function largestDifference(ours: number[], theirs: number[]) {
  if (ours.length === 0 || ours.length !== theirs.length) throw new Error('Nothing to compare.');
  return ours.reduce((most, value, at) => Math.max(most, Math.abs(value - theirs[at])), 0);
}
