import { DEFAULT_MINUTES, type TrainingEstimate } from '#main/contract/training';
import { readTrainingPairs } from '#main/features/splits/index';
import { buildNetwork } from '#main/nmt/network';
import { countParameters } from '#main/nmt/parameters';
import { spread } from '#main/language/statistics';
import { measureTraining } from '#main/nmt/training/measure';
import { tokensInPass } from '#main/nmt/training/mixture';
import { withStore } from '#main/store/store';
import { withFullPaths, type Settled } from '../input';
import { chooseMachine } from './machine';
import { prepareRun } from './preparing';
import { gatherText } from './text';

const SAMPLE_PAIRS = 20_000;
/** Of a run, what goes to steps rather than to dev scores and checkpoints. */
const STEP_SHARE = 0.9;
/** A run also holds the best weights, and two more copies while it scores others. */
const CHECKPOINT_BYTES_A_PARAMETER = 12;
/** As text and as ids, on both sides. */
const CORPUS_BYTES_A_TOKEN = 50;

export function estimate(input: { folder: string; options: Settled }): Promise<TrainingEstimate> {
  return withStore(input.folder, async (store) => {
    const options = withFullPaths(store, input.options);
    const data = await readTrainingPairs(store, options.corpus);
    const { groups } = await gatherText(store, options, data);
    const total = groups.reduce((sum, { pairs }) => sum + pairs.length, 0);
    const scale = Math.max(1, total / SAMPLE_PAIRS);
    const sample = groups.map((group) => ({
      ...group,
      pairs: spread(group.pairs, Math.ceil(group.pairs.length / scale)),
    }));
    const { prepared } = await prepareRun(store, options, sample, scale);
    const machine = await chooseMachine(prepared, options, scale);
    const tokensPerSecond = await measureTraining(prepared, machine);

    const { epochs, minutes = DEFAULT_MINUTES } = options;
    const tokens = tokensInPass(prepared.groups) * scale;
    const passSeconds = tokens / tokensPerSecond / STEP_SHARE;
    const parameters = countParameters(buildNetwork(prepared.model).architecture.parameters);
    return {
      plan: prepared.plan,
      parameters,
      device: machine.device,
      tokensPerSecond,
      seconds: epochs ? epochs * passSeconds : minutes * 60,
      passes: epochs ?? (minutes * 60) / passSeconds,
      memory:
        process.resourceUsage().maxRSS * 1024 +
        parameters * CHECKPOINT_BYTES_A_PARAMETER +
        tokens * CORPUS_BYTES_A_TOKEN,
    };
  });
}
