import type { TextPair } from '#main/contract/corpus';
import type { DevResult } from '#main/contract/training';
import { corpusScore } from '#main/language/metrics/index';
import { spread } from '#main/language/statistics';
import type { Machine } from '#main/runtime/session';
import type { Checkpoint } from '../manifest';
import { Translator } from '../translator';

const SAMPLES = 5;
const MOST_PAIRS = 1000;
const PAIRS_A_SECOND = 3;
const FEWEST_PAIRS = 30;

/** Runs the same path as a user's translation does, but greedily. */
export async function evaluateOnDev(
  checkpoint: Checkpoint,
  dev: TextPair[],
  machine: Machine,
): Promise<DevResult> {
  const translator = await Translator.create(checkpoint, machine);
  try {
    const scores = await translator.score(dev);
    const outputs = await translator.translate(
      dev.map(({ source }) => source),
      { beam: 1, lengthPenalty: 1 },
    );
    const references = dev.map(({ target }) => target);
    const sum = (key: 'logProbability' | 'tokens'): number =>
      scores.reduce((total, score) => total + score[key], 0);
    return {
      perplexity: Math.exp(-sum('logProbability') / sum('tokens')),
      chrf: corpusScore('chrf++', outputs, references),
      bleu: corpusScore('bleu', outputs, references),
      samples: spread([...dev.keys()], SAMPLES).map((index) => ({
        source: dev[index].source,
        reference: references[index],
        output: outputs[index],
      })),
    };
  } finally {
    await translator.release();
  }
}

/** Fewer in a short run, so that evaluation takes a small share of it. */
export function devSample(dev: TextPair[], seconds = Infinity): TextPair[] {
  const affordable = Math.max(FEWEST_PAIRS, Math.round(seconds * PAIRS_A_SECOND));
  return spread(dev, Math.min(MOST_PAIRS, affordable));
}
