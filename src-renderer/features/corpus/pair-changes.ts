import { useQuery, useQueryClient } from '@tanstack/vue-query';
import { computed, watch } from 'vue';
import type { Change, ChangeOutcome } from '#main/contract/corpus';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner, type JobRunner } from '#renderer/api/jobs.ts';
import type { PairList } from './pair-list.ts';

export interface ChangeRunner extends Pick<JobRunner, 'job' | 'busy'> {
  /** Waits for a change, made at once or by a job, and has everything on screen read again. */
  settle: (outcome: ChangeOutcome) => Promise<Change>;
}

export function useChangeRunner(): ChangeRunner {
  const queries = useQueryClient();
  const runner = useJobRunner();
  return {
    job: runner.job,
    busy: runner.busy,
    async settle(outcome) {
      if ('jobId' in outcome) return runner.run<Change>(() => Promise.resolve(outcome));
      void queries.invalidateQueries();
      return outcome.change;
    },
  };
}

/**
 * Keeps a list in step with its corpus's history. Changes made in the list itself, which the caller
 * adds to the returned set, leave its rows in place; any other change filters it anew.
 */
export function followHistory(corpus: () => number, { refresh, reopen }: PairList): Set<number> {
  const { orpc } = useApi();
  const own = new Set<number>();
  const { data: history } = useQuery(
    computed(() => orpc.corpus.history.queryOptions({ input: { corpus: corpus() } })),
  );
  watch(history, (now = [], before) => {
    if (!before) return;
    const undone = new Map(before.map((change) => [change.id, change.undone]));
    const moved = now.filter((change) => undone.get(change.id) !== change.undone);
    if (moved.every(({ id }) => own.has(id))) refresh();
    else reopen();
  });
  return own;
}
