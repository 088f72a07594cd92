import { useQuery } from '@tanstack/vue-query';
import { computed, type ComputedRef, type Ref } from 'vue';
import { alignJobTitle, type Alignment } from '#main/contract/alignment';
import { isActive, type Job } from '#main/contract/jobs';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';

const LIVE_REFRESH_MS = 2000;

interface OneAlignment {
  alignment: ComputedRef<Alignment | undefined>;
  isGone: ComputedRef<boolean>;
  /** The job that is aligning it again, whoever started that. */
  job: ComputedRef<Job | undefined>;
}

export function useAlignments(): Readonly<Ref<Alignment[] | undefined>> {
  return useQuery(useApi().orpc.alignment.list.queryOptions()).data;
}

/** Kept fresh while the loop runs, so that each round shows as it ends. */
export function useAlignment(id: () => number): OneAlignment {
  const { orpc } = useApi();
  const { jobs } = useJobs();
  const active = computed(() =>
    jobs.value.filter((job) => isActive(job) && job.kind.startsWith('alignment.')),
  );
  const refetchInterval = computed(() => active.value.length > 0 && LIVE_REFRESH_MS);
  const { data, isFetching } = useQuery(
    computed(() => orpc.alignment.list.queryOptions({ refetchInterval: refetchInterval.value })),
  );
  const alignment = computed(() => data.value?.find((each) => each.id === id()));
  return {
    alignment,
    isGone: computed(() => !!data.value && !isFetching.value && !alignment.value),
    job: computed(() =>
      active.value.find(({ title }) => title === alignJobTitle(alignment.value?.name ?? '')),
    ),
  };
}
