import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { writeAllAtomically } from '#main/formats/atomic-file';
import { decodeSafetensors, encodeSafetensors } from '#main/formats/safetensors';
import { bpeVocabulary } from '#main/language/subword/index';
import { manifest, MODEL_FORMAT, type Checkpoint } from './manifest';
import { transformerParameters } from './transformer';

const MANIFEST = 'manifest.json';
const VOCABULARY = 'vocabulary.json';
const WEIGHTS = 'weights.safetensors';

/** Each file is replaced whole or not at all. `origin` records how the model came to be. */
export async function saveCheckpoint(
  folder: string,
  checkpoint: Checkpoint,
  origin: object,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeAllAtomically([
    { path: join(folder, VOCABULARY), content: JSON.stringify(checkpoint.vocabulary) },
    { path: join(folder, WEIGHTS), content: encodeSafetensors(checkpoint.weights) },
    {
      path: join(folder, MANIFEST),
      content: JSON.stringify({ ...checkpoint.manifest, origin }, null, 2),
    },
  ]);
}

async function readCheckpoint(folder: string): Promise<Checkpoint> {
  const readJson = async (file: string): Promise<unknown> =>
    JSON.parse(await readFile(join(folder, file), 'utf8'));
  const found = (await readJson(MANIFEST)) as { format: number };
  if (found.format > MODEL_FORMAT) {
    throw new YantaError(
      'NEWER_FORMAT',
      `The model in ${folder} has format ${found.format}, and this Yanta reads up to ${MODEL_FORMAT}. Update Yanta to use it.`,
    );
  }
  const checkpoint = {
    manifest: manifest.parse(found),
    vocabulary: bpeVocabulary.parse(await readJson(VOCABULARY)),
    weights: decodeSafetensors(await readFile(join(folder, WEIGHTS))),
  };
  for (const { name, dims } of transformerParameters(checkpoint.manifest.shape)) {
    if (checkpoint.weights[name]?.dims.join() !== dims.join())
      throw new Error(`${name} has the wrong shape`);
  }
  return checkpoint;
}

function damaged(folder: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof YantaError) throw error;
    throw new YantaError(
      'INVALID_INPUT',
      `The model's files in ${folder} are missing or damaged. Restore them from a copy, or train again.`,
    );
  };
}

export function loadCheckpoint(folder: string): Promise<Checkpoint> {
  return readCheckpoint(folder).catch(damaged(folder));
}

/** Changes whenever the folder gets new weights. */
export async function checkpointStamp(folder: string): Promise<string> {
  const { mtimeMs } = await stat(join(folder, WEIGHTS)).catch(damaged(folder));
  return `${mtimeMs} ${folder}`;
}
