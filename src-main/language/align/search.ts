import { Band } from './band';
import { findGuide, moved, slice } from './guide';
import type { Model } from './model';
import { gatherEvidence, Scorer } from './scoring';
import type { Point, Progress } from './types';
import type { Bitext } from './units';
import { WEIGHTS } from './weights';
import { Window, type Step, type Veto } from './window';

const MARGINS = [4, 12, 30];
/** Steps of the guide in one window, and how many of them the next window takes up again. */
const WINDOW = 120;
const OVERLAP = 12;
/** A gap is cut into steps of this many sentences if it is over ten times as long. */
const GAP_STEP = 100;
const SURE = 0.9;

/** Makes a gap one step, so that no window ends inside it, unless it is too long for a window. */
function evenSteps(path: Point[]): Point[] {
  const corners = path.filter(
    (point, at) => point.target !== path[at - 1]?.target || point.target !== path[at + 1]?.target,
  );
  const even = [corners[0]];
  for (const to of corners.slice(1)) {
    const from = even[even.length - 1];
    const step = moved(to, from, -1);
    const longer = Math.max(step.source, step.target);
    const parts = longer > 10 * GAP_STEP ? Math.ceil(longer / GAP_STEP) : 1;
    for (let part = 1; part <= parts; part++) {
      const along = (length: number): number => Math.round((length * part) / parts);
      even.push(moved(from, { source: along(step.source), target: along(step.target) }));
    }
  }
  return even;
}

/** Widens the band for as long as the links press against its edge. */
function alignWindow(text: Bitext, guide: Point[], model: Model, veto?: Veto): Step[] {
  let path = guide;
  let steps: Step[] = [];
  for (const margin of MARGINS) {
    const band = new Band(path, margin);
    const scorer = new Scorer(text, model, gatherEvidence(text, band, model), WEIGHTS);
    steps = new Window(band, scorer, veto).decode();
    if (!steps.some((step) => isMatch(step) && band.hemsIn(step.to))) break;
    path = [guide[0], ...steps.map((step) => step.to)];
  }
  return steps;
}

function isMatch({ from, to }: Step): boolean {
  return to.source > from.source && to.target > from.target;
}

/** How many of a window's links to keep: up to a sure one, well before its end. */
function settled(steps: Step[], limit: Point): number {
  const within = steps.filter(({ to }) => to.source <= limit.source && to.target <= limit.target);
  const sure = within.findLastIndex((step) => isMatch(step) && step.confidence >= SURE) + 1;
  return sure > within.length / 4 ? sure : Math.max(1, within.length);
}

export interface SearchOptions {
  /** Below 1, only this share of the windows is aligned, and the steps have gaps between them. */
  sample?: number;
  /** A guide already found for a whole text. It is of no use for a part of that text. */
  path?: Point[];
  onProgress?: Progress;
}

/** Aligns a text without blank lines, one window at a time, so that memory does not grow with it. */
export function search(
  text: Bitext,
  model: Model,
  veto: Veto | undefined,
  { sample = 1, path: known, onProgress }: SearchOptions,
): Step[] {
  const corner = { source: text.source.length, target: text.target.length };
  const end = known?.at(-1);
  const fits = known && end?.source === corner.source && end.target === corner.target;
  const guide = evenSteps(fits ? known : findGuide(text, model).path);
  const found: Step[] = [];
  let start = guide[0];
  let next = 1;
  while (start.source < corner.source || start.target < corner.target) {
    onProgress?.((start.source + start.target) / (corner.source + corner.target));
    const origin = start;
    while (guide[next].source < origin.source || guide[next].target < origin.target) next++;
    const isLast = next + WINDOW + OVERLAP >= guide.length;
    const points = guide.slice(next, isLast ? undefined : next + WINDOW);
    const path = [origin, ...points].map((point) => moved(point, origin, -1));
    const steps = alignWindow(
      slice(text, origin, points[points.length - 1]),
      path,
      model,
      veto &&
        ((row, column, ...size) => veto(origin.source + row, origin.target + column, ...size)),
    );
    const kept = isLast ? steps : steps.slice(0, settled(steps, path[path.length - OVERLAP]));
    for (const { from, to, confidence } of kept) {
      found.push({ from: moved(from, origin), to: moved(to, origin), confidence });
    }
    const passed = Math.min(guide.length - 1, next + Math.round(WINDOW / sample));
    start = sample < 1 && !isLast ? guide[passed] : found[found.length - 1].to;
  }
  return found;
}
