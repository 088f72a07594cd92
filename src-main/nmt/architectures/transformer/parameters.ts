import type { ModelShape } from '#main/contract/models';
import { Part, type ParameterSpec } from '../../parameters';

/** All but the embeddings. */
export function transformerParameters(shape: ModelShape): ParameterSpec[] {
  const { width, feedForward } = shape;
  const [encoder, decoder] = [new Part('encoder'), new Part('decoder')];
  const norm = (part: Part, name: string): ParameterSpec[] =>
    shape.norm === 'post'
      ? [part.vector(`${name}.gain`, width, 1), part.vector(`${name}.bias`, width, 0)]
      : [];
  // Each block starts by adding little to the residual stream, which lets training start fast.
  const attention = (part: Part, name: string): ParameterSpec[] => [
    ...['query', 'key', 'value'].map((kind) => part.matrix(`${name}.${kind}`, width, width, 0.7)),
    part.matrix(`${name}.output`, width, width, 0.3),
    ...norm(part, name),
  ];
  const layer = (part: Part, name: string): ParameterSpec[] => [
    ...attention(part, `${name}.self`),
    ...(part === decoder ? attention(new Part('attention'), `${name}.cross`) : []),
    part.matrix(`${name}.expand`, width, feedForward),
    part.matrix(`${name}.contract`, feedForward, width, 0.3),
    ...norm(part, name),
  ];
  const layers = (part: Part, name: string, length: number): ParameterSpec[] =>
    Array.from({ length }, (_, index) => layer(part, `${name}.${index}`)).flat();
  return [
    ...layers(encoder, 'encoder', shape.encoderLayers),
    ...layers(decoder, 'decoder', shape.decoderLayers),
    ...(shape.norm === 'pre' ? [decoder.vector('decoder.gain', width, 1)] : []),
  ];
}
