import { floats, type Weights } from '#main/contract/tensor';

/** The average leans on about the latest `1 / RECENCY` of the run, however long that is. */
const RECENCY = 10;

/** Polynomial-decay averaging of weights (Shamir and Zhang 2013). */
export class WeightAverage {
  private readonly mean: Weights = {};
  private count = 0;

  add(weights: Weights): void {
    const share = RECENCY / (RECENCY + this.count++);
    for (const [name, { dims, data }] of Object.entries(weights)) {
      const mean = (this.mean[name] ??= floats(dims)).data;
      for (let index = 0; index < data.length; index++)
        mean[index] += share * (data[index] - mean[index]);
    }
  }

  get weights(): Weights {
    return structuredClone(this.mean);
  }
}
