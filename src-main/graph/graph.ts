import { scalar, type ElementType, type Tensor } from '#main/contract/tensor';

/** A tensor that the graph will compute. */
export interface Value<Type extends ElementType = ElementType> {
  readonly name: string;
  readonly type: Type;
}
export type Float = Value<'float32'>;
export type Indices = Value<'int32'>;

/** ONNX tells integer attributes from real ones, and JavaScript does not. */
export type Attributes = Record<
  string,
  number | number[] | string | { real: number } | { elementType: ElementType }
>;

export interface Node {
  /** An ONNX operator, or one of ONNX Runtime's own behind `com.microsoft.`. */
  operator: string;
  inputs: Value[];
  outputs: Value[];
  attributes: Attributes;
}

/**
 * A list of ONNX nodes. Asking twice for the same node gives the same value, so a gradient rule
 * can simply ask again for what the forward pass computed.
 */
export class Graph {
  readonly inputs = new Map<string, Value>();
  readonly constants = new Map<string, Tensor>();
  /** In the order of their making, by what they compute. */
  readonly nodes = new Map<string, Node>();

  input<Type extends ElementType>(name: string, type: Type): Value<Type> {
    const value = { name, type };
    this.inputs.set(name, value);
    return value;
  }

  /** Constants given the same name must be equal. */
  constant<Type extends ElementType>(
    tensor: Tensor<Type>,
    name = `constant${this.constants.size}`,
  ): Value<Type> {
    this.constants.set(name, tensor);
    return { name, type: tensor.type };
  }

  /** A shape, or a list of axes. */
  list(...values: number[]): Value<'int64'> {
    const data = BigInt64Array.from(values, BigInt);
    return this.constant({ type: 'int64', data, dims: [values.length] }, `[${values.join()}]`);
  }

  real(value: Float | number): Float {
    return typeof value === 'number' ? this.constant(scalar(value), `(${value})`) : value;
  }

  /** A node with one output of each of the given types. */
  node<const Types extends readonly ElementType[]>(
    operator: string,
    inputs: Value[],
    types: Types,
    attributes: Attributes = {},
  ): { [Index in keyof Types]: Value<Types[Index]> } {
    const key = JSON.stringify([operator, inputs.map(({ name }) => name), attributes]);
    let node = this.nodes.get(key);
    if (!node) {
      const outputs = types.map((type, index) => ({ name: `${this.nodes.size}.${index}`, type }));
      this.nodes.set(key, (node = { operator, inputs, outputs, attributes }));
    }
    return node.outputs as never;
  }

  /** A node with one output, of its first input's type. */
  op<Type extends ElementType>(
    operator: string,
    inputs: [Value<Type>, ...Value[]],
    attributes?: Attributes,
  ): Value<Type> {
    return this.node(operator, inputs, [inputs[0].type], attributes)[0];
  }

  add = (a: Float, b: Float | number): Float => this.op('Add', [a, this.real(b)]);
  sub = (a: Float, b: Float | number): Float => this.op('Sub', [a, this.real(b)]);
  mul = (a: Float, b: Float | number): Float => this.op('Mul', [a, this.real(b)]);
  div = (a: Float, b: Float | number): Float => this.op('Div', [a, this.real(b)]);

  /** `scale · a · b` over the last two axes, either side transposed on the way. */
  matmul(a: Float, b: Float, { transposeA = false, transposeB = false, scale = 1 } = {}): Float {
    if (!transposeA && !transposeB && scale === 1) return this.op('MatMul', [a, b]);
    const attributes = {
      transA: Number(transposeA),
      transB: Number(transposeB),
      alpha: { real: scale },
    };
    return this.op('com.microsoft.FusedMatMul', [a, b], attributes);
  }

  /** The reduced axes stay, with size 1. */
  reduce(kind: 'Sum' | 'Mean' | 'Max' | 'SumSquare', x: Float, ...axes: number[]): Float {
    return this.op(`Reduce${kind}`, [x, this.list(...axes)]);
  }

  reshape<Type extends ElementType>(x: Value<Type>, ...dims: number[]): Value<Type> {
    return this.op('Reshape', [x, this.list(...dims)]);
  }

  cast<Type extends ElementType>(x: Value, type: Type): Value<Type> {
    return this.node('Cast', [x], [type], { to: { elementType: type } })[0];
  }

  /** The size of the first axis, as a list of one. */
  rowCount(x: Value): Value<'int64'> {
    return this.node('Shape', [x], ['int64'], { end: 1 })[0];
  }
}
