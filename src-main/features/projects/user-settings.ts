import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import {
  preferences,
  projectLanguages,
  type Preferences,
  type ProjectInfo,
} from '#main/contract/projects';
import { holdsProject } from '#main/store/store';

const RECENT_PROJECTS = 20;

const settings = z.object({
  preferences: preferences.prefault({}),
  recent: z
    .array(projectLanguages.extend({ id: z.string(), name: z.string(), folder: z.string() }))
    .default([]),
});
type Settings = z.infer<typeof settings>;

/** What Yanta remembers about its user, outside any project. */
export class UserSettings {
  private readonly file: string;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    this.file = join(folder, 'settings.json');
  }

  async preferences(): Promise<Preferences> {
    return (await this.read()).preferences;
  }

  setPreferences(chosen: Preferences): Promise<void> {
    return this.change((old) => ({ ...old, preferences: chosen }));
  }

  async recentProjects(): Promise<ProjectInfo[]> {
    return (await this.read()).recent.filter(({ folder }) => holdsProject(folder));
  }

  remember(project: ProjectInfo): Promise<void> {
    return this.change((old) => {
      const others = old.recent.filter(({ id }) => id !== project.id);
      return { ...old, recent: [project, ...others].slice(0, RECENT_PROJECTS) };
    });
  }

  /** Nothing here is worth refusing to start for, so a missing or damaged file means defaults. */
  private read(): Promise<Settings> {
    return readFile(this.file, 'utf8')
      .then((text) => settings.parse(JSON.parse(text)))
      .catch(() => settings.parse({}));
  }

  private change(update: (old: Settings) => Settings): Promise<void> {
    const change = this.lastChange.then(async () => {
      await mkdir(dirname(this.file), { recursive: true });
      await writeFileAtomic(this.file, JSON.stringify(update(await this.read()), null, 2));
    });
    this.lastChange = change.catch(() => {});
    return change;
  }
}
