import type { ModelShape } from '#main/contract/models';
import { embeddingTables, type Architecture, type Lexicons } from '../architecture';
import { TransformerDecoder } from './decoder';
import { Transformer } from './model';
import { transformerParameters } from './parameters';
import { packExamples, teacherForced } from './teacher-forcing';

export function transformer(shape: ModelShape, lexicons: Lexicons): Architecture {
  return {
    parameters: [...embeddingTables(lexicons, shape.width), ...transformerParameters(shape)],
    teacherForced(layers) {
      const { graph } = layers;
      const model = new Transformer(shape, lexicons, layers);
      const heads = [teacherForced(graph, model)];
      // The last layer but one follows word alignment best (Garg et al. 2019).
      const shares = model.shares[`decoder.${Math.max(0, shape.decoderLayers - 2)}.cross`];
      return { heads, attention: graph.op('Squeeze', [shares, graph.list(1)]) };
    },
    pack: (examples) => packExamples(examples, shape.heads),
    createDecoder: (frozen) => TransformerDecoder.create(shape, lexicons, frozen),
    // Only attention pays for padding, so batches can differ much from pass to pass.
    lengthSlack: 0.5,
  };
}
