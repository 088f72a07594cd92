/**
 * Whether a pair is a translation. A classifier learns to tell the corpus's pairs from damaged
 * copies of them, as Bicleaner does (Sánchez-Cartagena et al. 2018), but with no clean corpus: it
 * estimates how much of each damage the corpus already holds, and sets that share aside
 * (Garg et al. 2021).
 */
import { seededRandom } from '../../random';
import { clamp } from '../../statistics';
import { COUNTABLE_KINDS, kindsOfDamage, type SentencePair } from './damage';
import type { Describer, Sentence } from './features';
import { Network, type Example } from './network';

const EPOCHS = 12;
/** Each kind of damage has this many examples, and a small corpus is damaged more than once. */
const EXAMPLES = 2500;
const MAX_REUSE = 3;
/** Even a corpus that shows no sign of some damage is taken to hold this share of it. */
const RAREST = 0.004;
/** In nats: a pair with better odds than these always counts as an example of a sound one. */
const DOUBTFUL = 3;
/**
 * How many times the estimated share is set aside after every second epoch. Bad pairs that stay
 * among the sound ones are learned as sound, and then never found, so it starts high.
 */
const GENEROSITY = [2.4, 1.9, 1.3, 1, 0.85];
/** Where sound and damaged pairs lie well apart, setting more aside loses nothing. */
const CLEAR_BONUS = 0.3;
/** The parts of each damage, from its worst, that a corpus is compared with. */
const WORST_SHARES = [0.3, 0.7];
const MOST_DAMAGED = 0.8;

export interface Judgement {
  /** The log odds that the pair is sound, given how much damage the corpus holds. */
  sound: number;
  /** The log of how much likelier a translation is to look like this than a mismatch. */
  related: number;
}

export class Adequacy {
  private readonly network: Network;
  /** By class, the real pairs first: the share of the corpus, and the weight in training. */
  private shares: number[];
  private readonly weights: number[];

  /** `pairs` are distinct and in random order. */
  constructor(
    pairs: SentencePair[],
    private readonly describer: Describer,
  ) {
    const random = seededRandom(1);
    const damages = kindsOfDamage(pairs, random);
    const count = Math.min(EXAMPLES, MAX_REUSE * pairs.length);
    const toExamples = (some: (SentencePair | undefined)[], label: number): Example[] =>
      some.flatMap((pair) =>
        pair ? { features: describer.describe(...pair), label, weight: 1 } : [],
      );
    const real = toExamples(pairs, 0);
    const damaged = damages.map((damage, kind) =>
      toExamples(
        Array.from({ length: count }, (_, index) => damage(index % pairs.length)),
        kind + 1,
      ),
    );
    // A damage that few pairs lend themselves to cannot be learned.
    for (const examples of damaged) if (examples.length < 0.1 * count) examples.length = 0;
    const repeats = Math.ceil((2 * count) / real.length);
    const classes = [Array.from({ length: repeats }, () => real).flat(), ...damaged];
    this.weights = classes.map((examples) => examples.length || Infinity);
    this.shares = classes.map((_, label) => (label === 0 ? 1 : RAREST));
    this.network = new Network(classes.flat(), classes.length, random);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      this.network.train(0.02 * (1 - epoch / EPOCHS) ** 2);
      if (epoch % 2 === 0) continue;
      this.estimateShares(real, damaged);
      if (epoch === EPOCHS - 1) break;
      const generosity = GENEROSITY[epoch >> 1] + this.clearness(real, damaged[0]) * CLEAR_BONUS;
      this.weights[0] = repeats * this.setAsideDamaged(real, generosity);
    }
  }

  judge(source: Sentence, target: Sentence): Judgement {
    return this.weigh(this.describer.describe(source, target));
  }

  private weigh(features: number[]): Judgement {
    const { shares, weights } = this;
    const output = this.network.predict(features);
    const real = output[0] / weights[0];
    let damage = 0;
    for (let label = 1; label < output.length; label++) {
      damage += (shares[label] * output[label]) / weights[label];
    }
    return {
      sound: Math.log((shares[0] * real) / damage),
      related: Math.log((real * weights[1]) / output[1]),
    };
  }

  /** 1 if no mismatch looks better than the low end of the sound pairs; 0 if one in 200 does. */
  private clearness(real: Example[], mismatches: Example[]): number {
    const odds = Float64Array.from(real, ({ features }) => this.weigh(features).sound).sort();
    const low = odds[Math.floor(odds.length * (1 - 0.95 * this.shares[0]))];
    const passing = mismatches.filter(({ features }) => this.weigh(features).sound > low);
    return Math.max(0, 1 - passing.length / mismatches.length / 0.005);
  }

  /** Takes the weight off the worst real pairs, overall and by each damage. Returns what is left. */
  private setAsideDamaged(real: Example[], generosity: number): number {
    const odds = real.map(({ features }) => this.weigh(features).sound);
    const outputs = real.map(({ features }) => this.network.predict(features).slice());
    for (const example of real) example.weight = 1;
    this.shares.slice(0, 1 + COUNTABLE_KINDS).forEach((share, label) => {
      const estimate = label === 0 ? 1 - share : share;
      const looks = label === 0 ? odds : outputs.map((output) => -output[label]);
      const aside = clamp(generosity * estimate, 0, MOST_DAMAGED);
      const limit = Float64Array.from(looks).sort()[Math.floor(aside * real.length)];
      real.forEach((example, at) => {
        if (looks[at] < limit && odds[at] < DOUBTFUL) example.weight = 0;
      });
    });
    return real.reduce((sum, { weight }) => sum + weight, 0);
  }

  /**
   * If a tenth of the corpus looks worse than the worst half of some damage, at most a fifth of
   * the corpus has that damage. The tightest such bound is the estimate.
   */
  private estimateShares(real: Example[], damaged: Example[][]): void {
    const outputs = real.map(({ features }) => this.network.predict(features).slice());
    const shares = damaged.map((examples, kind) => {
      if (examples.length === 0 || kind >= COUNTABLE_KINDS) return 0;
      const looks = Float64Array.from(
        examples.slice(0, 1000),
        ({ features }) => -this.network.predict(features)[kind + 1],
      ).sort();
      const bounds = WORST_SHARES.map((worst) => {
        const limit = -looks[Math.floor(worst * looks.length)];
        const beyond = outputs.filter((output) => output[kind + 1] > limit).length;
        return (beyond + Math.sqrt(beyond) + 1) / real.length / worst;
      });
      return Math.min(...bounds);
    });
    const total = shares.reduce((sum, share) => sum + share, 0);
    const scale = Math.min(1, MOST_DAMAGED / total);
    this.shares = [1 - total * scale, ...shares.map((share) => Math.max(RAREST, share * scale))];
  }
}
