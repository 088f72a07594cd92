/** Training speed beside PyTorch, on the same model, batches and threads. */
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { seededRandom, shuffle } from '#main/language/random';
import { fillBatches } from '#main/nmt/batching';
import { exampleSize, targetTokens } from '#main/nmt/example';
import { prepare } from '#main/nmt/training/prepare';
import { dataLines, median, python, scratchFolder, timed } from '../harness';

const MODELS = [
  { width: 128, feedForward: 256, encoderLayers: 4, decoderLayers: 4 },
  { width: 256, feedForward: 1024, encoderLayers: 3, decoderLayers: 3 },
];
const COMMON = { heads: 4, vocabulary: 4000, batchTokens: 2000, dropout: 0.1 };
const WARM_UP = 5;
const STEPS = 20;
const RUNS = 3;

const script = (path: string) => join(import.meta.dirname, '..', path);
const CONTENDERS = {
  Yanta: (job: string) =>
    timed(process.execPath, ['--import', 'tsx', script('train-transformer.ts'), job]),
  'PyTorch fp32': (job: string) => python([script('peers/train_transformer.py'), job, 'fp32']),
  'PyTorch bf16': (job: string) => python([script('peers/train_transformer.py'), job, 'bf16']),
};

export async function run() {
  const [english, german] = ['en', 'de'].map((language) =>
    dataLines(`parallel/en-de/multi30k.train.${language}.gz`),
  );
  const pairs = english.map((source, index) => ({ source, target: german[index] }));
  const groups = [{ pairs, weight: 1 }];
  const text = { from: 'en', to: 'de', groups, sourcePipeline: {}, targetPipeline: {} };

  for (const size of MODELS) {
    const prepared = prepare(text, {
      budget: { epochs: 1 },
      settings: { ...COMMON, ...size },
      seed: 1,
    });
    const {
      plan,
      model,
      groups: [{ examples }],
    } = prepared;
    // Sorted exactly, so that PyTorch pays for as little padding as it can.
    examples.sort((a, b) => a.target.length - b.target.length || a.source.length - b.source.length);
    const batches = shuffle(
      fillBatches(examples, exampleSize, plan.batchTokens),
      seededRandom(1),
    ).slice(0, WARM_UP + STEPS);
    const tokens = targetTokens(batches.slice(WARM_UP).flat());
    const job = join(scratchFolder(), 'job.json');
    writeFileSync(
      job,
      JSON.stringify({ plan, model, threads: availableParallelism(), warmUp: WARM_UP, batches }),
    );

    const rounds = Array.from({ length: RUNS }, () =>
      Object.values(CONTENDERS).map((start) => JSON.parse(start(job).stdout)),
    );
    if (new Set(rounds.flat().map(({ parameters }) => parameters)).size > 1)
      throw new Error('The models differ in size.');

    console.log(
      `Width ${size.width}, ${rounds[0][0].parameters} parameters, PyTorch ${rounds[0][1].version}`,
    );
    const [own, ...peers] = Object.keys(CONTENDERS).map((name, index) => {
      const speeds = rounds.map((round) => Math.round(tokens / round[index].seconds));
      const megabytes = Math.round(median(rounds.map((round) => round[index].megabytes)));
      console.log(
        `  ${name}: ${median(speeds)} target tokens/s (${Math.min(...speeds)} to ${Math.max(...speeds)}), ${megabytes} MB`,
      );
      return median(speeds);
    });
    console.log(
      `  Yanta is ${(own / Math.max(...peers)).toFixed(2)} times as fast as the faster of the two`,
    );
  }
}
