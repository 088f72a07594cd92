/** What each action of the editor asks of the core, given the links and the selected sentence. */
import { YantaError } from '#main/contract/errors';
import { bySide, MAX_LINK_SENTENCES, otherSide, SIDES } from '#main/contract/links';
import type { Correction, Pairing, ReviewLink, Side } from '#main/contract/links';
import { isMatched } from '#main/language/align/index';

/** A sentence. Unlike a row, it is still the same one after the links have changed. */
export interface Place {
  side: Side;
  number: number;
}

export interface Scene {
  links: ReviewLink[];
  /** Of the link that holds `place`. */
  index: number;
  place: Place;
}

export type Move = (scene: Scene) => Partial<Correction>;

function refuse(reason: string): never {
  throw new YantaError('INVALID_INPUT', reason);
}

function join(...parts: Pairing[]): Pairing {
  const whole = bySide((side) => parts.flatMap((part) => part[side]).sort((a, b) => a - b));
  if (SIDES.every((side) => whole[side].length <= MAX_LINK_SENTENCES)) return whole;
  refuse(`A link can hold at most ${MAX_LINK_SENTENCES} sentences of each document.`);
}

function only(side: Side, numbers: number[]): Pairing {
  return { source: [], target: [], [side]: numbers };
}

/** Adds the neighbouring link to `part`, and those beyond it until there are two sides. */
function extend(part: Pairing, { links, index }: Scene, direction: 1 | -1): Pairing {
  let whole = part;
  for (let at = index + direction; at in links; at += direction) {
    whole = join(whole, links[at]);
    if (isMatched(whole)) return whole;
  }
  refuse(`There is no link ${direction > 0 ? 'below' : 'above'} to join.`);
}

export const accept: Move = ({ links, index }) => ({ confirm: [join(links[index])] });

export const reject: Move = ({ links, index }) => ({ reject: [join(links[index])] });

export const release: Move = ({ links, index }) =>
  links[index].confirmed
    ? { release: [join(links[index])] }
    : refuse('This link is not confirmed.');

export const leaveUnmatched: Move = ({ place }) => ({
  confirm: [only(place.side, [place.number])],
});

export function merge(direction: 1 | -1): Move {
  return (scene) => ({ confirm: [extend(scene.links[scene.index], scene, direction)] });
}

/** Moves the sentence, and any between it and that edge of its link, to the neighbouring link. */
export function shift(direction: 1 | -1): Move {
  return (scene) => {
    const { side, number } = scene.place;
    const moved = scene.links[scene.index][side].filter((at) => (at - number) * direction >= 0);
    return { confirm: [extend(only(side, moved), scene, direction)] };
  };
}

export function linkTo(other: Place): Move {
  return ({ place }) => ({
    confirm: [join(only(place.side, [place.number]), only(other.side, [other.number]))],
  });
}

/**
 * Cuts a link above the selected sentence, or below it if it is the first. The other side is cut
 * where the lengths agree best; a single sentence there goes with the longer part.
 */
export function split(lengthOf: (place: Place) => number): Move {
  return ({ links, index, place }) => {
    const link = links[index];
    if (!isMatched(link)) refuse('This sentence already stands alone.');
    const side = link[place.side].length > 1 ? place.side : otherSide(place.side);
    if (link[side].length === 1) return { confirm: SIDES.map((each) => only(each, link[each])) };
    const other = otherSide(side);
    const length = (of: Side, count?: number): number =>
      link[of].slice(0, count).reduce((sum, number) => sum + lengthOf({ side: of, number }), 1);
    const cut = side === place.side ? Math.max(1, link[side].indexOf(place.number)) : 1;
    const misfit = (at: number): number =>
      Math.abs(length(other, at) / length(other) - length(side, cut) / length(side));
    const choices = link[other].length > 1 ? [...link[other].keys()].slice(1) : [0, 1];
    const otherCut = choices.reduce((best, at) => (misfit(at) < misfit(best) ? at : best));
    const cutOf = (of: Side): number => (of === side ? cut : otherCut);
    const parts = [
      bySide((of) => link[of].slice(0, cutOf(of))),
      bySide((of) => link[of].slice(cutOf(of))),
    ];
    return { confirm: parts.filter(isMatched) };
  };
}
