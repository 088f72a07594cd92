import type { Tensors, Weights } from '#main/contract/tensor';
import { hold, unhold, type Held, type Session } from './session';

/** An output with this before its name replaces the resident tensor of that name. */
export const NEXT = 'next:';

/** Sessions that copy their `input` to their `output`, on the device or off it. */
export interface Transfers {
  upload: Session;
  download: Session;
}

/** Tensors that pass from run to run. On a GPU they stay there until they are read. */
export class Resident {
  private readonly tensors: Held = {};

  constructor(private readonly transfers?: Transfers) {}

  get names(): string[] {
    return Object.keys(this.tensors);
  }

  async write(weights: Weights): Promise<void> {
    for (const [name, input] of Object.entries(hold(weights))) {
      const copy = await this.transfers?.upload.runHeld({ input });
      this.replace(name, copy?.output ?? input);
    }
  }

  /** Later runs leave what this gives as it is. */
  async read(names: string[]): Promise<Weights> {
    const found: Held = {};
    for (const name of names) {
      const input = this.tensors[name];
      found[name] = (await this.transfers?.download.runHeld({ input }))?.output ?? input;
    }
    return unhold(found);
  }

  /** Gives the outputs that replace nothing. */
  async run(session: Session, feeds: Tensors): Promise<Weights> {
    const rest: Held = {};
    const outputs = await session.runHeld({ ...this.tensors, ...hold(feeds) });
    for (const [name, tensor] of Object.entries(outputs)) {
      if (name.startsWith(NEXT)) this.replace(name.slice(NEXT.length), tensor);
      else rest[name] = tensor;
    }
    return unhold(rest);
  }

  async release(): Promise<void> {
    for (const tensor of Object.values(this.tensors)) tensor.dispose();
    await this.transfers?.upload.release();
    await this.transfers?.download.release();
  }

  private replace(name: string, tensor: Held[string]): void {
    this.tensors[name]?.dispose();
    this.tensors[name] = tensor;
  }
}
