import { alignJobTitle } from '#main/contract/alignment';
import type { Alignment, AlignmentRequest, CorpusUpdate, Outcome } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import type { Progress } from '#main/contract/jobs';
import { correction, type Pairing } from '#main/contract/links';
import { listCorpora, nameTaken } from '#main/features/corpus/index';
import { chooseDirection, getUsableModel } from '#main/features/training/index';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Worker } from '#main/jobs/worker';
import { alignmentNameTaken, getAlignment, listAlignments } from './records';
import { alignJob, corpusJob, correctTask, filesTask, loopJob, undoTask, warmTask } from './tasks';
import type { AlignedFiles, FilesRequest, Step } from './tasks';

/** Aligns two documents, and stores nothing. */
export function alignFiles(
  worker: Worker,
  request: FilesRequest,
  onProgress?: (progress: Progress) => void,
): Promise<AlignedFiles> {
  return worker.call(filesTask, request, { onProgress });
}

export async function startAlignment(
  project: Project,
  request: AlignmentRequest,
): Promise<JobHandle<Alignment>> {
  const { name, documents, model, encoder, rounds } = request;
  const input = { ...request, ...chooseDirection(project, request) };
  const isNamesake = (other: { name: string }): boolean =>
    other.name.toLowerCase() === name.toLowerCase();
  if (!documents) await getAlignment(project, name);
  else if ((await listAlignments(project)).some(isNamesake)) throw alignmentNameTaken(name);
  else if ((await listCorpora(project)).some(isNamesake)) throw nameTaken(name);
  if (model) await getUsableModel(project, model);
  const kind = model || encoder || rounds > 0 ? loopJob : alignJob;
  return project.jobs.start(kind, alignJobTitle(name), input);
}

export async function startCorpus(project: Project, id: number): Promise<JobHandle<CorpusUpdate>> {
  const { name } = await getAlignment(project, id);
  return project.jobs.start(corpusJob, `Make a corpus of ${name}`, { id });
}

export function warmEditor({ worker, folder }: Project, pair: number): Promise<void> {
  return worker.call(warmTask, { folder, pair });
}

/** Settles once the correction is in the database. */
export function correctLinks(
  { worker, folder }: Project,
  pair: number,
  step: Step,
): Promise<Outcome> {
  return worker.call(correctTask, { ...step, folder, pair });
}

export function undoCorrection(
  { worker, folder }: Project,
  pair: number,
  redo: boolean,
): Promise<Outcome | null> {
  return worker.call(undoTask, { folder, pair, redo });
}

export async function judgeSampled(project: Project, item: number, right: boolean): Promise<void> {
  const { pairId, pairing } = await project.db
    .selectFrom('sampledLinks')
    .select(['pairId', 'pairing'])
    .where('id', '=', item)
    .executeTakeFirstOrThrow(() => new YantaError('NOT_FOUND', 'A new sample has been drawn.'));
  const link = JSON.parse(pairing) as Pairing;
  await correctLinks(project, pairId, {
    label: right ? 'Accept a sampled link' : 'Reject a sampled link',
    correction: correction.parse(right ? { confirm: [link] } : { reject: [link] }),
    judged: { item, right },
  });
}
