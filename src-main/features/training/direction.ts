import type { TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import type { Store } from '#main/store/store';

/** The project's direction unless the request names the other; one language settles both. */
export function chooseDirection({ languages }: Store, wanted: Partial<Direction>): Direction {
  const agrees = (given: string | undefined, own: string): boolean =>
    (given ?? own).toLowerCase() === own.toLowerCase();
  const direction = [languages, { from: languages.to, to: languages.from }].find(
    ({ from, to }) => agrees(wanted.from, from) && agrees(wanted.to, to),
  );
  if (direction) return direction;
  throw new YantaError(
    'INVALID_INPUT',
    `This project translates between ${languages.from} and ${languages.to}. Name one to translate from, and the other to translate into.`,
  );
}

/** Turns pairs in the project's order into pairs whose `source` is in `from`. */
export function orient({ languages }: Store, { from }: Direction, pairs: TextPair[]): TextPair[] {
  return from === languages.from
    ? pairs
    : pairs.map(({ source, target }) => ({ source: target, target: source }));
}
