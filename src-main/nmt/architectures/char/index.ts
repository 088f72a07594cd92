import { bySide, SIDES, type ModelShape } from '#main/contract/models';
import type { Example } from '../../example';
import { compile } from '../../frozen-model';
import { rowLengths, startsOf } from '../../packing';
import { Part } from '../../parameters';
import { embeddingsName, type Architecture, type Lexicons, type Packed } from '../architecture';
import { packGrids } from '../lstm/grid';
import { RECURRENT_SLACK } from '../lstm/index';
import { Lstm, lstmParameters } from '../lstm/model';
import { Stepper } from '../lstm/stepper';
import { SpellingDecoder } from './decoder';
import { packWords, readerParameters, readWords } from './reader';
import { buildSpellingStep, packSpelled, spellerParameters, spellForced } from './speller';
import { END_WORD, Spelling, wordSteps } from './spelling';

/** VaLaR's model: an LSTM over words that reads each by its letters, and spells unknown ones. */
export function characterAware(shape: ModelShape, lexicons: Lexicons): Architecture {
  const { width, embeddingWidth } = shape;
  const spellings = bySide((side) => new Spelling(lexicons[side]));
  const outputTable = embeddingsName(lexicons, 'target');
  const model = new Lstm(shape, {
    embed: (layers, side, ids) =>
      layers.tape.apply('lookup', [readWords(layers, side, embeddingWidth)], ids),
    outputTable,
  });

  function pack(examples: Example[]): Packed {
    const words = bySide((side) => examples.map((pair) => spellings[side].words(pair[side])));
    const { source, target } = bySide((side) => packWords(side, words[side]));
    const starts = startsOf(rowLengths(examples.map((pair) => pair.target)));
    const written = words.target.flatMap((sentence, index) => [
      ...sentence.map((word) => ({ ...word, start: starts[index] + word.start })),
      { ...END_WORD, start: starts[index + 1] - 1 },
    ]);
    const grids = packGrids(source.ids, target.ids);
    const spelled = packSpelled(written);
    const wordLabels = {
      ids: Int32Array.from(written, ({ id }) => id),
      places: Int32Array.from(written, ({ start }) => start),
    };
    return {
      feeds: { ...source.feeds, ...target.feeds, ...grids.feeds, ...spelled.feeds },
      labels: [wordLabels, ...spelled.labels],
      rows: Math.max(grids.rows, spelled.rows),
    };
  }

  return {
    parameters: [
      ...SIDES.flatMap((side) =>
        readerParameters(side, spellings[side].letterCount, embeddingWidth),
      ),
      new Part('decoder').table(outputTable, lexicons.target.size, embeddingWidth),
      ...lstmParameters(shape),
      ...spellerParameters(spellings.target.letterCount, width),
    ],
    teacherForced(layers) {
      const { outputs, attention } = model.teacherForced(layers);
      return {
        heads: [model.head(layers, outputs), spellForced(layers, outputs, width)],
        attention,
      };
    },
    pack,
    async createDecoder(frozen) {
      const speller = await compile(frozen, (layers) => buildSpellingStep(layers, width));
      return new SpellingDecoder(await Stepper.create(model, frozen), speller, spellings, width);
    },
    stepsOf: wordSteps,
    lengthSlack: RECURRENT_SLACK,
  };
}
