import type { Float } from '#main/graph/graph';
import type { Layers } from '../../layers';
import type { ParameterSpec, Part } from '../../parameters';

/** With their starting biases: a cell starts by remembering (Jozefowicz et al. 2015). */
const GATES = { input: 0, forget: 1, output: 0, candidate: 0 };

export function cellParameters(
  part: Part,
  name: string,
  inputWidth: number,
  width: number,
): ParameterSpec[] {
  return Object.entries(GATES).flatMap(([gate, bias]) =>
    part.dense(`${name}.${gate}`, inputWidth + width, width, bias),
  );
}

/** One step of an LSTM. `widths` are those of the inputs, and then that of the state. */
export function cell(
  layers: Layers,
  name: string,
  inputs: Float[],
  [hidden, memory]: Float[],
  widths: number[],
): [hidden: Float, memory: Float] {
  const { tape } = layers;
  const joined = tape.apply('concat', [...inputs, hidden], { widths });
  const gate = (kind: keyof typeof GATES): Float =>
    tape.apply(kind === 'candidate' ? 'tanh' : 'sigmoid', [
      layers.dense(`${name}.${kind}`, joined),
    ]);
  const next = tape.apply('add', [
    tape.apply('multiply', [gate('forget'), memory]),
    tape.apply('multiply', [gate('input'), gate('candidate')]),
  ]);
  return [tape.apply('multiply', [gate('output'), tape.apply('tanh', [next])]), next];
}

export function projectionParameters(
  part: Part,
  name: string,
  width: number,
  tableWidth: number,
): ParameterSpec[] {
  return [part.matrix(name, width, tableWidth), part.vector(`${name}.gain`, tableWidth, 1)];
}

/** From a cell's bounded output to vectors that a table of embeddings can score. */
export function project(layers: Layers, name: string, x: Float, tableWidth: number): Float {
  return layers.gain(name, layers.norm(layers.linear(name, x), tableWidth));
}
