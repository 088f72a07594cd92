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
  number | number[] | string | { real: number } | { elementType: ElementType } | { body: LoopBody }
>;

/** What a Loop node repeats. It may read the values of the graph around it. */
export interface LoopBody {
  nodes: Node[];
  /** Counts the rounds from 0. */
  index: Value<'int64'>;
  states: Value[];
  /** The next states, and then the values to stack over the rounds. */
  outputs: Value[];
}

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
  /** Whether ONNX Runtime's fused product may be used, which only its CPU provider has. */
  readonly fused: boolean;
  protected prefix = '';

  constructor({ fused = true } = {}) {
    this.fused = fused;
  }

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
      const name = `${this.prefix}${this.nodes.size}`;
      const outputs = types.map((type, index) => ({ name: `${name}.${index}`, type }));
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

  /** `scale · a · b` over the last two of `rank` axes, either side transposed on the way. */
  matmul(
    a: Float,
    b: Float,
    { transposeA = false, transposeB = false, scale = 1, rank = 2 } = {},
  ): Float {
    if (!transposeA && !transposeB && scale === 1) return this.op('MatMul', [a, b]);
    if (!this.fused) {
      const perm = [...Array(rank - 2).keys(), rank - 1, rank - 2];
      const turn = (x: Float, wanted: boolean): Float =>
        wanted ? this.op('Transpose', [x], { perm }) : x;
      const product = this.matmul(turn(a, transposeA), turn(b, transposeB));
      return scale === 1 ? product : this.mul(product, scale);
    }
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

  /** 1 where `x` is above 0, and 0 elsewhere: ten times faster than Sign or Where. */
  step(x: Float): Float {
    return this.op('HardSigmoid', [x], { alpha: { real: 1e30 }, beta: { real: 0 } });
  }

  /** Rows [A·B, D] as [A, B, D], where `like` has B rows. */
  unflatten(rows: Float, like: Value): Float {
    const [width] = this.node('Shape', [rows], ['int64'], { start: 1 });
    const shape = this.op('Concat', [this.list(-1), this.rowCount(like), width], { axis: 0 });
    return this.op('Reshape', [rows, shape]);
  }

  /** [A, B, D] as rows [A·B, D]. */
  flatten(x: Float): Float {
    return this.op('Flatten', [x], { axis: 2 });
  }

  /** With as many rows as `like`. */
  zeros(like: Value, width: number): Float {
    const shape = this.op('Concat', [this.rowCount(like), this.list(width)], { axis: 0 });
    return this.node('ConstantOfShape', [shape], ['float32'])[0];
  }

  /** Cuts along an axis. A Split node would bind more buffers than WebGPU allows. */
  split(x: Float, sizes: number[], axis = 1): Float[] {
    let end = 0;
    return sizes.map((size) =>
      this.op('Slice', [x, this.list(end), this.list((end += size)), this.list(axis)]),
    );
  }

  /** The size of the first axis, as a list of one. */
  rowCount(x: Value): Value<'int64'> {
    return this.node('Shape', [x], ['int64'], { end: 1 })[0];
  }
}
