import { useQuery } from '@tanstack/vue-query';
import { computed, type Ref } from 'vue';
import type { Experiment } from '#main/contract/experiments';
import { useApi } from '#renderer/api/context.ts';
import { useLiveRefresh } from '#renderer/features/training/models.ts';

/** The project's experiments, newest first. */
export function useExperiments(): Readonly<Ref<Experiment[] | undefined>> {
  const { orpc } = useApi();
  const interval = useLiveRefresh();
  return useQuery(
    computed(() => orpc.experiments.list.queryOptions({ refetchInterval: interval.value })),
  ).data;
}
