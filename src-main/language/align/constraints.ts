import { YantaError } from '#main/contract/errors';
import type { Model } from './model';
import { search, type SearchOptions } from './search';
import type { Constraints, Link, Pairing, Point, Progress, Side } from './types';
import type { Bitext } from './units';
import type { Veto } from './window';

export const SIDES = ['source', 'target'] as const;

export function isMatched({ source, target }: Pairing): boolean {
  return source.length > 0 && target.length > 0;
}

/** Equal for links of the same sentences. */
export function linkKey({ source, target }: Pairing): string {
  return `${source.join()}:${target.join()}`;
}

export function startOf({ source, target }: Pairing): Point {
  return { source: source[0], target: target[0] };
}

export function endOf({ source, target }: Pairing): Point {
  return { source: source[0] + source.length, target: target[0] + target.length };
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

function refuse(anchor: Pairing, problem: string): never {
  const numbers = (side: Side): string =>
    anchor[side].map((index) => index + 1).join(', ') || 'none';
  throw new YantaError(
    'INVALID_INPUT',
    `The confirmed link between source sentences ${numbers('source')} and target sentences ${numbers('target')} ${problem}. Undo or change it.`,
  );
}

/** Aligns part of a text as the user has decided. */
export class Stretch {
  private readonly anchors: Pairing[] = [];
  /** Sentences confirmed to be unmatched. */
  private readonly alone = { source: new Set<number>(), target: new Set<number>() };
  private readonly rejected: Set<string>;
  /** The first sentences of the rejected links. */
  private readonly suspects = { source: new Set<number>(), target: new Set<number>() };

  constructor(
    private readonly text: Bitext,
    private readonly from: Point,
    private readonly to: Point,
    { anchors = [], rejected = [] }: Constraints,
  ) {
    const isOutside = (link: Pairing): boolean =>
      SIDES.every((side) =>
        link[side].every((at) => at in text[side] && (at < from[side] || at >= to[side])),
      );
    for (const anchor of anchors.filter((link) => !isOutside(link))) {
      if (SIDES.some((side) => anchor[side].some((at) => !(at in text[side])))) {
        refuse(anchor, 'names a sentence that does not exist');
      }
      if (isMatched(anchor)) this.anchors.push(anchor);
      else for (const side of SIDES) anchor[side].forEach((at) => this.alone[side].add(at));
    }
    this.anchors.sort((a, b) => a.source[0] - b.source[0]);
    this.checkOrder();
    const near = rejected.filter((link) => !isOutside(link));
    this.rejected = new Set(near.map(linkKey));
    for (const link of near) for (const side of SIDES) this.suspects[side].add(link[side][0]);
  }

  /** Sentences that a sample passes over are given as unmatched. */
  align(model: Model, { onProgress, ...options }: SearchOptions = {}): Link[] {
    const links: Link[] = [];
    const total = this.to.source + this.to.target;
    const fill = (from: Point, to: Point): void => {
      const [before, after] = [from.source + from.target, to.source + to.target];
      const report: Progress = (share) => onProgress?.((before + share * (after - before)) / total);
      this.alignBetween(from, to, model, links, { ...options, onProgress: report });
    };
    let reached = this.from;
    for (const anchor of this.anchors) {
      fill(reached, startOf(anchor));
      links.push({ source: [...anchor.source], target: [...anchor.target], confidence: 1 });
      reached = endOf(anchor);
    }
    fill(reached, this.to);
    return links;
  }

  private checkOrder(): void {
    let reached = this.from;
    for (const anchor of this.anchors) {
      for (const side of SIDES) {
        const indices = anchor[side];
        if (indices.some((index, at) => index !== indices[0] + at))
          refuse(anchor, 'skips a sentence');
        const isShared = indices.some((index) => this.alone[side].has(index));
        if (isShared || indices[0] < reached[side] || endOf(anchor)[side] > this.to[side]) {
          refuse(anchor, 'crosses or overlaps another');
        }
      }
      reached = endOf(anchor);
    }
  }

  /** The search sees neither blank lines nor sentences confirmed to be unmatched. */
  private alignBetween(
    from: Point,
    to: Point,
    model: Model,
    links: Link[],
    options: SearchOptions,
  ): void {
    const { text, alone } = this;
    const open = (side: Side): number[] =>
      range(from[side], to[side]).filter((at) => text[side][at].length > 0 && !alone[side].has(at));
    const indices = { source: open('source'), target: open('target') };
    const sentences = (side: Side, start: number, count: number): number[] =>
      count === 0 ? [] : range(indices[side][start], indices[side][start + count - 1] + 1);
    const joinsAcrossAlone = (side: Side, start: number, count: number): boolean =>
      count > 1 &&
      indices[side][start + count - 1] - indices[side][start] >= count &&
      sentences(side, start, count).some((at) => alone[side].has(at));
    const veto: Veto = (row, column, rows, columns) => {
      if (joinsAcrossAlone('source', row, rows) || joinsAcrossAlone('target', column, columns)) {
        return true;
      }
      if (rows > 0 && !this.suspects.source.has(indices.source[row])) return false;
      if (columns > 0 && !this.suspects.target.has(indices.target[column])) return false;
      const source = sentences('source', row, rows);
      return this.rejected.has(linkKey({ source, target: sentences('target', column, columns) }));
    };

    const reached = { ...from };
    const passOver = (side: Side, end: number): void => {
      for (; reached[side] < end; reached[side]++) {
        links.push({ source: [], target: [], [side]: [reached[side]], confidence: 1 });
      }
    };
    const units = {
      source: indices.source.map((at) => text.source[at]),
      target: indices.target.map((at) => text.target[at]),
    };
    const hasVetoes = this.rejected.size + alone.source.size + alone.target.size > 0;
    for (const step of search(units, model, hasVetoes ? veto : undefined, options)) {
      const link: Link = { source: [], target: [], confidence: step.confidence };
      for (const side of SIDES) {
        link[side] = sentences(side, step.from[side], step.to[side] - step.from[side]);
        if (link[side].length === 0) continue;
        passOver(side, link[side][0]);
        reached[side] += link[side].length;
      }
      links.push(link);
    }
    for (const side of SIDES) passOver(side, to[side]);
  }
}
