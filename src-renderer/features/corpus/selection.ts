import { computed, ref, shallowRef, type Ref } from 'vue';

/** Rows from `start` up to, but without, `end`. */
export type Run = [start: number, end: number];

function without(runs: Run[], [from, to]: Run): Run[] {
  return runs
    .flatMap(([start, end]): Run[] => [
      [start, Math.min(end, from)],
      [Math.max(start, to), end],
    ])
    .filter(([start, end]) => start < end);
}

export interface Selection {
  cursor: Readonly<Ref<number>>;
  /** The rows that an action is for: those selected, or else the one at the cursor. */
  runs: Readonly<Ref<Run[]>>;
  size: Readonly<Ref<number>>;
  has: (row: number) => boolean;
  moveTo: (row: number) => void;
  extendTo: (row: number) => void;
  toggle: (row: number) => void;
  selectAll: (count: number) => void;
}

/** A cursor and a selection as in a file manager, kept as runs so that millions of rows are one. */
export function useSelection(): Selection {
  const cursor = ref(0);
  const anchor = ref<number | null>(0);
  /** What was selected before the run from the anchor to the cursor. */
  const settled = shallowRef<Run[]>([]);
  const runs = computed((): Run[] => {
    if (anchor.value === null && settled.value.length > 0) return settled.value;
    const ends = [anchor.value ?? cursor.value, cursor.value];
    const live: Run = [Math.min(...ends), Math.max(...ends) + 1];
    return [...without(settled.value, live), live];
  });
  const has = (row: number): boolean =>
    runs.value.some(([start, end]) => row >= start && row < end);
  return {
    cursor,
    runs,
    has,
    size: computed(() => runs.value.reduce((sum, [start, end]) => sum + end - start, 0)),
    moveTo(row) {
      [cursor.value, anchor.value, settled.value] = [row, row, []];
    },
    extendTo(row) {
      anchor.value ??= cursor.value;
      cursor.value = row;
    },
    toggle(row) {
      const next = has(row) ? null : row;
      [cursor.value, anchor.value, settled.value] = [
        row,
        next,
        without(runs.value, [row, row + 1]),
      ];
    },
    selectAll(count) {
      [anchor.value, settled.value] = [null, [[0, count]]];
    },
  };
}
