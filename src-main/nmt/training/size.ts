import { totalmem } from 'node:os';
import { formatGigabytes } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { PRESETS } from '#main/contract/presets';
import type { TrainingPlan } from '#main/contract/training-plan';
import type { Architecture, Lexicons } from '../architectures/architecture';
import { createArchitecture } from '../architectures/index';
import { countParameters } from '../parameters';

/** An allocation near 2 GiB aborts an Electron process. This many floats are an eighth of that. */
export const LARGEST_TENSOR = 2 ** 26;
/** A larger batch would take more memory, and run no faster. */
const MOST_BATCH_TOKENS = 6000;
const MOST_ACTIVATIONS = 2 ** 29;

/** Copies of each weight at a step's peak, from the largest models' peaks. Every output is a copy. */
const COPIES = { sgd: 20, muon: 22, adam: 32 };
const PROGRAM_BYTES = 250e6;
/** The rest is for the system and the studio. */
const USABLE_SHARE = 0.8;

function widestTable({ parameters }: Architecture): number {
  return Math.max(...parameters.map(({ role, dims }) => (role === 'table' ? dims[0] : 0)));
}

/** Floats held at a step's peak for one token on each side, fitted to measured peaks. */
function activations(plan: TrainingPlan, architecture: Architecture): number {
  const { width, feedForward, encoderLayers, decoderLayers } = plan;
  const layer = plan.architecture === 'transformer' ? 36 * width + 5 * feedForward : 40 * width;
  return (encoderLayers + 1.5 * decoderLayers) * layer + 2 * widestTable(architecture);
}

/** How a step's tokens are run: a batch that is too large is cut, and its gradients are summed. */
export function batchShape(
  plan: TrainingPlan,
  architecture: Architecture,
): { batches: number; tokens: number } {
  const most = Math.min(
    MOST_BATCH_TOKENS,
    // The logits are the largest tensor, and a target may have twice the mean tokens of its pair.
    LARGEST_TENSOR / 2 / widestTable(architecture),
    MOST_ACTIVATIONS / activations(plan, architecture),
  );
  const parts = Math.ceil(plan.batchTokens / most);
  return { batches: parts * plan.accumulate, tokens: plan.batchTokens / parts };
}

/** In bytes, by a rule: a run that cannot fit could not be measured. */
export function expectedMemory(plan: TrainingPlan, architecture: Architecture): number {
  const weights = countParameters(architecture.parameters) * COPIES[plan.optimiser];
  const step = batchShape(plan, architecture).tokens * activations(plan, architecture);
  return PROGRAM_BYTES + 4 * (weights + step);
}

export function usableMemory(): number {
  return USABLE_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** Refuses a plan that needs more than `usable` bytes, and names one that does not. */
export function checkMemory(plan: TrainingPlan, lexicons: Lexicons, usable = usableMemory()): void {
  const needed = (some: TrainingPlan): number =>
    expectedMemory(some, createArchitecture(some, lexicons));
  if (needed(plan) <= usable) return;
  const fitting = (['big', 'base', 'small', 'tiny'] as const)
    .map((name) => ({ name, bytes: needed({ ...plan, ...PRESETS[name].settings }) }))
    .find(({ bytes }) => bytes <= usable);
  const advice = fitting
    ? `The size of the preset "${fitting.name}" would fit, in ${formatGigabytes(fitting.bytes)}.`
    : 'Choose a smaller batch and vocabulary.';
  throw new YantaError(
    'LIMIT_EXCEEDED',
    `This run needs about ${formatGigabytes(needed(plan))} of memory, and this computer can give it ${formatGigabytes(usable)}. ${advice}`,
  );
}
