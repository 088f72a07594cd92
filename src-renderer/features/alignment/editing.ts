import { reactive, ref, shallowRef } from 'vue';
import type { Outcome } from '#main/contract/alignment';
import { isDoubtful, SIDES } from '#main/contract/links';
import { useShowError } from '#renderer/api/errors.ts';
import { countOf } from '#renderer/components/format.ts';
import { ACTIONS, type Action } from './actions.ts';
import type { Cursor } from './cursor.ts';
import * as moves from './moves.ts';
import type { Review } from './review.ts';

export interface Editing {
  /** What the last action did. */
  readonly status: string;
  /** Picked, and waiting for its translation to be. */
  readonly picked: moves.Place | undefined;
  /** The sentence whose text is being changed. */
  readonly open: moves.Place | undefined;
  /** Whether an action is still to be saved. */
  readonly busy: boolean;
  /** Does something of the pointer's in its turn, after the keys that were pressed before. */
  enqueue(work: () => unknown): void;
  act(action: Action): void;
  finishEdit(place: moves.Place, text: string | null, toOtherSide: boolean): void;
}

/** Carries out actions one at a time, so that each sees the links that the last one left. */
export function useEditing(review: Review, cursor: Cursor, rowsInView: () => number): Editing {
  const showError = useShowError();
  const status = ref('');
  const picked = shallowRef<moves.Place>();
  const open = shallowRef<moves.Place>();
  const busy = ref(false);
  let queue = Promise.resolve();
  let isOpening = false;

  function enqueue(work: () => unknown): void {
    busy.value = true;
    const turn: Promise<void> = queue
      .then(work)
      .catch(showError)
      .then(() => void (busy.value = queue !== turn));
    queue = turn;
  }

  function tell(text: string, { displaced }: Outcome): void {
    status.value = displaced
      ? `${text}, in place of ${countOf(displaced, 'confirmed link')}`
      : text;
  }

  async function make(action: Action, move: moves.Move): Promise<void> {
    const scene = {
      links: review.links.value,
      index: cursor.index.value,
      place: cursor.place.value,
    };
    const { label } = ACTIONS[action];
    tell(`Saved: ${label}`, await review.correct(label, move(scene)));
  }

  function seekDoubt(direction: 1 | -1): void {
    if (!cursor.seekDoubt(direction))
      status.value = 'No doubtful links are left in these documents';
  }

  async function accept(): Promise<void> {
    const wasDoubtful = isDoubtful(review.links.value[cursor.index.value]);
    await make('accept', moves.accept);
    if (wasDoubtful) seekDoubt(1);
    else cursor.goTo(cursor.index.value + 1);
  }

  async function pick(): Promise<void> {
    const [first, here] = [picked.value, cursor.place.value];
    picked.value =
      first && (first.side !== here.side || first.number === here.number) ? undefined : here;
    if (first && first.side !== here.side) await make('pick', moves.linkTo(first));
  }

  async function undo(redo: boolean): Promise<void> {
    const outcome = await review.undo(redo);
    if (!outcome) return void (status.value = `There is nothing to ${redo ? 'redo' : 'undo'}`);
    status.value = `${redo ? 'Redid' : 'Undid'}: ${outcome.label}`;
    const side = [cursor.place.value.side, ...SIDES].find((each) => outcome.place[each].length > 0);
    if (side) cursor.select({ side, number: outcome.place[side][0] });
  }

  function edit(): void {
    isOpening = false;
    if (review.sentence(cursor.place.value)) open.value = cursor.place.value;
  }

  const lengthOf = (place: moves.Place): number => review.sentence(place)?.text.length ?? 0;
  const turnPage = (direction: number): void =>
    cursor.goTo(cursor.index.value + direction * Math.max(1, Math.floor(rowsInView()) - 1));
  const perform: Record<Action, () => unknown> = {
    nextDoubt: () => seekDoubt(1),
    previousDoubt: () => seekDoubt(-1),
    accept,
    reject: () => make('reject', moves.reject),
    mergeDown: () => make('mergeDown', moves.merge(1)),
    mergeUp: () => make('mergeUp', moves.merge(-1)),
    split: () => make('split', moves.split(lengthOf)),
    shiftUp: () => make('shiftUp', moves.shift(-1)),
    shiftDown: () => make('shiftDown', moves.shift(1)),
    pick,
    unmatch: () => make('unmatch', moves.leaveUnmatched),
    release: () => make('release', moves.release),
    edit,
    undo: () => undo(false),
    redo: () => undo(true),
    up: () => cursor.step(-1),
    down: () => cursor.step(1),
    left: () => cursor.turnTo('source'),
    right: () => cursor.turnTo('target'),
    pageUp: () => turnPage(-1),
    pageDown: () => turnPage(1),
    first: () => cursor.goTo(0),
    last: () => cursor.goTo(Infinity),
    cancel: () => (picked.value = undefined),
  };

  function act(action: Action): void {
    // Letters typed for a text box that has yet to open are not commands.
    if (isOpening || open.value || review.links.value.length === 0) return;
    isOpening = action === 'edit';
    enqueue(perform[action]);
  }

  function finishEdit(place: moves.Place, text: string | null, toOtherSide: boolean): void {
    open.value = undefined;
    if (text !== null) enqueue(() => make('edit', () => ({ edits: [{ ...place, text }] })));
    if (!toOtherSide) return;
    act(place.side === 'source' ? 'right' : 'left');
    act('edit');
  }

  return reactive({ status, picked, open, busy, enqueue, act, finishEdit });
}
