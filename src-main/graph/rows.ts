import type { Float, Graph, Indices } from './graph';

/** Adds row n of `updates` [N, D] to row `ids[n]` of `table` [V, D]. */
export function addToRows(graph: Graph, table: Float, ids: Indices, updates: Float): Float {
  // ScatterND would be simpler, but its threads race when an id occurs twice.
  const [shape] = graph.node('Shape', [updates], ['int64']);
  const positions = graph.op('Expand', [graph.reshape(ids, -1, 1), shape]);
  return graph.op('ScatterElements', [table, positions, updates], { reduction: 'add' });
}
