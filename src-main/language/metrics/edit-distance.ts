const BEAM = 25;
const UNREACHED = 2 ** 30;

export interface EditPath {
  /** For each reference word, the output word that it meets, or else the one before it. */
  places: Int32Array;
  /** Running counts of wrong words: entry `i` covers the first `i`. */
  outputErrors: Int32Array;
  referenceErrors: Int32Array;
}

/**
 * Word edit distances between one reference and reorderings of one output. Like sacreBLEU, it
 * looks only at a band round the diagonal. Row `i` holds the distances of the first `i` output
 * words, for reference prefixes from `low[i]` up to `high[i]`, at `base[i]` plus their length.
 */
export class BandedDistance {
  private readonly low: number[] = [0];
  private readonly high: number[];
  private readonly base: number[] = [0];
  private readonly kept: Int32Array;
  private readonly trial: Int32Array;

  constructor(
    private readonly reference: number[],
    length: number,
  ) {
    const columns = reference.length + 1;
    const ratio = reference.length / length;
    const beam = ratio / 2 > BEAM ? Math.ceil(ratio / 2 + BEAM) : BEAM;
    this.high = [columns];
    let cells = columns;
    for (let row = 1; row <= length; row++) {
      const diagonal = Math.floor(row * ratio);
      const low = Math.max(0, diagonal - beam);
      const high = row === length ? columns : Math.min(columns, diagonal + beam);
      this.low.push(low);
      this.high.push(high);
      this.base.push(cells - low);
      cells += high - low;
    }
    this.kept = new Int32Array(cells);
    this.trial = new Int32Array(cells);
    for (let column = 0; column < columns; column++) this.kept[column] = column;
  }

  /** The distance of `words`, which become the order that `attempt` and `path` start from. */
  settle(words: number[]): number {
    return this.fill(words, 0, this.kept);
  }

  /** The distance of an order whose first `shared` words are those of the settled one. */
  attempt(words: number[], shared: number): number {
    return this.fill(words, shared, this.trial);
  }

  /** Among equally cheap steps it takes a match or substitution, then a deletion, as Tercom does. */
  path(words: number[]): EditPath {
    const { reference } = this;
    const places = new Int32Array(reference.length);
    const outputErrors = new Int32Array(words.length + 1);
    const referenceErrors = new Int32Array(reference.length + 1);
    for (let row = words.length, column = reference.length; row > 0 || column > 0;) {
      const cost = this.at(row, column);
      const wrong = Number(words[row - 1] !== reference[column - 1]);
      if (this.at(row - 1, column - 1) + wrong === cost) {
        outputErrors[row] = referenceErrors[column] = wrong;
        places[--column] = --row;
      } else if (this.at(row - 1, column) + 1 === cost) {
        outputErrors[row--] = 1;
      } else {
        referenceErrors[column] = 1;
        places[--column] = row - 1;
      }
    }
    for (const errors of [outputErrors, referenceErrors]) {
      for (let index = 1; index < errors.length; index++) errors[index] += errors[index - 1];
    }
    return { places, outputErrors, referenceErrors };
  }

  private at(row: number, column: number): number {
    const inside = row >= 0 && column >= this.low[row] && column < this.high[row];
    return inside ? this.kept[this.base[row] + column] : UNREACHED;
  }

  private fill(words: number[], shared: number, cells: Int32Array): number {
    const { reference, low, high, base } = this;
    let above = this.kept;
    for (let row = shared + 1; row <= words.length; row++, above = cells) {
      const word = words[row - 1];
      const [first, end, from, to] = [low[row], high[row], base[row - 1], base[row]];
      const aboveEnd = high[row - 1];
      let diagonal =
        first > low[row - 1] && first <= aboveEnd ? above[from + first - 1] : UNREACHED;
      let cost = UNREACHED;
      for (let column = first; column < end; column++) {
        const up = column < aboveEnd ? above[from + column] : UNREACHED;
        if (column === 0 || word !== reference[column - 1]) diagonal++;
        cells[to + column] = cost = Math.min(diagonal, up + 1, cost + 1);
        diagonal = up;
      }
    }
    return above[base[words.length] + reference.length];
  }
}
