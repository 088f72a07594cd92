import { basename } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { SIDES, type Sides } from '#main/contract/models';
import { readWordVectors } from '#main/formats/word-vectors';
import type { Random } from '#main/language/random';
import { embeddingsName } from '../architectures/architecture';
import { buildNetwork } from '../network';
import { initialWeights } from '../parameters';
import type { Prepared } from './prepare';
import { randomFor } from './seeds';

/** A random projection keeps the angles between vectors, nearly (Johnson and Lindenstrauss 1984). */
function resizer(from: number, to: number, random: Random): (vector: Float32Array) => Float32Array {
  if (from === to) return (vector) => vector;
  const matrix = Float32Array.from({ length: from * to }, () => random() - 0.5);
  return (vector) =>
    Float32Array.from({ length: to }, (_, row) =>
      vector.reduce((sum, value, column) => sum + value * matrix[row * from + column], 0),
    );
}

/** Starts each token that a file has from its vector, at length 1. Gives how many there were. */
export async function startFromVectors(
  prepared: Prepared,
  files: Partial<Sides<string>>,
): Promise<number> {
  const { tokenizers, architecture } = buildNetwork(prepared.model);
  const started = new Set<string>();
  for (const [index, side] of SIDES.entries()) {
    const path = files[side];
    if (!path) continue;
    const spec = architecture.parameters.find(
      ({ name }) => name === embeddingsName(tokenizers, side),
    );
    if (!spec) {
      throw new YantaError(
        'INVALID_INPUT',
        'The char architecture builds source words from their letters, so it takes no source vectors.',
      );
    }
    const [size, width] = spec.dims;
    const forms = Array.from({ length: size }, (_, id) => {
      const word = tokenizers[side].piece(id).trim();
      return word ? [word, word.toLowerCase()] : [];
    });
    const wanted = new Set(forms.flat());
    const file = await readWordVectors(path, (word) => wanted.has(word));
    if (file.vectors.size === 0) {
      throw new YantaError(
        'INVALID_INPUT',
        `${basename(path)} has none of the ${side} text's words. Choose vectors for its language.`,
      );
    }

    const random = randomFor(prepared.seed, 'vectors', index);
    const resize = resizer(file.width, width, random);
    const { data } = (prepared.start[spec.name] ??= initialWeights([spec], random)[spec.name]);
    forms.forEach((spellings, id) => {
      const found = spellings.map((form) => file.vectors.get(form)).find(Boolean);
      if (!found) return;
      const vector = resize(found);
      const length = Math.hypot(...vector) || 1;
      vector.forEach((value, column) => (data[id * width + column] = value / length));
      started.add(`${spec.name} ${id}`);
    });
  }
  return started.size;
}
