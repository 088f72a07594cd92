import { BEST_SCORE, ruleName } from '#main/contract/cleaning';
import { PAIR_STATUSES, type Corpus, type PairFilter } from '#main/contract/corpus';
import { parseQuery, type Phrase } from '#main/language/search';
import { readScores } from '#main/store/scores';
import type { Database } from '#main/store/store';
import { countingSort } from './counting-sort';
import { BLOCK_SIZE, hasVerdict, readStateBlocks, statusOf } from './pair-states';
import type { PairState, StateBlock } from './pair-states';
import { searchShard, SHARD_SIZE } from './word-index';

function admits({ origin, verdict, rule }: PairFilter, state: PairState): boolean {
  return (
    (origin === undefined || state[0] === origin) &&
    (rule === undefined || state[1] === rule) &&
    (verdict === undefined || hasVerdict(state, verdict))
  );
}

/** Sets the mask to 1 for the pairs of a block whose state the filter admits. */
function maskBlock(mask: Uint8Array, filter: PairFilter, block: StateBlock): void {
  const { start, states, codes } = block;
  const admitted = Uint8Array.from(states, (state) => Number(admits(filter, state)));
  if (!admitted.includes(0)) mask.fill(1, start, start + codes.length);
  else if (admitted.includes(1)) {
    for (let index = 0; index < codes.length; index++) mask[start + index] = admitted[codes[index]];
  }
}

function maskScores(mask: Uint8Array, scores: Uint8Array, min: number, max: number): void {
  for (let position = 0; position < mask.length; position++) {
    mask[position] &= Number(scores[position] >= min) & Number(scores[position] <= max);
  }
}

/** Fills `positions` with those at which the mask is 1, and says how many they are. */
function collect(mask: Uint8Array, positions: Uint32Array): number {
  let count = 0;
  for (let position = 0; position < mask.length; position++) {
    positions[count] = position;
    count += mask[position];
  }
  return count;
}

/** By status, and within that in the order of the cleaning rules. */
function verdictRank([, rule, verdict]: PairState): number {
  const rules: (string | null)[] = [null, ...ruleName.options];
  return PAIR_STATUSES.indexOf(statusOf(rule, verdict)) * rules.length + rules.indexOf(rule);
}

function scoreKeys(scores: Uint8Array, positions: Uint32Array): Uint32Array {
  const keys = new Uint32Array(positions.length);
  for (let index = 0; index < keys.length; index++) keys[index] = scores[positions[index]];
  return keys;
}

/** `ranks` holds a key for each state of each block. */
function stateKeys(
  blocks: StateBlock[],
  ranks: Uint32Array[],
  positions: Uint32Array,
): Uint32Array {
  const keys = new Uint32Array(positions.length);
  for (let index = 0; index < keys.length; index++) {
    const block = (positions[index] / BLOCK_SIZE) | 0;
    keys[index] = ranks[block][blocks[block].codes[positions[index] % BLOCK_SIZE]];
  }
  return keys;
}

/** The positions of the pairs that a filter admits, in its order, as they stood when it was made. */
export class PairList {
  readonly phrases: Phrase[];
  private readonly found: Uint32Array;
  private count = 0;
  /** Where the search goes on. */
  private searched = 0;
  private searching: Promise<unknown> = Promise.resolve();
  private ordered?: Uint32Array;

  private constructor(
    private readonly db: Database,
    readonly corpus: Corpus,
    private readonly filter: PairFilter,
    private readonly blocks: StateBlock[],
    private readonly mask: Uint8Array,
    readonly scores: Uint8Array | undefined,
  ) {
    this.phrases = parseQuery(filter.search ?? '');
    this.found = new Uint32Array(corpus.size);
    if (this.phrases.length > 0) return;
    this.searched = corpus.size;
    // A search for punctuation alone finds nothing, rather than everything.
    if (!filter.search?.trim()) this.count = collect(mask, this.found);
  }

  static async open(db: Database, corpus: Corpus, filter: PairFilter): Promise<PairList> {
    const { origin, verdict, rule, range, score, order } = filter;
    const asksForState = (origin ?? verdict ?? rule) !== undefined;
    const needsBlocks = asksForState || order === 'origin' || order === 'verdict';
    const blocks = needsBlocks ? await readStateBlocks(db, corpus.id) : [];
    const scores = score && (await readScores(db, corpus.id, score.name));
    const mask = new Uint8Array(corpus.size);
    if (asksForState) for (const block of blocks) maskBlock(mask, filter, block);
    else mask.fill(1);
    if (range) mask.fill(0, 0, range.first).fill(0, range.last + 1);
    if (score && (score.min ?? score.max) !== undefined) {
      if (scores) maskScores(mask, scores, score.min ?? 0, score.max ?? BEST_SCORE);
      else mask.fill(0);
    }
    return new PairList(db, corpus, filter, blocks, mask, scores);
  }

  get complete(): boolean {
    return this.searched >= this.corpus.size;
  }

  /** What has been found so far. */
  get positions(): Uint32Array {
    return (this.ordered ??= this.order(this.found.subarray(0, this.count)));
  }

  /** Searches on, a shard at least, until the end or until `performance.now()` passes `deadline`. */
  search(deadline = Infinity): Promise<void> {
    const turn = this.searching.then(async () => {
      while (!this.complete) {
        await this.searchNextShard();
        if (performance.now() > deadline) break;
      }
    });
    this.searching = turn.catch(() => {});
    return turn;
  }

  private async searchNextShard(): Promise<void> {
    const { db, corpus, searched: start, mask, found } = this;
    for (const offset of await searchShard(db, corpus.id, start, this.phrases, this.filter.side)) {
      if (mask[start + offset]) found[this.count++] = start + offset;
    }
    this.searched += SHARD_SIZE;
    this.ordered = undefined;
  }

  private order(positions: Uint32Array): Uint32Array {
    const { order, descending = false } = this.filter;
    if (order === 'score' && this.scores) {
      return countingSort(positions, scoreKeys(this.scores, positions), BEST_SCORE + 1, descending);
    }
    if (order === 'origin' || order === 'verdict') {
      const rank = order === 'origin' ? ([origin]: PairState): number => origin : verdictRank;
      const ranks = this.blocks.map(({ states }) => Uint32Array.from(states, rank));
      const range = ranks.reduce((highest, block) => Math.max(highest, ...block), 0) + 1;
      return countingSort(positions, stateKeys(this.blocks, ranks, positions), range, descending);
    }
    return descending ? positions.toReversed() : positions;
  }
}
