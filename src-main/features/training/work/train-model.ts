import { DEVICE_NAMES } from '#main/contract/devices';
import { toFailure } from '#main/contract/errors';
import { DEFAULT_MINUTES, type Model, type TrainingPoint } from '#main/contract/training';
import type { JobContext } from '#main/jobs/kind';
import { loadCheckpoint } from '#main/nmt/checkpoint';
import * as files from '#main/nmt/training/run-files';
import { train, type RunSettings } from '#main/nmt/training/trainer';
import { requestOf } from '../input';
import { claimModel, type TrainingInput } from '../job';
import { getModel, modelFolder, updateModel } from '../models';
import { beginRun } from './beginning';
import { chooseMachine, type TrainingMachine } from './machine';
import { Paused, RunRecord } from './run-record';

/** Starting the command before the worker, and ending it after. */
const OVERHEAD_MS = 600;

function describe({ device }: TrainingMachine, point?: TrainingPoint): string {
  const stage = `Training on ${DEVICE_NAMES[device]}`;
  if (!point) return stage;
  const score = point.dev ? `, dev chrF++ ${point.dev.chrf.toFixed(1)}` : '';
  return `${stage}: pass ${Math.ceil(point.epoch)}, loss ${point.loss.toFixed(2)}${score}`;
}

async function lastSaved(folder: string): Promise<RunSettings['resumed']> {
  const state = await files.loadRunState(folder);
  if (state?.position.bestChrf === undefined) return state;
  return { ...state, best: (await loadCheckpoint(folder)).weights };
}

export async function trainModel(input: TrainingInput, context: JobContext): Promise<Model> {
  const { store, report } = context;
  const model = await claimModel(store, input, context.jobId);
  const folder = modelFolder(store, model.name);
  const request = await requestOf(store, model);
  if ('resume' in input) {
    // The same threads give the same weights.
    request.threads = input.resume.threads ?? model.setup?.threads ?? request.threads;
    if (input.resume.device !== 'auto') request.device = input.resume.device;
  }

  const saved = model.setup && (await files.loadRunData(folder));
  const { data, setup } =
    model.setup && saved ? { data: saved, setup: model.setup } : await beginRun(context, request);
  const chosen = await chooseMachine(data.prepared, request);
  if (!saved) await files.saveRunData(folder, data);
  const record = new RunRecord(store, model, { ...setup, ...chosen });

  const run = async (machine: TrainingMachine, notice?: string): Promise<void> => {
    const resumed = await lastSaved(folder);
    const { step = 0, millisecondsLeft } = resumed?.position ?? {};
    await record.rewind(step, machine);
    if (notice) await record.onNotice({ step, message: notice });
    const { epochs, minutes = DEFAULT_MINUTES } = request;
    // The worker's clock starts with its process, so preparation counts against the deadline.
    const deadline =
      millisecondsLeft === undefined
        ? minutes * 60_000 - OVERHEAD_MS
        : performance.now() + millisecondsLeft;
    const { onPoint, onBest, onNotice, onRest } = record;
    await train(data.prepared, data.dev, {
      limit: epochs ? { epochs } : { deadline },
      machine,
      resumed,
      onProgress: (fraction, left, latest) => report(describe(machine, latest), fraction, left),
      onPoint,
      onBest,
      onNotice,
      onRest,
    });
  };

  try {
    await run(chosen).catch((error: unknown) => {
      if (toFailure(error).code !== 'DEVICE_FAILED') throw error;
      const notice = 'The GPU failed, so training went on from its last checkpoint on the CPU.';
      return run({ ...chosen, device: 'cpu' }, notice);
    });
    await updateModel(store, model.id, { state: 'finished' });
    await files.removeRunFiles(folder);
  } catch (error) {
    if (!(error instanceof Paused)) throw error;
    await updateModel(store, model.id, { state: 'stopped' });
  }
  return getModel(store, model.name);
}
