import { computed, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Comparison, Leaderboard } from '#main/contract/evaluation';

/** A choice kept in the address, so that it survives a reload and the way back. */
export function useAddressed<Value>(
  key: string,
  read: (text: string) => Value,
): WritableComputedRef<Value> {
  const [route, router] = [useRoute(), useRouter()];
  return computed({
    get: () => read(String(route.query[key] ?? '')),
    set: (value) =>
      void router.replace({ query: { ...route.query, [key]: String(value) || undefined } }),
  });
}

/** The request that gives exactly this leaderboard. */
export function comparisonOf({
  testSet,
  metric,
  baseline,
  standings,
}: Leaderboard): Required<Comparison> {
  const systems = standings.map(({ id }) => id);
  return { testSetId: testSet.id, metric, baseline: baseline.id, systems };
}

export function systemOptions(
  systems: { id: number; system: string }[],
): { value: number; label: string }[] {
  return systems.map(({ id, system }) => ({ value: id, label: system }));
}

/** The id of the system to look at closely: the first of `systems` until the user picks one. */
export function useFocus(systems: () => { id: number }[]): WritableComputedRef<number> {
  return useAddressed(
    'focus',
    (text) => (systems().find(({ id }) => String(id) === text) ?? systems().at(0))?.id ?? 0,
  );
}
