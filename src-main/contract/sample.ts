import { oc, type } from '@orpc/contract';
import type { ProjectInfo } from './projects';

export const sampleContract = {
  /** Makes a new copy of the sample project, with its corpora imported, and opens it. */
  create: oc.output(type<ProjectInfo>()),
};
