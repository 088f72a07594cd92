/** Evidence from a multilingual encoder's vectors, as in Vecalign (Thompson and Koehn 2019). */
import type { Band } from './band';
import { MAX_SENTENCES } from './shapes';
import { median, shrink, spread } from '../statistics';
import type { Side } from './types';
import type { Bitext, Unit } from './units';

/** The cosine of a true link, until the documents show what it is for this encoder and language. */
const USUAL_COSINE = 0.6;
const LEAST_COSINE = 0.3;
/** Characters in both sides of a link. */
const USUAL_LENGTH = 200;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function scaled(vector: Float32Array, length: number): Float32Array {
  const scale = length / (Math.sqrt(dot(vector, vector)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  return vector;
}

function sum(vectors: Float32Array[], width: number): Float32Array {
  const total = new Float32Array(width);
  for (const vector of vectors) for (let at = 0; at < width; at++) total[at] += vector[at];
  return total;
}

/** The vectors of two documents, less what each document's sentences have in common. */
export class Space {
  usualCosine = USUAL_COSINE;
  private readonly centres: Record<Side, Float32Array>;

  private constructor(
    text: Bitext,
    private readonly width: number,
  ) {
    const centre = (units: Unit[]): Float32Array => {
      const vectors = spread(units, 1000).map((unit) => this.direction(unit));
      // The mean of a few sentences is mostly those sentences, so it counts for less.
      return sum(vectors, width).map((total) => total / (vectors.length + 10));
    };
    this.centres = { source: centre(text.source), target: centre(text.target) };
  }

  /** Nothing, unless both sides have vectors. */
  static find(text: Bitext): Space | undefined {
    const [source, target] = [text.source, text.target].map(
      (units) => units.find((unit) => unit.vector)?.vector?.length,
    );
    return source && source === target ? new Space(text, source) : undefined;
  }

  /** Longer for a longer sentence, so that a sum stands for the sentences joined. */
  vector(side: Side, unit: Unit): Float32Array {
    const vector = this.direction(unit);
    if (!unit.vector) return vector;
    const centre = this.centres[side];
    for (let at = 0; at < vector.length; at++) vector[at] -= centre[at];
    return scaled(vector, unit.length);
  }

  learn(links: Bitext[]): void {
    const cosines = spread(links, 500).map((link) => {
      const joined = (side: Side): Float32Array => {
        const vectors = link[side].map((unit) => this.vector(side, unit));
        return scaled(sum(vectors, this.width), 1);
      };
      return dot(joined('source'), joined('target'));
    });
    const found = shrink(median(cosines), cosines.length, USUAL_COSINE, 5);
    this.usualCosine = Math.max(LEAST_COSINE, found);
  }

  private direction({ vector }: Unit): Float32Array {
    const direction = new Float32Array(this.width);
    if (vector?.length === this.width) direction.set(vector);
    return scaled(direction, 1);
  }
}

/** The lengths of the sums of consecutive vectors, at `MAX_SENTENCES * start + count - 1`. */
function runNorms(vectors: Float32Array[]): Float32Array {
  const squares = new Float32Array(MAX_SENTENCES * vectors.length);
  for (let start = vectors.length - 1; start >= 0; start--) {
    let added = 0;
    for (let more = 0; more < MAX_SENTENCES && start + more < vectors.length; more++) {
      added += (more > 0 ? 2 : 1) * dot(vectors[start], vectors[start + more]);
      const rest = more > 0 ? squares[MAX_SENTENCES * (start + 1) + more - 1] : 0;
      squares[MAX_SENTENCES * start + more] = added + rest;
    }
  }
  return squares.map(Math.sqrt);
}

function lengthsBefore(units: Unit[]): number[] {
  let total = 0;
  return [0, ...units.map((unit) => (total += unit.length))];
}

/** How alike in meaning the two sides of any link in a band are. */
export class Meanings {
  private readonly norms: Record<Side, Float32Array>;
  private readonly lengthsBefore: Record<Side, number[]>;
  /** Of the two sentences after each point. */
  private readonly dots: Float32Array;

  constructor(
    text: Bitext,
    private readonly band: Band,
    private readonly space: Space,
  ) {
    const source = text.source.map((unit) => space.vector('source', unit));
    const target = text.target.map((unit) => space.vector('target', unit));
    this.norms = { source: runNorms(source), target: runNorms(target) };
    this.lengthsBefore = { source: lengthsBefore(text.source), target: lengthsBefore(text.target) };
    this.dots = Float32Array.from(band.rows, (row, point) => {
      const column = band.columns[point];
      return row < source.length && column < target.length ? dot(source[row], target[column]) : 0;
    });
  }

  /** Positive for a true link. It grows with length, so joining two good links gains nothing. */
  evidence(row: number, column: number, rows: number, columns: number): number {
    const { band, dots, norms } = this;
    let total = 0;
    for (let sentence = row; sentence < row + rows; sentence++) {
      const first = band.index(sentence, column);
      for (let at = first; at < first + columns; at++) total += dots[at];
    }
    const source = norms.source[MAX_SENTENCES * row + rows - 1];
    const target = norms.target[MAX_SENTENCES * column + columns - 1];
    const likeness = total / (source * target * this.space.usualCosine || 1);
    const { source: before, target: ahead } = this.lengthsBefore;
    const length = before[row + rows] - before[row] + ahead[column + columns] - ahead[column];
    return ((likeness - 0.5) * length) / USUAL_LENGTH;
  }
}
