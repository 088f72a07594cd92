const IDS_PER_CORPUS = 2 ** 32;

/** A corpus's pairs have the ids from `first` up to, but not including, `end`. */
export function pairIds(corpusId: number): { first: number; end: number } {
  return { first: corpusId * IDS_PER_CORPUS, end: (corpusId + 1) * IDS_PER_CORPUS };
}
