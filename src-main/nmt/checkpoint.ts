import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { writeAllAtomically } from '#main/formats/atomic-file';
import { encodeSafetensors, SafetensorsFile } from '#main/formats/safetensors';
import { manifest, MODEL_FORMAT, vocabularies, type Checkpoint } from './manifest';
import { buildNetwork } from './network';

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
    { path: join(folder, VOCABULARY), content: JSON.stringify(checkpoint.vocabularies) },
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
    vocabularies: vocabularies.parse(await readJson(VOCABULARY)),
    weights: await SafetensorsFile.using(join(folder, WEIGHTS), (file) => file.readAll()),
  };
  for (const { name, dims } of buildNetwork(checkpoint).architecture.parameters) {
    if (checkpoint.weights[name]?.dims.join() !== dims.join())
      throw new Error(`${name} has the wrong shape`);
  }
  return checkpoint;
}

export function damaged(folder: string): (error: unknown) => never {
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
