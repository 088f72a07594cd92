import { availableParallelism } from 'node:os';
import type { Device } from '#main/contract/devices';
import { modelShape } from '#main/contract/models';
import { DEFAULT_MINUTES, type TrainingOptions } from '#main/contract/training';
import type { Task } from '#main/jobs/kind';
import { tryApart } from '#main/jobs/worker';
import { chooseDevice, openDevice } from '#main/nmt/devices';
import { buildNetwork } from '#main/nmt/network';
import { countParameters } from '#main/nmt/parameters';
import { spread } from '#main/language/statistics';
import { measureTraining } from '#main/nmt/training/measure';
import { tokensInPass } from '#main/nmt/training/mixture';
import { assumedSpeed } from '#main/nmt/training/plan';
import type { Prepared } from '#main/nmt/training/prepare';

export interface TrainingMachine {
  device: Device;
  threads: number;
}
type Trial = TrainingMachine & { prepared: Prepared };

const SHORTEST_RUN_FOR_TRIAL_SECONDS = 120;
/** Of the run, for a GPU's trial. */
const TRIAL_SHARE = 0.05;
const LONGEST_TRIAL_SECONDS = 20;
const TRIAL_EXAMPLES = 500;
const TRIAL_TOKENS = 2000;

/** Gives tokens a second. */
export const trainingTrial: Task<Trial, number> = { name: 'training.trial' };

export async function runTrial({ prepared, ...machine }: Trial): Promise<number> {
  await openDevice(machine.device);
  return measureTraining(prepared, machine);
}

/** More threads than cores would only wait for one another. */
export function threadsFor({ threads = Infinity }: Pick<TrainingOptions, 'threads'>): number {
  return Math.min(threads, availableParallelism());
}

/** One layer a side of the same model, on a little of the same text. */
function miniature(prepared: Prepared): Prepared {
  const { model, groups } = prepared;
  const batchTokens = Math.min(prepared.plan.batchTokens, TRIAL_TOKENS);
  const plan = { ...prepared.plan, encoderLayers: 1, decoderLayers: 1, accumulate: 1, batchTokens };
  return {
    ...prepared,
    plan,
    groups: groups.map((group) => ({ ...group, examples: spread(group.examples, TRIAL_EXAMPLES) })),
    model: { ...model, manifest: { ...model.manifest, shape: modelShape.parse(plan) } },
    start: {},
  };
}

/** `scale` says how many times larger the corpus is than what was prepared. */
export async function chooseMachine(
  prepared: Prepared,
  options: TrainingOptions,
  scale = 1,
): Promise<TrainingMachine> {
  const { epochs, minutes = DEFAULT_MINUTES } = options;
  const threads = threadsFor(options);
  const parameters = countParameters(buildNetwork(prepared.model).architecture.parameters);
  const seconds = epochs
    ? (epochs * scale * tokensInPass(prepared.groups)) / assumedSpeed(parameters, threads)
    : minutes * 60;
  const limitMs = Math.round(Math.min(LONGEST_TRIAL_SECONDS, seconds * TRIAL_SHARE) * 1000);
  const trial = (device: Device): Promise<number> =>
    tryApart(
      trainingTrial,
      { prepared: miniature(prepared), device, threads },
      device === 'cpu' ? undefined : limitMs,
    );
  const device = await chooseDevice({
    choice: options.device,
    work: 'training',
    trial: seconds >= SHORTEST_RUN_FOR_TRIAL_SECONDS ? trial : undefined,
  });
  return { device, threads };
}
