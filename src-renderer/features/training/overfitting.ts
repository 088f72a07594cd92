import type { TrainingPoint } from '#main/contract/training';

/** In nats a token, above the lowest dev loss. */
const LEAST_RISE = 0.05;
/** Dev loss often rises while translations still improve. This much chrF++ counts as that. */
const LEAST_GAIN = 0.5;
const SCORES_IN_A_ROW = 2;

/**
 * The point with the lowest dev loss, if the run has only memorised since: its latest dev losses
 * are higher and its dev scores no longer rise, though its training loss has fallen.
 */
export function overfittingSince(points: TrainingPoint[]): TrainingPoint | undefined {
  const scored = points.flatMap((point) =>
    point.dev ? { point, loss: Math.log(point.dev.perplexity), chrf: point.dev.chrf } : [],
  );
  const earlier = scored.slice(0, -SCORES_IN_A_ROW);
  const latest = scored.slice(-SCORES_IN_A_ROW);
  if (earlier.length === 0) return undefined;
  const lowest = earlier.reduce((best, each) => (each.loss < best.loss ? each : best));
  const highest = earlier.reduce((most, { chrf }) => Math.max(most, chrf), 0);
  const memorising = latest.every(
    ({ point, loss, chrf }) =>
      loss > lowest.loss + LEAST_RISE &&
      chrf < highest + LEAST_GAIN &&
      point.loss < lowest.point.loss,
  );
  return memorising ? lowest.point : undefined;
}
