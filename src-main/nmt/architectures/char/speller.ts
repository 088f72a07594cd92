/** An LSTM that spells a word, starting from the word decoder's output (Luong and Manning 2016). */
import { ints } from '#main/contract/tensor';
import type { Float, Value } from '#main/graph/graph';
import { recur } from '#main/graph/recurrence';
import type { Layers } from '../../layers';
import { SPELL, STOP } from '../../marks';
import { Part, type ParameterSpec } from '../../parameters';
import { likeliest } from '../../search/candidates';
import type { Head, Packed } from '../architecture';
import { cell, cellParameters, project, projectionParameters } from '../lstm/cell';
import { packTargetGrid, rearrangementInput } from '../lstm/grid';
import { stateInput, stateOutput } from '../lstm/stepper';
import type { Word } from './spelling';

const LETTER_WIDTH = 64;
const LETTERS = 'speller.letters';

export function spellerParameters(letters: number, width: number): ParameterSpec[] {
  const part = new Part('speller');
  return [
    part.table(LETTERS, letters, LETTER_WIDTH),
    ...cellParameters(part, 'speller', LETTER_WIDTH, width),
    ...projectionParameters(part, 'speller.projection', width, LETTER_WIDTH),
  ];
}

function embed(layers: Layers, input: string): Float {
  return layers.embed(LETTERS, layers.graph.input(input, 'int32'), LETTER_WIDTH);
}

function step(layers: Layers, x: Float, state: Float[], width: number): Float[] {
  return cell(layers, 'speller', [x], state, [LETTER_WIDTH, width]);
}

function head(layers: Layers, hidden: Float): Head {
  return [project(layers, 'speller.projection', hidden, LETTER_WIDTH), layers.parameter(LETTERS)];
}

/** `outputs` are the word decoder's. */
export function spellForced(layers: Layers, outputs: Float, width: number): Head {
  const { tape, graph } = layers;
  const start = tape.apply('lookup', [outputs], graph.input('spelled.rows', 'int32'));
  const sequence = { rows: embed(layers, 'spelled.ids'), initial: [start, start] };
  const { output } = recur(tape, sequence, (inner, x, before) => {
    const state = step(layers.on(inner), x, before, width);
    return { state, output: state[0] };
  });
  const letters = tape.apply('rearrange', [output], rearrangementInput(graph, 'spelled.tokens'));
  return head(layers, layers.dropout(letters, width));
}

/** Feeds `spellForced`. `words` has one for each row of `outputs`, with its place in the batch. */
export function packSpelled(words: Word[]): Packed {
  const spelled = words.flatMap((word, row) => (word.id === SPELL ? [{ ...word, row }] : []));
  // A loop needs at least one row, so a batch with nothing to spell gets one of padding.
  if (spelled.length === 0) spelled.push({ id: SPELL, letters: [], start: -2, row: 0 });
  const rows = Int32Array.from(spelled, ({ row }) => row);
  const spellings = spelled.map(({ letters }) => letters);
  const grid = packTargetGrid('spelled', spellings);
  const places = spelled.flatMap(({ letters, start }) =>
    [...letters, STOP].map((_, index) => start + 1 + index),
  );
  return {
    feeds: { ...grid, 'spelled.rows': ints([rows.length], rows) },
    labels: [
      {
        ids: Int32Array.from(spellings.flatMap((letters) => [...letters, STOP])),
        places: Int32Array.from(places),
      },
    ],
    rows: places.length,
  };
}

/** One letter for each hypothesis, for `advance`. */
export function buildSpellingStep(layers: Layers, width: number): Record<string, Value> {
  const { graph } = layers;
  const state = step(layers, embed(layers, 'target.ids'), stateInput(graph, 2, width), width);
  return { ...stateOutput(graph, state), ...likeliest(layers, head(layers, state[0])) };
}
