import type { ModelShape } from '#main/contract/models';
import type { Architecture, Lexicons } from './architecture';
import { characterAware } from './char/index';
import { lstm } from './lstm/index';
import { transformer } from './transformer/index';

const ARCHITECTURES = { transformer, lstm, char: characterAware };

export function createArchitecture(shape: ModelShape, lexicons: Lexicons): Architecture {
  return ARCHITECTURES[shape.architecture](shape, lexicons);
}
