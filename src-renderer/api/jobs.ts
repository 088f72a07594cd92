import { useQueryClient } from '@tanstack/vue-query';
import { promiseTimeout, until } from '@vueuse/core';
import {
  computed,
  onScopeDispose,
  provide,
  shallowRef,
  toValue,
  type ComputedRef,
  type InjectionKey,
  type MaybeRefOrGetter,
  type Ref,
} from 'vue';
import { YantaError } from '#main/contract/errors';
import { isActive, type Job } from '#main/contract/jobs';
import { injectRequired, useApi } from './context';
import { useShowError } from './errors';

const RECONNECT_MS = 1500;

export interface Jobs {
  /** Newest first. */
  jobs: Readonly<Ref<Job[]>>;
  /** Why the stream is down, while it is. */
  disconnection: Readonly<Ref<Error | null>>;
  /** Settles once the job has ended and the queries on screen are fresh. */
  wait<Result>(id: number): Promise<Result>;
}

const JOBS: InjectionKey<Jobs> = Symbol('jobs');

/** Opens the project's one event stream. Any job may change anything, so its end stales all. */
export function provideJobs(): Jobs {
  const { client } = useApi();
  const queries = useQueryClient();
  const showError = useShowError();
  const jobs = shallowRef<Job[]>([]);
  const disconnection = shallowRef<Error | null>(null);
  const awaited = new Set<number>();
  const stream = new AbortController();
  let ended: Set<number> | undefined;
  let refreshed = Promise.resolve();

  function receive(latest: Job[]): void {
    const over = latest.filter((job) => !isActive(job));
    const justEnded = over.filter(({ id }) => ended && !ended.has(id));
    ended = new Set(over.map(({ id }) => id));
    if (justEnded.length > 0 || disconnection.value) refreshed = queries.invalidateQueries();
    for (const { id, title, error } of justEnded) {
      if (!error || awaited.has(id)) continue;
      showError(new YantaError(error.code, `${title}: ${error.message}`));
    }
    disconnection.value = null;
    jobs.value = latest;
  }

  async function listen({ signal }: AbortController): Promise<void> {
    while (!signal.aborted) {
      try {
        for await (const latest of await client.jobs.watch(undefined, { signal })) receive(latest);
      } catch (error) {
        if (error instanceof YantaError) disconnection.value = error;
      }
      await promiseTimeout(RECONNECT_MS);
    }
  }

  async function wait<Result>(id: number): Promise<Result> {
    awaited.add(id);
    const findEnded = (): Job | undefined =>
      jobs.value.find((job) => job.id === id && !isActive(job));
    const { state, result, error } = await until(findEnded).toBeTruthy();
    await refreshed;
    if (state === 'done') return result as Result;
    throw YantaError.from(error ?? { code: 'CANCELLED', message: 'Cancelled.' });
  }

  void listen(stream);
  onScopeDispose(() => stream.abort());
  const provided = { jobs, disconnection, wait };
  provide(JOBS, provided);
  return provided;
}

export function useJobs(): Jobs {
  return injectRequired(JOBS);
}

/** Follows one job as it goes. */
export function useJob(
  id: MaybeRefOrGetter<number | null | undefined>,
): ComputedRef<Job | undefined> {
  const { jobs } = useJobs();
  return computed(() => jobs.value.find((job) => job.id === toValue(id)));
}

export interface JobRunner {
  job: ComputedRef<Job | undefined>;
  /** From the call to `run`, uploads included, until the job ends. */
  busy: Readonly<Ref<boolean>>;
  run<Result>(start: () => Promise<{ jobId: number }>): Promise<Result>;
}

/** For a button that starts a job, shows its progress and wants its result. */
export function useJobRunner(): JobRunner {
  const { wait } = useJobs();
  const id = shallowRef<number>();
  const busy = shallowRef(false);
  return {
    job: useJob(id),
    busy,
    async run<Result>(start: () => Promise<{ jobId: number }>) {
      busy.value = true;
      id.value = undefined;
      try {
        id.value = (await start()).jobId;
        return await wait<Result>(id.value);
      } finally {
        busy.value = false;
      }
    },
  };
}
