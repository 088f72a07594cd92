import { useQuery } from '@tanstack/vue-query';
import { refDebounced } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import { isActive } from '#main/contract/jobs';
import type { TrainingEstimate, TrainingOptions } from '#main/contract/training';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';

const PAUSE_MS = 700;

export interface Estimate {
  /** `idle`: nothing is being measured, because the options are not valid or a job is running. */
  state: 'idle' | 'measuring' | 'known' | 'refused';
  figures?: TrainingEstimate;
  error?: Error;
}

/**
 * Measures a run after each pause in editing. A job would spoil the measurement, and lose time to
 * it, so while one runs this waits to be asked.
 */
export function useEstimate(options: () => TrainingOptions | undefined): {
  estimate: ComputedRef<Estimate>;
  measure: () => unknown;
} {
  const { orpc } = useApi();
  const { jobs } = useJobs();
  const key = computed(() => JSON.stringify(options() ?? null));
  const settledKey = refDebounced(key, PAUSE_MS);
  const free = computed(() => !jobs.value.some(isActive));
  const { data, error, isFetching, refetch } = useQuery(
    computed(() => {
      const input = JSON.parse(settledKey.value) as TrainingOptions | null;
      return orpc.training.estimate.queryOptions({
        input: input ?? {},
        enabled: input !== null && free.value,
        staleTime: Infinity,
        refetchOnWindowFocus: false,
        meta: { inline: true },
      });
    }),
  );
  const estimate = computed((): Estimate => {
    if (!options()) return { state: 'idle' };
    if (key.value !== settledKey.value) return { state: free.value ? 'measuring' : 'idle' };
    if (isFetching.value) return { state: 'measuring' };
    if (error.value) return { state: 'refused', error: error.value };
    return data.value ? { state: 'known', figures: data.value } : { state: 'idle' };
  });
  return { estimate, measure: refetch };
}
