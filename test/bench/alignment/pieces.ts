import { isMatched, type Pairing } from '#main/language/align/index';

/** Cuts an aligned text into shorter ones, from which there is less to learn. */
export function pieces<Source, Target>(
  { source, target, gold }: { source: Source[]; target: Target[]; gold: Pairing[] },
  count: number,
) {
  const matched = gold.filter(isMatched);
  const cuts = Array.from({ length: count }, (_, piece) => {
    const link = matched[Math.floor((piece * matched.length) / count)];
    return piece === 0 ? [0, 0] : [link.source[0], link.target[0]];
  });
  return cuts.map(([row, column], piece) => {
    const [endRow, endColumn] = cuts[piece + 1] ?? [source.length, target.length];
    const isInside = (link: Pairing) =>
      link.source.every((at) => at >= row && at < endRow) &&
      link.target.every((at) => at >= column && at < endColumn);
    return {
      source: source.slice(row, endRow),
      target: target.slice(column, endColumn),
      gold: gold.filter(isInside).map((link) => ({
        source: link.source.map((at) => at - row),
        target: link.target.map((at) => at - column),
      })),
    };
  });
}
