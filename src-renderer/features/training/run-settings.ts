import { formatCount } from '#main/contract/counts';
import { DEVICE_NAMES } from '#main/contract/devices';
import { PRESETS } from '#main/contract/presets';
import type { TrainingSetup } from '#main/contract/training';
import type { TrainingPlan } from '#main/contract/training-plan';
import { keyInWords } from '#renderer/components/format.ts';

export const SETTING_LABELS: Record<string, string> = {
  bpeDropout: 'BPE-dropout',
  feedForward: 'Feed-forward',
  warmUp: 'Warm-up',
};

const TRANSFORMER_ONLY = ['heads', 'feedForward', 'norm'];

export function appliesTo(architecture: TrainingPlan['architecture'], key: string): boolean {
  return architecture === 'transformer'
    ? key !== 'embeddingWidth'
    : !TRANSFORMER_ONLY.includes(key);
}

export function formatSetting(value: string | number): string {
  return String(typeof value === 'number' ? Number(value.toPrecision(7)) : value);
}

/** Everything that made a run what it is, by label. What it did not use is left out. */
export function describeSetup(setup: TrainingSetup): Map<string, string> {
  const { plan, auxiliary, parent } = setup;
  const weights = new Map(Object.entries(setup.weights));
  const corpora = setup.corpora.map((name) =>
    weights.has(name) ? `${name} × ${weights.get(name)}` : name,
  );
  const facts = {
    preset: PRESETS[setup.preset].title,
    corpora: corpora.join(', '),
    pairs: formatCount(setup.pairs),
    scoredOn: setup.devCorpora.join(', '),
    auxiliary:
      auxiliary &&
      `${formatCount(auxiliary.pairs)} ${auxiliary.from}–${auxiliary.to} pairs × ${+auxiliary.weight.toFixed(2)}`,
    bothDirections: setup.bothDirections ? 'yes' : undefined,
    parent: parent && `${parent.name} (${parent.from}–${parent.to})`,
    frozen: setup.frozen.join(', ') || undefined,
    tokensFromVectors: setup.vectors,
    parameters: formatCount(setup.parameters),
    ...plan,
    seed: setup.seed,
    device: DEVICE_NAMES[setup.device].replace(/^the /, ''),
    threads: setup.threads,
  };
  return new Map(
    Object.entries(facts).flatMap(([key, value]) =>
      value === undefined || !appliesTo(plan.architecture, key)
        ? []
        : [[SETTING_LABELS[key] ?? keyInWords(key), formatSetting(value)]],
    ),
  );
}
