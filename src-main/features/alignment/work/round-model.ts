import { availableParallelism } from 'node:os';
import type { LoopOptions } from '#main/contract/alignment';
import type { TextPair } from '#main/contract/corpus';
import type { Direction } from '#main/contract/models';
import { trainingPlan } from '#main/contract/training-plan';
import { seededRandom, shuffle } from '#main/language/random';
import { prepare } from '#main/nmt/training/prepare';
import { train } from '#main/nmt/training/trainer';
import { Translator } from '#main/nmt/translator';
import { reportPart, type Report } from './progress';

const DEV_SHARE = 0.05;
const MOST_DEV_PAIRS = 60;
/** Of the time, the rest being translation. */
const TRAINING = 0.9;

/** Trains a model that lasts for one round of the loop, and translates `lines` with it. */
export async function trainAndTranslate(
  text: Direction & { accepted: TextPair[]; known: TextPair[]; lines: string[] },
  options: LoopOptions,
  report: Report,
): Promise<string[]> {
  const { epochs, minutes, seed } = options;
  const threads = Math.min(options.threads ?? Infinity, availableParallelism());
  const deadline = performance.now() + minutes * 60_000;
  const pairs = shuffle([...text.accepted], seededRandom(seed));
  const dev = pairs.splice(0, Math.min(MOST_DEV_PAIRS, Math.ceil(pairs.length * DEV_SHARE)));
  const { from, to } = text;
  const groups = [{ pairs: pairs.concat(text.known), weight: 1 }];
  const prepared = prepare(
    { from, to, groups, sourcePipeline: {}, targetPipeline: {} },
    {
      budget: epochs ? { epochs } : { seconds: minutes * 60, threads },
      settings: trainingPlan.partial().parse(options),
      seed,
    },
  );
  const checkpoint = await train(prepared, dev, {
    limit: epochs ? { epochs } : { deadline },
    machine: { threads },
    onProgress: (fraction) => report('Training', fraction * TRAINING),
  });
  const translator = await Translator.create(checkpoint, { threads });
  const reportTranslating = reportPart(report, TRAINING, 1);
  try {
    return await translator.translate(text.lines, { beam: 1, lengthPenalty: 1 }, (fraction) =>
      reportTranslating('Translating', fraction),
    );
  } finally {
    await translator.release();
  }
}
