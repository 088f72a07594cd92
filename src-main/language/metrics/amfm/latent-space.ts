import { seededRandom } from '../../random';

const DIMENSIONS = 250;
const POWER_STEPS = 2;
/** Keeps the factorisation going when the text spans fewer dimensions than are asked for. */
const RIDGE = 1e-10;

type Weights = Map<string, number>;

function addScaled(to: Float64Array, from: Float64Array, at: number, weight: number): void {
  for (let index = 0; index < to.length; index++) to[index] += weight * from[at + index];
}

function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += a[index] * b[index];
  return sum;
}

/** The rows of L, where L·Lᵀ is the Gram matrix of the columns of `basis`. */
function factorGram(basis: Float64Array, width: number): Float64Array[] {
  const rows = Array.from({ length: width }, (_, row) => new Float64Array(row + 1));
  for (let at = 0; at < basis.length; at += width) {
    for (let row = 0; row < width; row++) addScaled(rows[row], basis, at, basis[at + row]);
  }
  rows.forEach((row, last) => {
    row[last] *= 1 + RIDGE;
    for (let column = 0; column <= last; column++) {
      const rest = row[column] - dot(row, rows[column], column);
      row[column] = column < last ? rest / rows[column][column] : Math.sqrt(rest);
    }
  });
  return rows;
}

/**
 * Latent semantic indexing: the leading directions of the tf-idf vectors of some sentences. A
 * cosine depends only on the space that they span, so randomised subspace iteration (Halko et al.
 * 2011) finds that space and no singular vector is ever computed.
 */
export class LatentSpace {
  readonly width: number;
  private readonly sentences: number;
  private readonly frequencies = new Map<string, number>();
  /** Where each term's row of `basis` starts. */
  private readonly rows = new Map<string, number>();
  /** [terms, width]. Its columns span the space, and `factor` makes them orthonormal. */
  private readonly basis: Float64Array;
  private readonly factor: Float64Array[];

  constructor(sentences: string[][]) {
    const { frequencies, rows } = this;
    this.sentences = sentences.length;
    for (const terms of sentences) {
      for (const term of new Set(terms)) frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
    }
    // A term of one sentence says nothing about which terms go together.
    const known = [...frequencies].filter(([, count]) => count > 1);
    const width = Math.min(DIMENSIONS, Math.ceil(Math.min(known.length, sentences.length) / 2));
    this.width = width;
    for (const [term] of known) rows.set(term, rows.size * width);

    const vectors = sentences.map((terms) => this.split(this.weigh(terms)).known);
    const random = seededRandom(1);
    let basis = new Float64Array(rows.size * width).map(() => random() - 0.5);
    const image = new Float64Array(width);
    for (let step = 0; step < POWER_STEPS; step++) {
      const next = new Float64Array(basis.length);
      for (const vector of vectors) {
        image.fill(0);
        for (const [at, weight] of vector) addScaled(image, basis, at, weight);
        for (const [at, weight] of vector) {
          for (let index = 0; index < width; index++) next[at + index] += weight * image[index];
        }
      }
      basis = next;
    }
    this.basis = basis;
    this.factor = factorGram(basis, width);
  }

  /** The cosine of two sentences. Each term that the space lacks has an axis of its own. */
  similarity(first: string[], second: string[]): number {
    const [a, b] = [first, second].map((terms) => this.project(terms));
    // The share of a known term's squared length that the space keeps, on average.
    const kept = (this.width + 1) / (this.rows.size + 1);
    const product = (x: typeof a, y: typeof a): number => {
      let sum = dot(x.point, y.point);
      for (const [term, weight] of x.unknown) sum += kept * weight * (y.unknown.get(term) ?? 0);
      return sum;
    };
    return product(a, b) / Math.sqrt(product(a, a) * product(b, b)) || 0;
  }

  /** Tf-idf weights, with a length of 1. */
  private weigh(terms: string[]): Weights {
    const weights: Weights = new Map();
    for (const term of terms) {
      const rarity = Math.log(1 + this.sentences / (this.frequencies.get(term) ?? 1));
      weights.set(term, (weights.get(term) ?? 0) + rarity);
    }
    const length = Math.hypot(...weights.values());
    for (const [term, weight] of weights) weights.set(term, weight / length);
    return weights;
  }

  private split(weights: Weights): { known: [at: number, weight: number][]; unknown: Weights } {
    const known: [number, number][] = [];
    const unknown: Weights = new Map();
    for (const [term, weight] of weights) {
      const at = this.rows.get(term);
      if (at === undefined) unknown.set(term, weight);
      else known.push([at, weight]);
    }
    return { known, unknown };
  }

  private project(terms: string[]): { point: Float64Array; unknown: Weights } {
    const { known, unknown } = this.split(this.weigh(terms));
    const point = new Float64Array(this.width);
    for (const [at, weight] of known) addScaled(point, this.basis, at, weight);
    this.factor.forEach((row, last) => {
      point[last] = (point[last] - dot(row, point, last)) / row[last];
    });
    return { point, unknown };
  }
}
