/** What a run keeps in its model's folder until it ends, so that it can go on after a stop. */
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { TextPair } from '#main/contract/corpus';
import { bySide, SIDES } from '#main/contract/models';
import { floats, type Tensor, type Weights } from '#main/contract/tensor';
import { writeAtomically } from '#main/formats/atomic-file';
import { encodeSafetensors, SafetensorsFile } from '#main/formats/safetensors';
import { damaged } from '../checkpoint';
import type { Example } from '../example';
import type { Position, RunState } from './position';
import type { Prepared } from './prepare';

const DATA = 'run-data.safetensors';
const STATE = 'run-state.safetensors';
const IDS = 'ids';

/** A run learns from the text as it was at its start, whatever happens to the corpora since. */
export interface RunData {
  prepared: Prepared;
  dev: TextPair[];
}

/** Each sentence as its length and then its ids. */
function flatten(examples: Example[]): Tensor<'float32'> {
  const sentences = examples.flatMap((example) => SIDES.map((side) => example[side]));
  const flat = floats([sentences.reduce((sum, { length }) => sum + length + 1, 0)]);
  let at = 0;
  for (const sentence of sentences) {
    flat.data[at++] = sentence.length;
    flat.data.set(sentence, at);
    at += sentence.length;
  }
  return flat;
}

function unflatten({ data }: Tensor<'float32'>): Example[] {
  const examples: Example[] = [];
  let at = 0;
  const next = (): number[] => {
    const length = data[at++];
    return Array.from(data.subarray(at, (at += length)));
  };
  while (at < data.length) examples.push(bySide(next));
  return examples;
}

async function read<Notes>(
  folder: string,
  name: string,
): Promise<{ notes: Notes; tensors: Weights } | undefined> {
  if (!existsSync(join(folder, name))) return undefined;
  return SafetensorsFile.using(join(folder, name), async (file) => ({
    notes: file.notes as Notes,
    tensors: await file.readAll(),
  })).catch(damaged(folder));
}

export async function saveRunData(folder: string, { prepared, dev }: RunData): Promise<void> {
  const tensors = { ...prepared.start };
  const groups = prepared.groups.map((group, index) => {
    tensors[IDS + index] = flatten(group.examples);
    return { ...group, examples: [] };
  });
  const notes: RunData = { prepared: { ...prepared, groups, start: {} }, dev };
  await mkdir(folder, { recursive: true });
  await writeAtomically(join(folder, DATA), encodeSafetensors(tensors, notes));
}

export async function loadRunData(folder: string): Promise<RunData | undefined> {
  const found = await read<RunData>(folder, DATA);
  if (!found) return undefined;
  const { notes, tensors } = found;
  const groups = notes.prepared.groups.map((group, index) => ({
    ...group,
    examples: unflatten(tensors[IDS + index]),
  }));
  const start = Object.entries(tensors).filter(([name]) => !name.startsWith(IDS));
  return { ...notes, prepared: { ...notes.prepared, groups, start: Object.fromEntries(start) } };
}

/** One file, replaced whole or not at all, so that tensors and position always agree. */
export function saveRunState(folder: string, { position, tensors }: RunState): Promise<void> {
  return writeAtomically(join(folder, STATE), encodeSafetensors(tensors, position));
}

export async function loadRunState(folder: string): Promise<RunState | undefined> {
  const found = await read<Position>(folder, STATE);
  return found && { position: found.notes, tensors: found.tensors };
}

export async function removeRunFiles(folder: string): Promise<void> {
  for (const name of [STATE, DATA]) await rm(join(folder, name), { force: true });
}
