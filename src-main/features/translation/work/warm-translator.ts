import type { Device } from '#main/contract/devices';
import { toFailure } from '#main/contract/errors';
import { elementCount } from '#main/contract/tensor';
import { tryApart } from '#main/jobs/worker';
import { checkpointStamp, loadCheckpoint } from '#main/nmt/checkpoint';
import { chooseDevice } from '#main/nmt/devices';
import { Translator } from '#main/nmt/translator';
import { decodingTrial, type Loading } from '../lines';

/** A smaller model takes less time for a step on the CPU than a GPU takes to start one. */
const FEWEST_PARAMETERS_FOR_GPU = 30e6;
const TRIAL_LIMIT_MS = 15_000;

type Work<Result> = (translator: Translator, device: Device) => Promise<Result>;

/** Keeps the latest model loaded, and lends it to one caller at a time. */
export class WarmTranslator {
  private loaded?: { stamp: string; translator: Translator; device: Device };
  private lastUse: Promise<unknown> = Promise.resolve();
  /** By folder. The automatic choice holds for later weights too. */
  private readonly devices = new Map<string, Device>();

  use<Result>(loading: Loading, work: Work<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      const { translator, device } = await this.load(loading);
      return work(translator, device);
    };
    const result = this.lastUse.then(attempt).catch((error: unknown) => {
      if (toFailure(error).code !== 'DEVICE_FAILED') throw error;
      this.loaded = undefined;
      if (loading.device === 'gpu') throw error;
      this.devices.set(loading.folder, 'cpu');
      return attempt();
    });
    this.lastUse = result.catch(() => {});
    return result;
  }

  private async load(loading: Loading): Promise<{ translator: Translator; device: Device }> {
    const { folder, reverse = false, device: choice = 'auto' } = loading;
    const stamp = `${await checkpointStamp(folder)} ${reverse} ${choice}`;
    if (this.loaded?.stamp === stamp) return this.loaded;

    const checkpoint = await loadCheckpoint(folder);
    const sizes = Object.values(checkpoint.weights).map(({ dims }) => elementCount(dims));
    const isLarge = sizes.reduce((sum, size) => sum + size) >= FEWEST_PARAMETERS_FOR_GPU;
    const trial = (device: Device): Promise<number> =>
      tryApart(decodingTrial, { folder, device }, device === 'cpu' ? undefined : TRIAL_LIMIT_MS);
    const device =
      (choice === 'auto' ? this.devices.get(folder) : undefined) ??
      (await chooseDevice({ choice, work: 'decoding', trial: isLarge ? trial : undefined }));
    if (choice === 'auto') this.devices.set(folder, device);

    const translator = await Translator.create(checkpoint, { device }, reverse);
    await this.loaded?.translator.release();
    this.loaded = { stamp, translator, device };
    return this.loaded;
  }
}
