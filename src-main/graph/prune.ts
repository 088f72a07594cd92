import type { LoopBody, Node, Value } from './graph';

/** A loop without the stacks that nothing reads. Any other node stays as it is. */
function trim(node: Node, needed: Set<string>): { node: Node; reads: Iterable<string> } {
  const { body } = Object(node.attributes.body) as { body?: LoopBody };
  if (!body) return { node, reads: [] };
  const isKept = (_: Value, place: number): boolean =>
    place < body.states.length || needed.has(node.outputs[place].name);
  const outputs = body.outputs.filter(isKept);
  const inner = prune(body.nodes, outputs);
  const attributes = { body: { body: { ...body, nodes: inner.nodes, outputs } } };
  return {
    node: { ...node, outputs: node.outputs.filter(isKept), attributes },
    reads: inner.needed,
  };
}

/** The nodes that the outputs depend on, and the names of the values that those read. */
export function prune(nodes: Node[], outputs: Value[]): { nodes: Node[]; needed: Set<string> } {
  const needed = new Set(outputs.map(({ name }) => name));
  const kept: Node[] = [];
  for (const whole of nodes.toReversed()) {
    if (!whole.outputs.some(({ name }) => needed.has(name))) continue;
    const { node, reads } = trim(whole, needed);
    for (const name of [...node.inputs.map((input) => input.name), ...reads]) needed.add(name);
    kept.push(node);
  }
  return { nodes: kept.reverse(), needed };
}
