import { useSessionStorage } from '@vueuse/core';
import { computed, type ComputedRef, type Ref } from 'vue';
import type { CorpusSummary } from '#main/contract/corpus';
import type { PresetName } from '#main/contract/presets';
import type { Model, TrainingOptions } from '#main/contract/training';
import { useProject } from '#renderer/api/context.ts';
import { typedPath } from '#renderer/features/projects/typed-path.ts';

export type Settings = Partial<TrainingOptions>;

/** By corpus id. A corpus is used once a pass unless this says otherwise. */
export type Mix = Record<number, { leftOut?: boolean; weight?: number } | undefined>;

export interface Draft {
  preset: Ref<PresetName>;
  settings: Ref<Settings>;
  mix: Ref<Mix>;
  /** The training corpora that are not left out. */
  used: ComputedRef<CorpusSummary[]>;
  /** Whatever the user has set, as a request has it. */
  chosen: ComputedRef<Settings>;
}

/** The preset and the settings. They stay for the next run, which usually changes one. */
export function useDraft(corpora: () => CorpusSummary[]): Draft {
  const { id } = useProject();
  const preset = useSessionStorage<PresetName>(`training-preset-${id}`, 'auto');
  const settings = useSessionStorage<Settings>(`training-settings-${id}`, {});
  const mix = useSessionStorage<Mix>(`training-mix-${id}`, {});
  const used = computed(() => corpora().filter((corpus) => !mix.value[corpus.id]?.leftOut));

  const chosen = computed(() => {
    const { parent, auxiliary, auxiliaryWeight } = settings.value;
    const all: Settings = {
      ...settings.value,
      parent: parent && typedPath(parent),
      auxiliary: auxiliary && typedPath(auxiliary),
      auxiliaryWeight: auxiliary ? auxiliaryWeight : undefined,
      corpus: used.value.length < corpora().length ? used.value.map(({ name }) => name) : [],
      weight: used.value.flatMap((corpus) => {
        const weight = mix.value[corpus.id]?.weight ?? 1;
        return weight === 1 ? [] : `${corpus.name}=${weight}`;
      }),
    };
    const isSet = (value: unknown): boolean =>
      Array.isArray(value) ? value.length > 0 : Boolean(value) || value === 0;
    return Object.fromEntries(Object.entries(all).filter(([, value]) => isSet(value)));
  });
  return { preset, settings, mix, used, chosen };
}

/** `stem`, numbered if that is in use. */
export function freeName(stem: string, taken: Pick<Model, 'name'>[]): string {
  const names = new Set(taken.map(({ name }) => name.toLowerCase()));
  let candidate = stem;
  for (let n = 2; names.has(candidate.toLowerCase()); n++) candidate = `${stem}-${n}`;
  return candidate;
}
