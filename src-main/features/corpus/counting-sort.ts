/** Sorts `items` by the parallel `keys`, which lie below `range`. Equals keep their order. */
export function countingSort(
  items: Uint32Array,
  keys: Uint32Array,
  range: number,
  descending: boolean,
): Uint32Array {
  const starts = new Int32Array(range);
  for (let index = 0; index < keys.length; index++) starts[keys[index]]++;
  for (let step = 0, sum = 0; step < range; step++) {
    const key = descending ? range - 1 - step : step;
    [starts[key], sum] = [sum, sum + starts[key]];
  }
  const sorted = new Uint32Array(items.length);
  for (let index = 0; index < keys.length; index++) sorted[starts[keys[index]]++] = items[index];
  return sorted;
}
