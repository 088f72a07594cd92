import { createSampleProject, importSample } from '#main/features/sample/index';
import { api } from '../procedures';
import { openAndRemember } from './projects';

export const sampleRouter = {
  create: api.sample.create.handler(async ({ context: { core } }) => {
    const { folder } = await createSampleProject(core.places.projects);
    await importSample(await core.open(folder), core.places.resources);
    return openAndRemember(core, folder);
  }),
};
