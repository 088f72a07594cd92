import type { PipelineSpec } from '#main/contract/normalisation';
import type { Side } from '#main/contract/models';
import { PRESETS } from '#main/contract/presets';
import { DEFAULT_MINUTES } from '#main/contract/training';
import { trainingPlan } from '#main/contract/training-plan';
import { learnPipeline } from '#main/features/normalisation/index';
import { loadCheckpoint } from '#main/nmt/checkpoint';
import type { Checkpoint } from '#main/nmt/manifest';
import { sharesLanguage } from '#main/nmt/training/parent';
import { withoutUnset } from '#main/nmt/training/plan';
import { prepare, type Prepared, type TextGroup } from '#main/nmt/training/prepare';
import type { Store } from '#main/store/store';
import type { Settled } from '../input';
import { threadsFor } from './machine';

/** Settles a request's model. `scale` says how many times larger the corpus is than `groups`. */
export async function prepareRun(
  store: Store,
  options: Settled,
  groups: TextGroup[],
  scale = 1,
): Promise<{ prepared: Prepared; parent?: Checkpoint }> {
  const { from, to, seed, epochs, minutes = DEFAULT_MINUTES, bothDirections } = options;
  const parent = options.parent ? await loadCheckpoint(options.parent) : undefined;
  const pipeline = async (side: Side, language: string): Promise<PipelineSpec> => {
    // The parent's weights expect text as its own pipeline gives it.
    if (parent && sharesLanguage(parent, options, side)) return parent.manifest[`${side}Pipeline`];
    const own = groups.filter(({ related }) => related !== side);
    const texts = own.flatMap(({ pairs }) => pairs.map((pair) => pair[side]));
    return learnPipeline(store, language, texts);
  };
  const sourcePipeline = await pipeline('source', from);
  const targetPipeline = await pipeline('target', to);
  const given = withoutUnset(trainingPlan.partial().parse(options));
  const prepared = prepare(
    { from, to, sourcePipeline, targetPipeline, groups, scale },
    {
      budget: epochs ? { epochs } : { seconds: minutes * 60, threads: threadsFor(options) },
      settings: { ...PRESETS[options.preset].settings, ...given },
      seed,
      bothDirections,
      parent,
      frozen: options.freeze,
    },
  );
  return { prepared, parent };
}
