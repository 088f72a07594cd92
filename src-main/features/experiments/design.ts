import { YantaError } from '#main/contract/errors';
import { EXPERIMENT_KINDS, type ExperimentRequest } from '#main/contract/experiments';
import type { Direction } from '#main/contract/models';
import { trainingOptions, type TrainingRequest } from '#main/contract/training';
import { subwordSettings, type TrainingPlan } from '#main/contract/training-plan';

/** Each twice the last, so that the curve shows what a doubling gives. */
const SHARES = [1 / 8, 1 / 4, 1 / 2, 1];
const MOST_EPOCHS = trainingOptions.shape.epochs.unwrap().maxValue as number;

const TOKENIZER_NAMES: Record<TrainingPlan['tokenizer'], string> = {
  bpe: 'BPE',
  unigram: 'Unigram',
  wordpiece: 'WordPiece',
  wordpunct: 'WordPunct',
};

export interface PlannedRun {
  variant: string;
  request: TrainingRequest & Direction;
}

interface Variation {
  label: string;
  /** Ends the names of its models. */
  suffix?: string;
  settings: Partial<TrainingRequest>;
}

function vary(request: ExperimentRequest, plan: TrainingPlan, seeds: number): Variation[] {
  const { kind, epochs, share: whole = 1 } = request;
  if (kind === 'seeds') return [{ label: `${seeds} seeds`, settings: {} }];
  // Left open, size and dropout would follow the count of tokens, and so differ between the runs.
  if (kind === 'tokenizers') {
    return subwordSettings.shape.tokenizer.options.map((tokenizer) => ({
      label: TOKENIZER_NAMES[tokenizer],
      suffix: tokenizer,
      settings: { ...plan, tokenizer, bpeDropout: tokenizer === 'bpe' ? plan.bpeDropout : 0 },
    }));
  }
  // Each share gets the settings that suit it and as much training, so only the data differs.
  return SHARES.map((share) => ({
    label: `${100 * share}%`,
    suffix: `${Math.floor(100 * share)}pc`,
    settings: { share: share * whole, epochs: epochs && Math.min(MOST_EPOCHS, epochs / share) },
  }));
}

function checkDesign({ kind, parent }: ExperimentRequest, plan: TrainingPlan, seeds: number): void {
  if (kind === 'seeds' && seeds < 2)
    throw new YantaError('INVALID_INPUT', 'A spread takes two seeds or more.');
  if (kind !== 'tokenizers' || (!parent && plan.architecture !== 'char')) return;
  throw new YantaError(
    'INVALID_INPUT',
    parent
      ? "A model keeps its parent's tokenizer. Compare tokenizers without a parent."
      : 'A character-aware model reads whole words. Compare tokenizers with another preset.',
  );
}

/**
 * An experiment's runs, given the plan that one run of the request would follow. Every variant
 * runs with one seed before any runs with the next, so the table fills early.
 */
export function designRuns(
  request: ExperimentRequest & Direction,
  plan: TrainingPlan,
): PlannedRun[] {
  const { kind, seeds = EXPERIMENT_KINDS[kind].defaultSeeds, ...common } = request;
  checkDesign(request, plan, seeds);
  return Array.from({ length: seeds }, (_, index) => (common.seed + index) >>> 0).flatMap((seed) =>
    vary(request, plan, seeds).map(({ label, suffix, settings }) => {
      const name = [common.name, suffix, seeds > 1 && `s${seed}`].filter(Boolean).join('-');
      return { variant: label, request: { ...common, ...settings, seed, name } };
    }),
  );
}
