/** Fits the aligner's weights as a conditional random field (Lafferty et al. 2001). */
import { Band } from '#main/language/align/band';
import { Aligner, linkKey, type Documents, type Pairing } from '#main/language/align/index';
import { Lattice } from '#main/language/align/lattice';
import { gatherEvidence, Scorer, type Weights } from '#main/language/align/scoring';
import { WEIGHTS, type Feature } from '#main/language/align/weights';
import { STATES, Window } from '#main/language/align/window';

export const FEATURES = Object.keys(WEIGHTS) as Feature[];
/** For each of its sentences. A wrong link is unlikely rather than impossible, since some gold links cross or skip. */
const WRONG = -3;

export interface Example {
  lattice: Lattice;
  /** By arc, then feature: the slope of the arc's score at today's weights. */
  slopes: Float32Array;
  penalties: Float32Array;
  importance: number;
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);

/** The lattice that the aligner's last pass sees, without its hopeless arcs. */
export function toExample(documents: Documents & { gold: Pairing[] }, importance: number): Example {
  const aligner = new Aligner(documents);
  const path = [{ source: 0, target: 0 }];
  for (const link of aligner.align().links) {
    const { source, target } = path[path.length - 1];
    path.push({ source: source + link.source.length, target: target + link.target.length });
  }
  const { text, model } = aligner;
  const band = new Band(path, 4);
  const evidence = gatherEvidence(text, band, model);
  const window = new Window(band, new Scorer(text, model, evidence, WEIGHTS));
  const full = window.lattice;
  const gold = new Set(documents.gold.map(linkKey));
  const scores = Array.from(full.scores.subarray(0, full.arcs));
  const penalties = scores.map((_, arc) => {
    const [from, to] = window.ends(arc);
    const link = { source: range(from.source, to.source), target: range(from.target, to.target) };
    return gold.has(linkKey(link)) ? 0 : WRONG * (link.source.length + link.target.length);
  });
  const free = full.posteriors(scores.map((score) => score * 0.8)).ofArcs;
  const held = full.posteriors(scores.map((score, arc) => score + penalties[arc])).ofArcs;
  const arcs = [...scores.keys()].filter((arc) => free[arc] + held[arc] > 1e-6);

  const lattice = new Lattice(full.nodes, full.end, arcs.length);
  for (const arc of arcs) lattice.add(full.from[arc], full.to[arc], full.scores[arc]);
  const slopes = new Float32Array(arcs.length * FEATURES.length);
  FEATURES.forEach((feature, index) => {
    const scorer = new Scorer(text, model, evidence, {
      ...WEIGHTS,
      [feature]: WEIGHTS[feature] + 0.01,
    });
    arcs.forEach((arc, at) => {
      const [{ source: row, target: column }, to] = window.ends(arc);
      const link = [row, column, to.source - row, to.target - column] as const;
      const [side, sentence] =
        link[2] > 0 ? (['source', row] as const) : (['target', column] as const);
      const [wasInRun, isInRun] = [full.from[arc] % STATES > 0, full.to[arc] % STATES > 0];
      let score = scorer.inRun(side, sentence) + (wasInRun ? 0 : scorer.weights.runStart);
      if (link[2] * link[3] > 0) score = scorer.form(...link) + scorer.content(...link);
      else if (!wasInRun && !isInRun) score = scorer.lone(side, sentence);
      slopes[at * FEATURES.length + index] = (score - full.scores[arc]) / 0.01;
    });
  });
  return {
    lattice,
    slopes,
    penalties: Float32Array.from(arcs, (arc) => penalties[arc]),
    importance,
  };
}

/** Minus the log probability of the gold links. Adds its gradient to `gradient`. */
function loss(
  { lattice, slopes, penalties, importance }: Example,
  changes: number[],
  gradient: number[],
) {
  const size = changes.length;
  const scores = Float64Array.from(lattice.scores);
  for (let arc = 0; arc < scores.length; arc++) {
    for (let at = 0; at < size; at++) scores[arc] += slopes[arc * size + at] * changes[at];
  }
  const free = lattice.posteriors(scores);
  const held = lattice.posteriors(scores.map((score, arc) => score + penalties[arc]));
  for (let arc = 0; arc < scores.length; arc++) {
    const excess = importance * (free.ofArcs[arc] - held.ofArcs[arc]);
    if (Math.abs(excess) < 1e-6) continue;
    for (let at = 0; at < size; at++) gradient[at] += excess * slopes[arc * size + at];
  }
  return free.total - held.total;
}

/** Rprop, with a Gaussian prior of variance 1 around `prior`. */
export function fit(examples: Example[], prior: Partial<Weights>, rounds: number) {
  const changes = FEATURES.map(() => 0);
  const steps = FEATURES.map(() => 0.05);
  let before = FEATURES.map(() => 0);
  let losses: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const gradient = FEATURES.map((name, at) => WEIGHTS[name] + changes[at] - (prior[name] ?? 0));
    losses = examples.map((example) => loss(example, changes, gradient));
    gradient.forEach((slope, at) => {
      const turned = slope * before[at] < 0;
      steps[at] = Math.min(0.3, steps[at] * (turned ? 0.5 : 1.2));
      if (turned) gradient[at] = 0;
      else changes[at] -= Math.sign(slope) * steps[at];
    });
    before = gradient;
  }
  const weights = FEATURES.map((name, at) => [
    name,
    Number((WEIGHTS[name] + changes[at]).toFixed(2)),
  ]);
  return { weights: Object.fromEntries(weights) as Weights, losses };
}
