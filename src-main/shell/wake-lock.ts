import type { PowerSaveBlocker } from 'electron';

/** Keeps the computer from sleeping while it is held. The screen may still go dark. */
export class WakeLock {
  private id?: number;

  constructor(private readonly blocker: Pick<PowerSaveBlocker, 'start' | 'stop'>) {}

  hold(wanted: boolean): void {
    if (wanted) {
      this.id ??= this.blocker.start('prevent-app-suspension');
    } else if (this.id !== undefined) {
      this.blocker.stop(this.id);
      this.id = undefined;
    }
  }
}
