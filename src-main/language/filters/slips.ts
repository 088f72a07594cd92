import type { Slip } from '#main/contract/cleaning';

/** In nats: what it costs to enter or leave a run, and the most that one line can say. */
const SWITCH_COST = 4.5;
const STRONGEST_LINE = 5;
/** Even where nothing has slipped, this share of pairs may be wrong for other reasons. */
const STRAY = 0.1;

/** Two lines alone fit their neighbours by chance too often. */
const SHORTEST_RUN = 3;

const OFFSETS = [0, 1, -1] as const;

/**
 * Finds the runs in which each source belongs with the next target, or the previous one, as the
 * best path through a three-state model (Viterbi).
 */
export class SlipFinder {
  /** By position: two bits for each state, naming the state before it. */
  private readonly trail: Uint8Array;
  private totals = [0, -SWITCH_COST, -SWITCH_COST];
  private length = 0;

  constructor(size: number) {
    this.trail = new Uint8Array(size);
  }

  /** Takes the log odds that the next source goes with its own target, the next and the previous. */
  add(odds: [own: number, next: number, previous: number]): void {
    const { totals } = this;
    const best = totals.indexOf(Math.max(...totals));
    let trail = 0;
    this.totals = totals.map((total, state) => {
      const switched = totals[best] - SWITCH_COST;
      trail |= (switched > total ? best : state) << (2 * state);
      // Neighbours that are alike, as in a list of messages, fit each other's targets too.
      const alike = state === 0 ? 0 : Math.max(0, odds[0]);
      const likelihood = Math.exp(Math.min(odds[state], STRONGEST_LINE) - alike);
      const stray = state === 0 ? STRAY : STRAY / 4;
      return Math.max(total, switched) + Math.log(stray + (1 - stray) * likelihood);
    });
    this.trail[this.length++] = trail;
  }

  runs(): Slip[] {
    const ends = this.totals.map((total, state) => total - (state === 0 ? 0 : SWITCH_COST));
    const runs: Slip[] = [];
    let state = ends.indexOf(Math.max(...ends));
    for (let position = this.length - 1, end = this.length; position >= 0; position--) {
      const before = position === 0 ? -1 : (this.trail[position] >> (2 * state)) & 3;
      if (before === state) continue;
      const offset = OFFSETS[state];
      if (offset !== 0 && end - position >= SHORTEST_RUN)
        runs.push({ start: position, length: end - position, offset });
      state = before;
      end = position;
    }
    return runs.reverse();
  }
}
