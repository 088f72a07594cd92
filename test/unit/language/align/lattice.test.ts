import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Lattice } from '#main/language/align/lattice';

it('posteriors and the best path agree with listing every path', () => {
  const arcs = [0, 1, 2, 3].flatMap((from) =>
    [1, 2, 3, 4].filter((to) => to > from).map((to) => [from, to]),
  );
  const pathsFrom = (node: number): number[][] =>
    node === 4
      ? [[]]
      : arcs.flatMap(([from, to], arc) =>
          from === node ? pathsFrom(to).map((rest) => [arc, ...rest]) : [],
        );
  const size = { minLength: arcs.length, maxLength: arcs.length };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -6, max: 6 }), size), (scores) => {
      const lattice = new Lattice(5, 4, arcs.length);
      arcs.forEach(([from, to], arc) => lattice.add(from, to, scores[arc]));
      const score = (path: number[]) => path.reduce((sum, arc) => sum + scores[arc], 0);
      const mass = (paths: number[][]) =>
        paths.reduce((sum, path) => sum + Math.exp(score(path)), 0);
      const paths = pathsFrom(0);
      lattice.posteriors().ofArcs.forEach((posterior, arc) => {
        expect(posterior).toBeCloseTo(
          mass(paths.filter((path) => path.includes(arc))) / mass(paths),
          5,
        );
      });
      expect(score(lattice.bestPath(scores))).toBe(Math.max(...paths.map(score)));
    }),
  );
});
