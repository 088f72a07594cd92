import { shuffle, type Random } from '../../random';

const HIDDEN = 24;
const DECAY = 0.003;

export interface Example {
  features: number[];
  label: number;
  weight: number;
}

/**
 * A classifier with one hidden layer, trained by stochastic gradient descent. It is small enough
 * that plain loops beat starting a runtime.
 */
export class Network {
  /** [hidden, inputs + 1] and [classes, hidden + 1]: each row ends with its bias. */
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private readonly means: number[];
  private readonly scales: number[];
  private readonly input: Float64Array;
  private readonly hidden = new Float64Array(HIDDEN + 1).fill(1);
  private readonly output: Float64Array;

  constructor(
    private readonly examples: Example[],
    classes: number,
    private readonly random: Random,
  ) {
    const mean = (value: (features: number[]) => number): number =>
      examples.reduce((sum, { features }) => sum + value(features), 0) / examples.length;
    this.means = examples[0].features.map((_, at) => mean((features) => features[at]));
    this.scales = this.means.map(
      (centre, at) => 1 / Math.sqrt(0.02 + mean((features) => (features[at] - centre) ** 2)),
    );
    this.input = new Float64Array(this.means.length + 1).fill(1);
    this.output = new Float64Array(classes);
    this.first = Float64Array.from(
      { length: HIDDEN * this.input.length },
      () => random() * 0.4 - 0.2,
    );
    this.second = new Float64Array(classes * (HIDDEN + 1));
  }

  /** Each class's probability, in a buffer that the next call overwrites. */
  predict(features: number[]): Float64Array {
    const { input, hidden, output, first, second, means, scales } = this;
    for (let at = 0; at < features.length; at++) {
      input[at] = Math.max(-5, Math.min(5, (features[at] - means[at]) * scales[at]));
    }
    for (let unit = 0, weight = 0; unit < HIDDEN; unit++) {
      let sum = 0;
      for (let at = 0; at < input.length; at++) sum += first[weight++] * input[at];
      hidden[unit] = sum > 0 ? sum : 0;
    }
    let total = 0;
    for (let label = 0, weight = 0; label < output.length; label++) {
      let sum = 0;
      for (let unit = 0; unit <= HIDDEN; unit++) sum += second[weight++] * hidden[unit];
      total += output[label] = Math.exp(Math.max(-50, Math.min(50, sum)));
    }
    for (let label = 0; label < output.length; label++) output[label] /= total;
    return output;
  }

  /** One pass over the examples, with the weights they have now. */
  train(rate: number): void {
    const { input, hidden, first, second } = this;
    const decay = rate * DECAY;
    const blame = new Float64Array(HIDDEN + 1);
    for (const { features, label, weight } of shuffle([...this.examples], this.random)) {
      const output = this.predict(features);
      if (output[label] > 0.999) continue;
      blame.fill(0);
      for (let guess = 0, at = 0; guess < output.length; guess++) {
        const step = rate * weight * ((guess === label ? 1 : 0) - output[guess]);
        for (let unit = 0; unit <= HIDDEN; unit++, at++) {
          blame[unit] += step * second[at];
          second[at] += step * hidden[unit] - decay * second[at];
        }
      }
      for (let unit = 0; unit < HIDDEN; unit++) {
        if (hidden[unit] === 0) continue;
        for (let from = 0, at = unit * input.length; from < input.length; from++, at++) {
          first[at] += blame[unit] * input[from] - decay * first[at];
        }
      }
    }
  }
}
