import type { ModelShape } from '#main/contract/models';
import { END } from '#main/language/subword/index';
import { labelsInOrder } from '../../labels';
import { packCount } from '../../search/candidates';
import {
  embeddingsName,
  embeddingTables,
  type Architecture,
  type Decoder,
  type Lexicons,
} from '../architecture';
import { packGrids } from './grid';
import { Lstm, lstmParameters } from './model';
import { advance, Stepper, type State } from './stepper';

/** Every padded step costs as much as a real one. */
export const RECURRENT_SLACK = 0.1;

function decoder(stepper: Stepper, vocabulary: number): Decoder {
  return {
    async start(sources) {
      const { initial, memoryOf } = await stepper.encode(sources);
      let states: State[] = [];
      return async (rows, count) => {
        const next = await advance(
          stepper.step,
          rows.map(({ parent, sentence }) => states[parent] ?? initial[sentence]),
          rows.map(({ tokens }) => tokens.at(-1) ?? END),
          {
            ...memoryOf(rows.map(({ sentence }) => sentence)),
            ...packCount(Math.min(count, vocabulary)),
          },
        );
        states = next.states;
        return next.candidates;
      };
    },
    release: () => stepper.release(),
  };
}

export function lstm(shape: ModelShape, lexicons: Lexicons): Architecture {
  const { embeddingWidth } = shape;
  const model = new Lstm(shape, {
    embed: (layers, side, ids) => layers.embed(embeddingsName(lexicons, side), ids, embeddingWidth),
    outputTable: embeddingsName(lexicons, 'target'),
  });
  return {
    parameters: [...embeddingTables(lexicons, embeddingWidth), ...lstmParameters(shape)],
    teacherForced(layers) {
      const { outputs, attention } = model.teacherForced(layers);
      return { heads: [model.head(layers, outputs)], attention };
    },
    pack: (examples) => ({
      ...packGrids(
        examples.map(({ source }) => source),
        examples.map(({ target }) => target),
      ),
      labels: [labelsInOrder(examples)],
    }),
    createDecoder: async (frozen) =>
      decoder(await Stepper.create(model, frozen), lexicons.target.size),
    lengthSlack: RECURRENT_SLACK,
  };
}
