import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { languageTag } from './fields';

/** Names the project that a call works on, so that two windows can hold two projects. */
export const PROJECT_HEADER = 'x-yanta-project';

export const projectLanguages = z.object({
  from: languageTag.describe('the first language, as a BCP 47 tag'),
  to: languageTag.describe('the second language'),
});
export type ProjectLanguages = z.infer<typeof projectLanguages>;

export interface ProjectInfo extends ProjectLanguages {
  /** Derived from the folder's path, so it is the same after a restart. */
  id: string;
  name: string;
  folder: string;
}

export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']).default('system'),
});
export type Preferences = z.infer<typeof preferences>;

const folder = z.string().trim().min(1, 'must not be empty');

export const projectsContract = {
  recent: oc.output(type<ProjectInfo[]>()),
  /** Where new projects go unless the user says otherwise. */
  defaultFolder: oc.output(type<string>()),
  create: oc.input(projectLanguages.extend({ folder })).output(type<ProjectInfo>()),
  open: oc.input(z.object({ folder })).output(type<ProjectInfo>()),
  current: oc.output(type<ProjectInfo>()),
  preferences: oc.output(type<Preferences>()),
  setPreferences: oc.input(preferences),
};
