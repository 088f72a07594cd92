import type { ElementType, Tensor } from '#main/contract/tensor';
import { Graph, type Attributes, type Float, type LoopBody, type Value } from './graph';
import { Tape } from './tape';

/** The inside of a loop. What does not change from step to step is computed once, outside. */
class Body extends Graph {
  constructor(private readonly outer: Graph) {
    super(outer);
    this.prefix = `loop${outer.nodes.size}:`;
  }

  owns = ({ name }: Value): boolean => name.startsWith(this.prefix);

  local<Type extends ElementType>(name: string, type: Type): Value<Type> {
    return { name: this.prefix + name, type };
  }

  override input<Type extends ElementType>(name: string, type: Type): Value<Type> {
    return this.outer.input(name, type);
  }

  override constant<Type extends ElementType>(tensor: Tensor<Type>, name?: string): Value<Type> {
    return this.outer.constant(tensor, name);
  }

  override node<const Types extends readonly ElementType[]>(
    operator: string,
    inputs: Value[],
    types: Types,
    attributes?: Attributes,
  ): { [Index in keyof Types]: Value<Types[Index]> } {
    return inputs.some(this.owns)
      ? super.node(operator, inputs, types, attributes)
      : this.outer.node(operator, inputs, types, attributes);
  }
}

/** A Loop node, which can be asked afterwards for any of its body's values. */
class Loop {
  /** The states after the last round. */
  readonly final: Float[];
  private readonly outputs: Value[];
  private readonly stacks = new Map<string, Value>();

  constructor(
    graph: Graph,
    count: Value,
    initial: Float[],
    private readonly body: LoopBody,
  ) {
    const noCondition = { ...count, name: '' };
    const types = initial.map(({ type }) => type);
    const outputs = graph.node('Loop', [count, noCondition, ...initial], types, { body: { body } });
    this.final = [...outputs];
    this.outputs = outputs;
  }

  /** The value at each round, along a new first axis. */
  stack<Type extends ElementType>(value: Value<Type>): Value<Type> {
    if (!this.stacks.has(value.name)) {
      const stack = { ...value, name: `${this.outputs[0].name}+${this.stacks.size}` };
      this.body.outputs.push(value);
      this.outputs.push(stack);
      this.stacks.set(value.name, stack);
    }
    return this.stacks.get(value.name) as Value<Type>;
  }
}

export interface Sequence {
  /** [T·B, D], step after step. */
  rows: Float;
  /** [B, any] each. */
  initial: Float[];
}

export interface StepResult {
  state: Float[];
  output: Float;
}

export interface Recurrence<Result> {
  /** [T·B, D] */
  output: Float;
  /** Any other of the step's results, as [T·B, D]. No gradient flows through it. */
  collect: (pick: (result: Result) => Float) => Float;
}

/**
 * Runs `step` over a sequence, with gradients through time. An op in the step may take a value
 * from outside, such as a weight, if it treats each of its rows alone: that value's gradient then
 * comes from the op's own rule, applied once to the rows of all steps.
 */
export function recur<Result extends StepResult>(
  tape: Tape,
  { rows, initial }: Sequence,
  step: (tape: Tape, x: Float, state: Float[]) => Result,
): Recurrence<Result> {
  const { graph } = tape;
  const bySteps = (all: Float): Float => graph.unflatten(all, initial[0]); // [T, B, D]
  const count = graph.rowCount(bySteps(rows));
  const body = new Body(graph);
  const inner = new Tape(body);
  const index = body.local('index', 'int64');
  const states = initial.map((_, at) => body.local(`state${at}`, 'float32'));
  const x = body.op('Gather', [bySteps(rows), index]);
  const result = step(inner, x, states);
  const nodes = [...body.nodes.values()];
  const forward = new Loop(graph, count, initial, {
    nodes,
    index,
    states,
    outputs: [...result.state],
  });
  const allSteps = (value: Float): Float =>
    body.owns(value) ? graph.flatten(forward.stack(value)) : value;
  const sharing = [...inner.entries.values()].filter(({ inputs }) => !inputs.every(body.owns));

  const backThroughTime = (dy: Float): Float[] => {
    const round = body.local('round', 'int64');
    const last = graph.reshape(graph.op('Sub', [count, graph.list(1)]));
    const at = body.op('Sub', [last, round]);
    const carried = states.map((_, place) => body.local(`carried${place}`, 'float32'));
    const gradientOf = inner.backward([
      [result.output, body.op('Gather', [bySteps(dy), at])],
      ...result.state.map((value, place): [Float, Float] => [value, carried[place]]),
    ]);

    // The rules asked for values of the forward pass, which keeps those for each step.
    const [findStep, ...rest] = [...body.nodes.values()].slice(nodes.length);
    const recalled = [...states, ...nodes.flatMap(({ outputs }) => outputs)].map((value) => {
      const inputs = [forward.stack(value), at];
      return { operator: 'Gather', inputs, outputs: [value], attributes: {} };
    });
    const zeros = initial.map((state) => graph.mul(state, 0));
    const backward = new Loop(graph, count, zeros, {
      nodes: [findStep, ...recalled, ...rest],
      index: round,
      states: carried,
      outputs: states.map(gradientOf),
    });

    const fromLastToFirst = [-1, -(2 ** 31), 0, -1].map((bound) => graph.list(bound));
    const gradientRows = (value: Float): Float =>
      graph.flatten(graph.op('Slice', [backward.stack(gradientOf(value)), ...fromLastToFirst]));
    const shared = sharing.flatMap(({ output, inputs, rule }) =>
      rule(graph, gradientRows(output), inputs.map(allSteps)).filter(
        (_, place) => !body.owns(inputs[place]),
      ),
    );
    return [gradientRows(x), ...backward.final, ...shared];
  };

  const outside = sharing.flatMap(({ inputs }) => inputs.filter((value) => !body.owns(value)));
  return {
    output: tape.record({
      output: allSteps(result.output),
      inputs: [rows, ...initial, ...outside],
      rule: (_graph, dy) => backThroughTime(dy),
    }),
    collect: (pick) => allSteps(pick(result)),
  };
}
