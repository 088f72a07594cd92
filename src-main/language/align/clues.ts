import type { Model } from './model';
import { firstFrom } from './times';
import type { Unit } from './units';

/** A key in more than about one sentence in six says little about where a sentence belongs. */
const COMMON = 0.007;
const WEIGHT = 0.6;
/** Milliseconds within which two subtitles start together, and what that is worth. */
const SIMULTANEOUS = 700;
const SIMULTANEOUS_GAIN = 2;

/** Finds the target sentences that share rare words, or a time, with a source sentence. */
export class Clues {
  /** By channel and key: the sentences that hold it. */
  private readonly postings: Map<number, number[]>[];
  private readonly wordsPerSentence: number;
  private readonly starts: number[] = [];

  constructor(
    readonly target: Unit[],
    private readonly model: Model,
  ) {
    const words = target.reduce((sum, unit) => sum + unit.words.length / 2, 0);
    this.wordsPerSentence = Math.max(5, words / target.length);
    this.postings = model.channels.map((channel) => {
      const postings = new Map<number, number[]>();
      target.forEach((unit, column) => {
        for (const key of channel.tokens('target', unit)) {
          const frequency = key < channel.keys ? channel.frequency('target', key) : 0;
          if (frequency === 0 || frequency > COMMON) continue;
          const columns = postings.get(key);
          if (!columns) postings.set(key, [column]);
          else if (columns[columns.length - 1] !== column) columns.push(column);
        }
      });
      return postings;
    });
    if (model.clock) {
      for (const { time } of target) this.starts.push(time?.start ?? this.starts.at(-1) ?? 0);
    }
  }

  /** Fills in the evidence for each target sentence; the result is to be added to every one. */
  weigh(unit: Unit, gains: Float32Array): number {
    const { channels, clock } = this.model;
    const weight = WEIGHT / channels.length;
    let missed = 0;
    gains.fill(0);
    channels.forEach((channel, index) => {
      const { starts, partners, forward, keys } = channel.table(unit);
      for (const key of new Set(channel.tokens('source', unit))) {
        if (key >= keys) continue;
        let expected = 0;
        for (let entry = starts[key]; entry < starts[key + 1]; entry++) {
          const frequency = channel.frequency('target', partners[entry]);
          if (frequency > COMMON) continue;
          expected += forward[entry] * frequency;
          const columns = this.postings[index].get(partners[entry]);
          if (!columns) continue;
          const odds = forward[entry] / this.wordsPerSentence;
          const gain = weight * Math.log(1 + odds / Math.max(0.3, 1 - forward[entry] * frequency));
          for (let at = 0; at < columns.length; at++) gains[columns[at]] += gain;
        }
        if (expected > 0) missed += weight * Math.log(Math.max(0.3, 1 - expected));
      }
    });
    if (clock && unit.time) {
      const start = clock.toTarget(unit.time.start);
      const end = firstFrom(this.starts, start + SIMULTANEOUS);
      for (let column = firstFrom(this.starts, start - SIMULTANEOUS); column < end; column++) {
        gains[column] += SIMULTANEOUS_GAIN;
      }
    }
    return missed;
  }
}
