/** Takes real optimiser steps with each paper's preset, on a corpus of that paper's languages. */
import { join } from 'node:path';
import { timed } from '../harness';

export const long = true;

const RUNS = [
  'quenya en-qya/newtestament qya en',
  'sorani-1 en-ckb/tanzil ckb en',
  'sorani-2 en-ckb/tanzil ckb en',
  'hindi-lstm en-hi/bible hi en',
  'hindi-transformer en-hi/bible hi en',
  'nepali-supervised en-ne/software ne en',
  'nepali-semi-supervised en-ne/software ne en',
  'bengali-big bn-hi/bible bn hi',
  'big bn-hi/bible bn hi',
];

export async function run() {
  const script = join(import.meta.dirname, '../preset-steps.ts');
  for (const run of RUNS)
    console.log(
      timed(process.execPath, ['--import', 'tsx', script, ...run.split(' ')]).stdout.trim(),
    );
}
