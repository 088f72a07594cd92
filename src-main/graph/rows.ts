import type { Float, Graph, Indices } from './graph';

/** Adds row n of `updates` [N, D] to row `ids[n]` of `table` [V, D]. */
export function addToRows(graph: Graph, table: Float, ids: Indices, updates: Float): Float {
  // ScatterND would be simpler, but its threads race when an id occurs twice.
  const [shape] = graph.node('Shape', [updates], ['int64']);
  const positions = graph.op('Expand', [graph.reshape(ids, -1, 1), shape]);
  return graph.op('ScatterElements', [table, positions, updates], { reduction: 'add' });
}

/** Rows moved to other places. No row has two places, and -1 stands for a row of zeros. */
export interface Rearrangement {
  /** For each new place, the row that goes there. */
  forth: Indices;
  /** For each old row, its new place. */
  back: Indices;
}

export function takeRows(graph: Graph, rows: Float, indices: Indices): Float {
  return graph.op('Gather', [graph.op('Pad', [rows, graph.list(0, 0, 1, 0)]), indices]);
}
