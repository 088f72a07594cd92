import { checkpointStamp, loadCheckpoint } from '#main/nmt/checkpoint';
import { Translator } from '#main/nmt/translator';

/** Keeps the latest model loaded, and lends it to one caller at a time. */
export class WarmTranslator {
  private loaded?: { stamp: string; translator: Translator };
  private lastUse: Promise<unknown> = Promise.resolve();

  use<Result>(folder: string, work: (translator: Translator) => Promise<Result>): Promise<Result> {
    const result = this.lastUse.then(async () => work(await this.load(folder)));
    this.lastUse = result.catch(() => {});
    return result;
  }

  private async load(folder: string): Promise<Translator> {
    const stamp = await checkpointStamp(folder);
    if (this.loaded?.stamp !== stamp) {
      const translator = await Translator.create(await loadCheckpoint(folder));
      await this.loaded?.translator.release();
      this.loaded = { stamp, translator };
    }
    return this.loaded.translator;
  }
}
