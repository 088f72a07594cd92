import { useQueries, useQuery, useQueryClient } from '@tanstack/vue-query';
import { computed, type Ref } from 'vue';
import { isActive } from '#main/contract/jobs';
import type { Model, TrainingPoint } from '#main/contract/training';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import { languagePair } from '#renderer/components/languages.ts';

const LIVE_REFRESH_MS = 1000;

export function modelLanguages(model: Model): string {
  return languagePair(model, model.setup?.bothDirections ? '↔' : '→');
}

/** How often to ask again for what a job may be changing. */
export function useLiveRefresh(): Readonly<Ref<number | false>> {
  const { jobs } = useJobs();
  return computed(() => jobs.value.some(isActive) && LIVE_REFRESH_MS);
}

/** The project's models, newest first, kept fresh while any job may be training one. */
export function useModels(): Readonly<Ref<Model[] | undefined>> {
  const { orpc } = useApi();
  const refetchInterval = useLiveRefresh();
  return useQuery(
    computed(() => orpc.training.models.queryOptions({ refetchInterval: refetchInterval.value })),
  ).data;
}

/** Gives a function that removes a model if the user confirms, and says whether it did. */
export function useRemoveModel(): (name: string) => Promise<boolean> {
  const { client } = useApi();
  const queries = useQueryClient();
  const confirm = useConfirm();
  return async (name) => {
    const text = 'The model and the record of its training are deleted. The corpora stay.';
    if (!(await confirm({ title: `Remove ${name}?`, text, action: 'Remove' }))) return false;
    await client.training.remove({ name });
    await queries.invalidateQueries();
    return true;
  };
}

/** Each model's points so far, in the same order. */
export function usePoints(models: () => Model[]): Readonly<Ref<TrainingPoint[][]>> {
  const { orpc } = useApi();
  const { jobs } = useJobs();
  const isLearning = ({ jobId }: Model): boolean =>
    jobs.value.some(({ id, state }) => id === jobId && state === 'running');
  return useQueries({
    queries: computed(() =>
      models().map((model) =>
        orpc.training.points.queryOptions({
          input: { name: model.name },
          refetchInterval: isLearning(model) && LIVE_REFRESH_MS,
          // A run that is stopped before its first checkpoint takes its model with it.
          meta: { inline: true },
          gcTime: 0,
        }),
      ),
    ),
    shallow: true,
    combine: (results) => results.map(({ data }) => data ?? []),
  });
}
