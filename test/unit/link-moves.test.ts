import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shallowRef } from 'vue';
import { YantaError } from '#main/contract/errors';
import { correction, SIDES, unpackLinks, type Side } from '#main/contract/links';
import { linkKey } from '#main/language/align/index';
import { wilsonInterval } from '#main/language/proportion';
import { actionFor } from '#renderer/features/alignment/actions.ts';
import { useCursor } from '#renderer/features/alignment/cursor.ts';
import * as moves from '#renderer/features/alignment/moves.ts';

/** Links by their sizes, such as "1-1 2-1?", where ? marks a doubtful one. */
function linksOf(shapes: string) {
  return unpackLinks(
    shapes.split(' ').map((shape) => {
      const [sources, targets] = shape.split('-').map((size) => parseInt(size));
      return [sources, targets, shape.endsWith('?') ? 0.5 : 1, 0];
    }),
  );
}

function play(move: moves.Move, shapes: string, side: Side, number: number) {
  const links = linksOf(shapes);
  const index = links.findIndex((link) => link[side].includes(number));
  return correction.parse(move({ links, index, place: { side, number } })).confirm.map(linkKey);
}

const evenSplit = moves.split(() => 10);

test.each<[string, moves.Move, string, Side, number, string[]]>([
  ['merge down', moves.merge(1), '1-1 1-1 1-2', 'source', 1, ['1,2:1,2,3']],
  ['merge up to a second side', moves.merge(-1), '1-1 1-0 1-0', 'source', 2, ['0,1,2:0']],
  ['shift up', moves.shift(-1), '1-1 3-1', 'source', 2, ['0,1,2:0']],
  ['shift down', moves.shift(1), '1-2 1-1', 'target', 1, ['1:1,2']],
  ['shift onto a lone sentence', moves.shift(1), '2-1 0-1', 'source', 1, ['1:1']],
  ['split 1-1', evenSplit, '1-1', 'source', 0, ['0:', ':0']],
  ['split 2-2', evenSplit, '2-2', 'target', 0, ['0:0', '1:1']],
  ['split 3-3 above the sentence', evenSplit, '3-3', 'source', 2, ['0,1:0,1', '2:2']],
  ['split 1-2', moves.split(({ number }) => 10 + 50 * number), '1-2', 'source', 0, ['0:1']],
  ['link', moves.linkTo({ side: 'source', number: 0 }), '1-1 1-1', 'target', 1, ['0:1']],
])('%s', (_, move, shapes, side, number, confirmed) => {
  expect(play(move, shapes, side, number)).toEqual(confirmed);
});

test('any move gives a valid correction, or says why not', () => {
  const shape = fc.constantFrom('1-1', '2-1', '1-3', '2-2', '1-0', '0-1', '49-1');
  const move = fc.constantFrom(
    ...[moves.accept, moves.leaveUnmatched, evenSplit],
    ...([1, -1] as const).flatMap((direction) => [moves.merge(direction), moves.shift(direction)]),
  );
  const scene = [fc.array(shape, { minLength: 1 }), fc.constantFrom(...SIDES), fc.nat()] as const;
  fc.assert(
    fc.property(move, ...scene, (move, shapes, side, any) => {
      const count = linksOf(shapes.join(' ')).flatMap((link) => link[side]).length;
      fc.pre(count > 0);
      try {
        return play(move, shapes.join(' '), side, any % count).length > 0;
      } catch (error) {
        return error instanceof YantaError;
      }
    }),
  );
});

test('the cursor keeps to its side and its sentence, and goes round to doubtful links', () => {
  const links = shallowRef(linksOf('1-1? 1-2 1-0 1-1?'));
  const cursor = useCursor(links);
  const where = () => Object.values(cursor.place.value).join(' ');
  cursor.turnTo('target');
  const visited = Array.from({ length: 5 }, () => (cursor.step(1), where()));
  expect(visited).toEqual(['target 1', 'target 2', 'source 2', 'target 3', 'target 3']);
  cursor.seekDoubt(1);
  expect(where()).toBe('target 0');
  cursor.seekDoubt(-1);
  links.value = linksOf('3-3 1-1');
  expect([where(), cursor.index.value, cursor.seekDoubt(1)]).toEqual(['target 3', 1, false]);
});

test('keys work in a Nepali layout, and leave the shortcuts of the browser alone', () => {
  const press = (keys: Partial<KeyboardEvent>) => actionFor(keys as KeyboardEvent);
  expect(press({ key: 'ब', code: 'KeyA' })).toBe('accept');
  expect(press({ key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true })).toBe('redo');
  expect(press({ key: 'c', code: 'KeyC', ctrlKey: true })).toBeUndefined();
});

// From SciPy's binomtest(successes, trials).proportion_ci(method='wilson').
test.each([
  [97, 100, 0.91548, 0.98975],
  [20, 20, 0.83887, 1],
  [0, 7, 0, 0.35433],
])("Wilson's interval for %d of %d", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual(
    [low, high].map((end) => expect.closeTo(end, 4)),
  );
});
