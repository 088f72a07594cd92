import { epochBatches } from '../batching';
import type { Example } from '../example';
import type { buildNetwork } from '../network';
import { drawPass } from './mixture';
import type { Position } from './position';
import type { Prepared } from './prepare';
import { randomFor } from './seeds';
import { batchShape } from './size';

/** The batches of one step, and where the run stands after it. */
export interface Lesson {
  batches: Example[][];
  after: Pick<Position, 'pass' | 'batch' | 'epoch'>;
}

/** A run's steps without end, from any place. They follow from the seed alone. */
export function* lessons(
  { plan, groups, seed }: Prepared,
  { architecture, tokenizers }: ReturnType<typeof buildNetwork>,
  from: Pick<Position, 'pass' | 'batch'>,
): Generator<Lesson> {
  const shape = batchShape(plan, architecture);
  for (let { pass, batch } = from; ; pass++, batch = 0) {
    const random = randomFor(seed, 'pass', pass);
    const examples = drawPass(groups, { tokenizers, bpeDropout: plan.bpeDropout }, random);
    const all = epochBatches(examples, shape.tokens, architecture, random);
    while (batch < all.length) {
      const batches = all.slice(batch, batch + shape.batches);
      batch += batches.length;
      yield { batches, after: { pass, batch, epoch: pass + batch / all.length } };
    }
  }
}
