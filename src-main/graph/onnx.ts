import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Kind,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type GraphProtoSchema,
  type NodeProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import { bytesOf, type ElementType, type OnnxModel } from '#main/contract/tensor';
import type { Attributes, Graph, LoopBody, Node, Value } from './graph';
import { prune } from './prune';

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

/** In bytes. */
const LARGEST_INLINE_CONSTANT = 2 ** 16;

type NameOf = (value: Value) => string;

/** Shapes are left open, but a Loop must know that its counter and condition are scalars. */
function declare(
  name: string,
  elemType: DataType,
  shape?: { dim: [] },
): MessageInitShape<typeof ValueInfoProtoSchema> {
  return { name, type: { value: { case: 'tensorType', value: { elemType, shape } } } };
}

function encodeBody(body: LoopBody, nameOf: NameOf): MessageInitShape<typeof GraphProtoSchema> {
  const { index, states } = body;
  const nodes = [...body.nodes];
  // Each output must be a node's, and no other output's.
  const unclaimed = new Set(nodes.flatMap((node) => node.outputs.map(({ name }) => name)));
  const condition = { ...index, name: `${index.name}:going` };
  const outputs = [condition, ...body.outputs].map((value, place) => {
    if (unclaimed.delete(value.name)) return value;
    const copy = { ...value, name: `${index.name}:copy${place}` };
    nodes.push({ operator: 'Identity', inputs: [value], outputs: [copy], attributes: {} });
    return copy;
  });
  return {
    name: index.name,
    node: nodes.map((node) => encodeNode(node, nameOf)),
    input: [
      declare(index.name, DataType.INT64, { dim: [] }),
      declare(condition.name, DataType.BOOL, { dim: [] }),
      ...states.map(({ name, type }) => declare(name, DATA_TYPES[type])),
    ],
    output: outputs.map(({ name }) => ({ name })),
  };
}

function encodeAttribute(
  name: string,
  value: Attributes[string],
  nameOf: NameOf,
): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: Kind.INT, i: BigInt(value) };
  if (typeof value === 'string')
    return { name, type: Kind.STRING, s: new TextEncoder().encode(value) };
  if ('elementType' in value) return encodeAttribute(name, DATA_TYPES[value.elementType], nameOf);
  if ('body' in value) return { name, type: Kind.GRAPH, g: encodeBody(value.body, nameOf) };
  if (Array.isArray(value)) return { name, type: Kind.INTS, ints: value.map(BigInt) };
  return { name, type: Kind.FLOAT, f: value.real };
}

function encodeNode(node: Node, nameOf: NameOf): MessageInitShape<typeof NodeProtoSchema> {
  return {
    name: node.outputs[0].name,
    domain: node.operator.split('.').slice(0, -1).join('.'),
    opType: node.operator.split('.').at(-1),
    input: node.inputs.map(nameOf),
    output: node.outputs.map(nameOf),
    attribute: Object.entries(node.attributes).map(([name, value]) =>
      encodeAttribute(name, value, nameOf),
    ),
  };
}

/** Encodes as much of a graph as the named outputs need. No output may share an input's name. */
export function toOnnx(graph: Graph, outputs: Record<string, Value>): OnnxModel {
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
  const { nodes, needed } = prune([...graph.nodes.values()], values);

  const externalData: OnnxModel['externalData'] = [];
  const initializer = [...graph.constants]
    .filter(([name]) => needed.has(name))
    .map(([name, tensor]) => {
      const data = bytesOf(tensor);
      const declared = { name, dataType: DATA_TYPES[tensor.type], dims: tensor.dims.map(BigInt) };
      if (data.length <= LARGEST_INLINE_CONSTANT) return { ...declared, rawData: data };
      const path = `data${externalData.length}`;
      externalData.push({ path, data });
      const location = [{ key: 'location', value: path }];
      return { ...declared, dataLocation: DataLocation.EXTERNAL, externalData: location };
    });

  const model = create(ModelProtoSchema, {
    irVersion: 10n,
    opsetImport: OPSETS,
    graph: {
      name: 'yanta',
      node: nodes.map((node) => encodeNode(node, ({ name }) => renamed.get(name) ?? name)),
      input: [...graph.inputs.values()]
        .filter(({ name }) => needed.has(name))
        .map(({ name, type }) => declare(name, DATA_TYPES[type])),
      initializer,
      output: Object.keys(outputs).map((name) => ({ name })),
    },
  });
  return { bytes: toBinary(ModelProtoSchema, model), externalData };
}
