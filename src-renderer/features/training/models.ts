import { useQuery, useQueryClient } from '@tanstack/vue-query';
import { computed, type Ref } from 'vue';
import { isActive } from '#main/contract/jobs';
import type { Model } from '#main/contract/training';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';
import { useConfirm } from '#renderer/components/confirm.ts';

export const LIVE_REFRESH_MS = 1000;

/** The project's models, newest first, kept fresh while any job may be training one. */
export function useModels(): Readonly<Ref<Model[] | undefined>> {
  const { orpc } = useApi();
  const { jobs } = useJobs();
  const refetchInterval = computed(() => jobs.value.some(isActive) && LIVE_REFRESH_MS);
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
