import type { Model, TrainingNotice, TrainingPoint, TrainingSetup } from '#main/contract/training';
import { saveCheckpoint } from '#main/nmt/checkpoint';
import type { Checkpoint } from '#main/nmt/manifest';
import type { RunState } from '#main/nmt/training/position';
import { saveRunState } from '#main/nmt/training/run-files';
import type { Store } from '#main/store/store';
import { isPauseRequested } from '../job';
import { modelFolder, updateModel } from '../models';

/** With the step under way, a kill then loses less than a minute. */
const SAVE_INTERVAL_MS = 20_000;
const PAUSE_CHECK_INTERVAL_MS = 500;

export class Paused extends Error {}

/** Writes down what a run does: in the project, and in its model's folder. */
export class RunRecord {
  private notices: TrainingNotice[];
  private nextSave = performance.now() + SAVE_INTERVAL_MS;
  private nextCheck = 0;

  constructor(
    private readonly store: Store,
    private readonly model: Model,
    private setup: TrainingSetup,
  ) {
    this.notices = model.notices;
  }

  /** Forgets the points after `step`, which the run is about to take again. */
  async rewind(step: number, change: Partial<TrainingSetup> = {}): Promise<void> {
    const { store, model } = this;
    await store.db
      .deleteFrom('trainingPoints')
      .where('modelId', '=', model.id)
      .where('step', '>', step)
      .execute();
    this.notices = this.notices.filter((notice) => notice.step <= step);
    this.setup = { ...this.setup, ...change };
    await updateModel(store, model.id, {
      setup: JSON.stringify(this.setup),
      notices: JSON.stringify(this.notices),
    });
  }

  onPoint = async (point: TrainingPoint): Promise<void> => {
    await this.store.db
      .insertInto('trainingPoints')
      .values({ modelId: this.model.id, step: point.step, point: JSON.stringify(point) })
      .execute();
  };

  onNotice = (notice: TrainingNotice): Promise<void> => {
    this.notices.push(notice);
    return updateModel(this.store, this.model.id, { notices: JSON.stringify(this.notices) });
  };

  onBest = async (checkpoint: Checkpoint, point: TrainingPoint): Promise<void> => {
    const { store, model } = this;
    const origin = { ...this.setup, step: point.step };
    await saveCheckpoint(modelFolder(store, model.name), checkpoint, origin);
    await updateModel(store, model.id, { best: JSON.stringify(point) });
    // The state says which score is the one to beat.
    this.nextSave = 0;
  };

  onRest = async (state: () => Promise<RunState>): Promise<void> => {
    const { store, model } = this;
    let pausing = false;
    if (performance.now() >= this.nextCheck) {
      pausing = await isPauseRequested(store, model.id);
      this.nextCheck = performance.now() + PAUSE_CHECK_INTERVAL_MS;
    }
    if (pausing || performance.now() >= this.nextSave) {
      await saveRunState(modelFolder(store, model.name), await state());
      this.nextSave = performance.now() + SAVE_INTERVAL_MS;
    }
    if (pausing) throw new Paused();
  };
}
