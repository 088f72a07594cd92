const IDS_PER_CORPUS = 2 ** 32;

/** A corpus's pairs have the ids from `first` up to, but not including, `end`. */
export function pairIds(corpusId: number): { first: number; end: number } {
  return { first: corpusId * IDS_PER_CORPUS, end: (corpusId + 1) * IDS_PER_CORPUS };
}

export function corpusIdOf(pairId: number): number {
  return Math.floor(pairId / IDS_PER_CORPUS);
}

/** A pair's place in its corpus, counted from 0. */
export function positionOf(pairId: number): number {
  return pairId % IDS_PER_CORPUS;
}

/** Groups rows that start with a pair's id by the stretch of `size` ids they fall in. */
export function byStretch<Row extends [number, ...unknown[]]>(
  rows: Row[],
  size: number,
): Map<number, Row[]> {
  const stretches = new Map<number, Row[]>();
  for (const row of rows) {
    const first = Math.floor(row[0] / size) * size;
    const stretch = stretches.get(first);
    if (stretch) stretch.push(row);
    else stretches.set(first, [row]);
  }
  return stretches;
}
