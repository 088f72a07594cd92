import type { JobKind } from '#main/jobs/kind';
import { alignJob, corpusJob, loopJob } from './tasks';

export { readPackedLinks, readSentencePage } from './reading';
export { getAlignment, listAlignments, removeAlignment, unpairDocuments } from './records';
export { correctLinks, judgeSampled, startAlignment, startCorpus } from './requests';
export { alignFiles, undoCorrection, warmEditor } from './requests';
export { drawSample, readSample } from './sample';

export const alignmentJobs: JobKind[] = [alignJob, loopJob, corpusJob];
