import { onScopeDispose, shallowReactive, shallowRef, watch, type Ref } from 'vue';
import type { PairFilter, PairPage, PairRow } from '#main/contract/corpus';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';

const PAGE_SIZE = 50;

export interface PairList {
  /** Undefined until the first answer. */
  list: Readonly<Ref<Omit<PairPage, 'rows'> | undefined>>;
  rowAt: (index: number) => PairRow | undefined;
  /** Says which rows are wanted. */
  show: (start: number, end: number) => void;
  /** Reads the same rows again. */
  refresh: () => void;
  /** Filters anew, staying at the same place. */
  reopen: () => void;
}

/**
 * The rows in view of a filtered list. One request is under way at a time, always for what is
 * wanted now, so dragging the scroll bar never builds up a queue.
 */
export function usePairList(
  query: () => { corpus: number; filter: PairFilter },
  onOpened: (sameFilter: boolean) => void,
): PairList {
  const { client } = useApi();
  const showError = useShowError();
  const list = shallowRef<Omit<PairPage, 'rows'>>();
  const pages = shallowReactive(new Map<number, PairRow[]>());
  const fresh = new Set<number>();
  let wanted = [0];
  let opening: 'new filter' | 'same filter' | undefined;
  /** The snapshot that requests name, which is not yet shown while it is `opening`. */
  let snapshot: string | undefined;
  /** Counts what makes an answer on its way out of date. */
  let epoch = 0;
  let loading = false;
  let disposed = false;

  function nextPage(): number | undefined {
    if (opening) return opening === 'new filter' ? 0 : (wanted[0] ?? 0);
    return wanted.find((page) => !fresh.has(page)) ?? (list.value?.complete ? undefined : 0);
  }

  function receive(page: number, { rows, ...answer }: PairPage): void {
    snapshot = answer.snapshot;
    const isNew = snapshot !== list.value?.snapshot;
    const sameFilter = opening !== 'new filter';
    // A half-finished search would be too short to keep the user's place in.
    if (isNew && sameFilter && !answer.complete) return;
    if (isNew || answer.total !== list.value?.total) fresh.clear();
    for (const old of pages.keys()) if (isNew || !wanted.includes(old)) forget(old);
    pages.set(page, rows);
    fresh.add(page);
    list.value = answer;
    opening = undefined;
    if (isNew) onOpened(sameFilter);
  }

  function forget(page: number): void {
    pages.delete(page);
    fresh.delete(page);
  }

  async function load(): Promise<void> {
    if (loading) return;
    loading = true;
    try {
      for (let page = nextPage(); page !== undefined && !disposed; page = nextPage()) {
        const asked = epoch;
        const request = { ...query(), snapshot, offset: page * PAGE_SIZE, limit: PAGE_SIZE };
        const answer = await client.corpus.page(request);
        if (asked === epoch) receive(page, answer);
      }
    } catch (error) {
      if (!disposed) showError(error);
    }
    loading = false;
  }

  function refresh(): void {
    epoch++;
    fresh.clear();
    void load();
  }

  function open(why: typeof opening): void {
    if (opening !== 'new filter') opening = why;
    snapshot = undefined;
    refresh();
  }

  watch(
    () => JSON.stringify(query()),
    () => open('new filter'),
    { immediate: true },
  );
  onScopeDispose(() => (disposed = true));
  return {
    list,
    refresh,
    reopen: () => open('same filter'),
    rowAt: (index) => pages.get(Math.floor(index / PAGE_SIZE))?.[index % PAGE_SIZE],
    show(start, end) {
      const first = Math.floor(start / PAGE_SIZE);
      wanted = Array.from(
        { length: Math.ceil(end / PAGE_SIZE) - first },
        (_, page) => first + page,
      );
      void load();
    },
  };
}
