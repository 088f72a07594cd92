import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Kind,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
} from 'onnx-buf';
import { bytesOf, type ElementType } from '#main/contract/tensor';
import type { Attributes, Graph, Node, Value } from './graph';

const OPSETS = [
  { domain: '', version: 21n },
  { domain: 'com.microsoft', version: 1n },
];

const DATA_TYPES: Record<ElementType, DataType> = {
  float32: DataType.FLOAT,
  int32: DataType.INT32,
  int64: DataType.INT64,
  int8: DataType.INT8,
  uint8: DataType.UINT8,
};

function encodeAttribute([name, value]: [string, Attributes[string]]): MessageInitShape<
  typeof AttributeProtoSchema
> {
  if (typeof value === 'number') return { name, type: Kind.INT, i: BigInt(value) };
  if (typeof value === 'string')
    return { name, type: Kind.STRING, s: new TextEncoder().encode(value) };
  if ('elementType' in value) return encodeAttribute([name, DATA_TYPES[value.elementType]]);
  if (Array.isArray(value)) return { name, type: Kind.INTS, ints: value.map(BigInt) };
  return { name, type: Kind.FLOAT, f: value.real };
}

/** The nodes that the outputs depend on, and the names of the values that those read. */
function prune(graph: Graph, outputs: Value[]): { nodes: Node[]; needed: Set<string> } {
  const needed = new Set(outputs.map(({ name }) => name));
  const nodes = [...graph.nodes.values()].reverse().filter((node) => {
    if (!node.outputs.some(({ name }) => needed.has(name))) return false;
    for (const { name } of node.inputs) needed.add(name);
    return true;
  });
  return { nodes: nodes.reverse(), needed };
}

/** Encodes as much of a graph as the named outputs need. No output may share an input's name. */
export function toOnnx(graph: Graph, outputs: Record<string, Value>): Uint8Array {
  // An output is a renamed value; only one that is no node's, or is wanted twice, needs a copy.
  const renamed = new Map<string, string>();
  const values = Object.entries(outputs).map(([name, wanted]) => {
    let value = wanted;
    while (
      graph.inputs.has(value.name) ||
      graph.constants.has(value.name) ||
      renamed.has(value.name)
    ) {
      value = graph.op('Identity', [value]);
    }
    renamed.set(value.name, name);
    return value;
  });
  const { nodes, needed } = prune(graph, values);
  const nameOf = ({ name }: Value): string => renamed.get(name) ?? name;
  const model = create(ModelProtoSchema, {
    irVersion: 10n,
    opsetImport: OPSETS,
    graph: {
      name: 'yanta',
      node: nodes.map((node) => ({
        name: node.outputs[0].name,
        domain: node.operator.split('.').slice(0, -1).join('.'),
        opType: node.operator.split('.').at(-1),
        input: node.inputs.map(nameOf),
        output: node.outputs.map(nameOf),
        attribute: Object.entries(node.attributes).map(encodeAttribute),
      })),
      input: [...graph.inputs.values()]
        .filter(({ name }) => needed.has(name))
        .map(({ name, type }) => ({
          name,
          type: { value: { case: 'tensorType' as const, value: { elemType: DATA_TYPES[type] } } },
        })),
      initializer: [...graph.constants]
        .filter(([name]) => needed.has(name))
        .map(([name, tensor]) => ({
          name,
          dataType: DATA_TYPES[tensor.type],
          dims: tensor.dims.map(BigInt),
          rawData: bytesOf(tensor),
        })),
      output: Object.keys(outputs).map((name) => ({ name })),
    },
  });
  return toBinary(ModelProtoSchema, model);
}
