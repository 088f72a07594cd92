import { computed, shallowRef, type Ref } from 'vue';
import { isDoubtful, otherSide, type ReviewLink, type Side } from '#main/contract/links';
import type { Place } from './moves.ts';

export interface Cursor {
  place: Readonly<Ref<Place>>;
  /** Of the link that holds the place. */
  index: Readonly<Ref<number>>;
  select(place: Place): void;
  /** To a link's first sentence, or with `offset` -1 to its last. */
  goTo(index: number, offset?: number): void;
  step(direction: 1 | -1): void;
  turnTo(side: Side): void;
  /** Goes round the ends. Says whether there is a doubtful link. */
  seekDoubt(direction: 1 | -1): boolean;
}

/** The selected sentence. It keeps to the user's side, but for links that have nothing there. */
export function useCursor(links: Readonly<Ref<ReviewLink[]>>): Cursor {
  const place = shallowRef<Place>({ side: 'source', number: 0 });
  let column: Side = 'source';
  const index = computed(() =>
    links.value.findIndex((link) => link[place.value.side].includes(place.value.number)),
  );

  function goTo(wanted: number, offset = 0): void {
    const link = links.value[Math.max(0, Math.min(links.value.length - 1, wanted))];
    const side = link[column].length > 0 ? column : otherSide(column);
    place.value = { side, number: link[side].at(offset) ?? link[side][0] };
  }

  return {
    place,
    index,
    goTo,
    select(chosen) {
      [place.value, column] = [chosen, chosen.side];
    },
    step(direction) {
      const { side, number } = place.value;
      if (links.value[index.value][side].includes(number + direction)) {
        place.value = { side, number: number + direction };
      } else if (index.value + direction in links.value) {
        goTo(index.value + direction, direction > 0 ? 0 : -1);
      }
    },
    turnTo(side) {
      column = side;
      if (place.value.side !== side) goTo(index.value);
    },
    seekDoubt(direction) {
      const count = links.value.length;
      for (let away = 1; away <= count; away++) {
        const at = (index.value + direction * away + count) % count;
        if (!isDoubtful(links.value[at])) continue;
        goTo(at);
        return true;
      }
      return false;
    },
  };
}
