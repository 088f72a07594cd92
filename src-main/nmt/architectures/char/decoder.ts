import type { Sides } from '#main/contract/models';
import { END } from '#main/language/subword/index';
import type { Session } from '#main/runtime/session';
import { SPELL, STOP } from '../../marks';
import type { Sentence } from '../../packing';
import type { Candidates, Row, Step } from '../../search/beam-search';
import { packCount } from '../../search/candidates';
import type { Decoder } from '../architecture';
import { advance, type Advanced, type State, type Stepper } from '../lstm/stepper';
import { packWords } from './reader';
import { END_WORD, type Spelling } from './spelling';

/** A hypothesis is between words, or in the middle of spelling one. */
interface Position {
  words: State;
  letters?: State;
}

/** Offers words and letters through one step function, so that one beam search chooses both. */
export class SpellingDecoder implements Decoder {
  constructor(
    private readonly stepper: Stepper,
    private readonly speller: Session,
    private readonly spellings: Sides<Spelling>,
    private readonly width: number,
  ) {}

  async start(sources: Sentence[]): Promise<Step> {
    const { source, target } = this.spellings;
    const read = packWords(
      'source',
      sources.map((sentence) => source.words(sentence)),
    );
    const { initial, memoryOf } = await this.stepper.encode(read.ids, read.feeds);
    let positions: Position[] = [];

    return async (rows, count) => {
      positions = rows.map((row) =>
        this.after(row, positions[row.parent] ?? { words: initial[row.sentence] }),
      );
      const candidates: Candidates = {
        count,
        tokens: new Int32Array(rows.length * count),
        logProbabilities: new Float32Array(rows.length * count),
      };
      const keep = (kind: keyof Position, some: number[], next: Advanced): void =>
        some.forEach((row, index) => {
          positions[row][kind] = next.states[index];
          for (const key of ['tokens', 'logProbabilities'] as const) {
            const own = next.candidates[key].subarray(index * count, (index + 1) * count);
            candidates[key].set(own, row * count);
          }
        });

      const between = [...rows.keys()].filter((row) => !positions[row].letters);
      const within = [...rows.keys()].filter((row) => positions[row].letters);
      if (between.length > 0) {
        const latest = between.map((row) => target.words(rows[row].tokens).at(-1) ?? END_WORD);
        const { ids, feeds } = packWords('target', [latest]);
        const states = between.map((row) => positions[row].words);
        const memory = memoryOf(between.map((row) => rows[row].sentence));
        const all = { ...feeds, ...memory, ...packCount(count) };
        keep('words', between, await advance(this.stepper.step, states, ids[0], all));
      }
      if (within.length > 0) {
        const states = within.map((row) => positions[row].letters as State);
        const ids = within.map(
          (row) => target.words(rows[row].tokens).at(-1)?.letters.at(-1) ?? END,
        );
        keep('letters', within, await advance(this.speller, states, ids, packCount(count)));
      }
      return candidates;
    };
  }

  async release(): Promise<void> {
    await this.stepper.release();
    await this.speller.release();
  }

  /** Where a hypothesis stands once its latest token is taken. */
  private after({ tokens }: Row, { words, letters }: Position): Position {
    const latest = tokens.at(-1);
    if (letters) return latest === STOP ? { words } : { words, letters };
    if (latest !== SPELL) return { words };
    const output = words.subarray(-this.width);
    return { words, letters: Float32Array.of(...output, ...output) };
  }
}
