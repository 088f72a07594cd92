import type { Model } from './model';
import { Sweep } from './sweep';
import type { Point } from './types';
import type { Bitext } from './units';

/** A rectangle is searched whole if one side is this short; a larger one is cut at landmarks. */
const MAX_SWEPT = 1200;
const STRIPS = 12;
const STRIP_ROWS = 40;
/** Repeated text gives a strip several homes. */
const HOMES = 6;
/** By how much a strip's score must pass the log of the number of places tried. */
const CERTAINTY = 2;
/** The most that a chain of landmarks pays for leaving the diagonal between two of them. */
const DETOUR = 8;

/** A rough path from corner to corner. A better model of the same text gets a higher score. */
export interface Guide {
  path: Point[];
  score: number;
}

interface Landmark extends Point {
  score: number;
}

export function slice(text: Bitext, from: Point, to: Point): Bitext {
  return {
    source: text.source.slice(from.source, to.source),
    target: text.target.slice(from.target, to.target),
  };
}

export function moved(point: Point, by: Point, sign: 1 | -1 = 1): Point {
  return { source: point.source + sign * by.source, target: point.target + sign * by.target };
}

/** The best places in the whole target for one strip of the source, marked at the strip's middle. */
function findHomes(text: Bitext, sweep: Sweep, row: number): Landmark[] {
  const strip = text.source.slice(row, row + STRIP_ROWS);
  const { scores, trace } = sweep.run(strip, STRIP_ROWS / 2, true);
  const diagonal = (row * text.target.length) / text.source.length;
  const merit = (end: number): number => scores[end] - Math.abs(end - diagonal) / scores.length;
  const least = Math.log(scores.length) + CERTAINTY;
  const peaks: number[] = [];
  for (let end = 0; end < scores.length; end++) {
    if (scores[end] < least || scores[end] < scores[end - 1] || scores[end] < scores[end + 1])
      continue;
    peaks.push(end);
  }
  return peaks
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, HOMES)
    .map((end) => {
      const [middle] = trace(end);
      return { source: row + middle.source, target: middle.target, score: scores[end] - least + 1 };
    });
}

/** The chain of landmarks that runs forward on both sides with the best score. */
function chain(landmarks: Landmark[], corner: Point): Point[] {
  const nodes = [{ source: 0, target: 0, score: 0 }, ...landmarks, { ...corner, score: 0 }];
  const totals = [0];
  const before = [0];
  for (let at = 1; at < nodes.length; at++) {
    totals[at] = -Infinity;
    for (let other = 0; other < at; other++) {
      const step = moved(nodes[at], nodes[other], -1);
      if (step.source < STRIP_ROWS / 4 || step.target < 0) continue;
      const skew = Math.abs(step.target - step.source) / (step.target + step.source);
      const total = totals[other] + nodes[at].score - DETOUR * skew;
      if (total > totals[at]) [totals[at], before[at]] = [total, other];
    }
  }
  const points: Point[] = [];
  for (let at = before[nodes.length - 1]; at > 0; at = before[at]) points.unshift(nodes[at]);
  return points;
}

/**
 * A strip whose translation is missing may find a home where the text repeats itself. Leaving out
 * a true landmark costs only time, so those that the path must go out of its way for are left out.
 */
function withoutDetours(landmarks: Point[], corner: Point): Point[] {
  const offsets = [0, ...[...landmarks, corner].map(({ source, target }) => target - source)];
  const kept = landmarks.filter((_, at) => {
    const [before, own, after] = offsets.slice(at, at + 3);
    return own > Math.min(before, after) - STRIP_ROWS && own < Math.max(before, after) + STRIP_ROWS;
  });
  return kept.length > 0 ? kept : landmarks;
}

/** Points that a long text's path surely passes; failing any, points on the diagonal. */
function findLandmarks(text: Bitext, model: Model, corner: Point): Point[] {
  const sweep = new Sweep(text.target, model);
  const strips = Math.min(STRIPS, Math.ceil(corner.source / 250));
  const homes = Array.from({ length: strips }, (_, strip) =>
    findHomes(text, sweep, Math.floor(((strip + 0.5) * (corner.source - STRIP_ROWS)) / strips)),
  );
  const landmarks = withoutDetours(chain(homes.flat(), corner), corner);
  if (landmarks.length > 0) return landmarks;
  const pieces = Math.ceil(Math.min(corner.source, corner.target) / MAX_SWEPT);
  return Array.from({ length: pieces - 1 }, (_, piece) => ({
    source: Math.floor(((piece + 1) * corner.source) / pieces),
    target: Math.floor(((piece + 1) * corner.target) / pieces),
  }));
}

/** Nothing ties the path to the diagonal, so it finds its way again after a gap of any length. */
export function findGuide(text: Bitext, model: Model): Guide {
  const origin = { source: 0, target: 0 };
  const corner = { source: text.source.length, target: text.target.length };
  const shorter = Math.min(corner.source, corner.target);
  if (shorter === 0) return { path: [origin, corner], score: 0 };
  if (shorter <= MAX_SWEPT) {
    // Checkpoints take 12 bytes a column, so a very large rectangle has fewer.
    const every = Math.max(2, Math.ceil((corner.source * corner.target) / 2_000_000));
    const { scores, trace } = new Sweep(text.target, model).run(text.source, every, false);
    return { path: [origin, ...trace(corner.target), corner], score: scores[corner.target] };
  }
  const cuts = [origin, ...findLandmarks(text, model, corner), corner];
  const guide: Guide = { path: [origin], score: 0 };
  for (let cut = 1; cut < cuts.length; cut++) {
    const { path, score } = findGuide(slice(text, cuts[cut - 1], cuts[cut]), model);
    for (const point of path.slice(1)) guide.path.push(moved(point, cuts[cut - 1]));
    guide.score += score;
  }
  return guide;
}
