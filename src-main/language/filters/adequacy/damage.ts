/** Deliberately bad pairs, made from real ones, for the classifier to tell real pairs from. */
import { MAX_WORDS } from '../../lexicon/index';
import type { Random } from '../../random';
import { hashWord, toLine } from '../line';
import { overlap } from '../scale';
import { toSentence, type Sentence } from './features';

export type SentencePair = [source: Sentence, target: Sentence];

/** Gives a damaged form of one of the pairs, or nothing if it does not lend itself. */
type Damage = (index: number) => SentencePair | undefined;

/** Two sentences are likened by so many of their first words. */
const LIKENED_WORDS = 30;

/** Words, or for a script without spaces, characters. */
function piecesOf({ text, words }: Sentence): string[] {
  const pieces = text.match(/\S+\s*/g) ?? [];
  return words.length > 3 * pieces.length ? Array.from(text) : pieces;
}

function rewrite(pair: SentencePair, side: number, text: string): SentencePair {
  return pair.with(side, toSentence(toLine(text), pair[side].fold)) as SentencePair;
}

/** The later kinds look much like a free translation, so a corpus's share of them cannot be told. */
export const COUNTABLE_KINDS = 3;

/** The first kind is the plain mismatch. `pairs` are in random order. */
export function kindsOfDamage(pairs: SentencePair[], random: Random): Damage[] {
  const pick = (count: number): number => Math.floor(random() * count);
  // Both halves come from one fold, so that the lexicon has seen neither, as with a real pair.
  const folds: SentencePair[][] = [];
  for (const pair of pairs) (folds[pair[0].fold] ??= []).push(pair);
  const other = (index: number): SentencePair => {
    const fold = folds[pairs[index][0].fold];
    const found = fold[pick(fold.length)];
    return found === pairs[index] ? pairs[(index + 1) % pairs.length] : found;
  };

  /** A side of another pair: the nearest to `length` of so many tries. */
  const ofLength = (index: number, side: number, length: number, tries: number): Sentence => {
    const gap = ({ text }: Sentence): number => Math.abs(text.length - length);
    const candidates = Array.from({ length: tries }, () => other(index)[side]);
    return candidates.reduce((best, next) => (gap(next) < gap(best) ? next : best));
  };

  // A sentence aligner's mistakes have the right length, so half the mismatches do too.
  const mismatch: Damage = (index) => {
    const [source, own] = pairs[index];
    return [source, ofLength(index, 1, own.text.length, random() < 0.5 ? 1 : 8)];
  };

  const cut =
    (side: number): Damage =>
    (index) => {
      const sentence = pairs[index][side];
      const pieces = piecesOf(sentence);
      if (pieces.length < 2) return undefined;
      const kept = Math.max(1, Math.floor(pieces.length * (0.25 + 0.45 * random())));
      const mark = sentence.ending && random() < 0.15 ? sentence.text.slice(-1) : '';
      return rewrite(pairs[index], side, pieces.slice(0, kept).join('').trimEnd() + mark);
    };

  /** Half of one side belongs elsewhere, as when two pages share a template. */
  const splice: Damage = (index) => {
    const side = pick(2);
    const own = piecesOf(pairs[index][side]);
    const foreign = piecesOf(other(index)[side]);
    if (own.length < 4) return undefined;
    const count = Math.ceil(own.length * (0.45 + 0.3 * random()));
    const pieces =
      random() < 0.5
        ? [...foreign.slice(0, count), ' ', ...own.slice(count)]
        : [...own.slice(0, -count), ' ', ...foreign.slice(-count)];
    return rewrite(pairs[index], side, pieces.join('').replaceAll('  ', ' '));
  };

  /** The same sentence about something else: the names and numbers that both sides had differ. */
  const rename: Damage = (index) => {
    const side = pick(2);
    const facing = pairs[index][1 - side].words;
    const isShared = (piece: string): boolean => facing.includes(hashWord(piece));
    const pieces = piecesOf(pairs[index][side]).slice(0, MAX_WORDS);
    const shared = pieces.filter(isShared);
    if (shared.length < 2 && !/\p{Nd}/u.test(shared.join())) return undefined;
    const certain = shared[pick(shared.length)];
    const scramble = (piece: string): string =>
      piece.replace(/\p{Nd}|\p{Ll}/gu, (found) =>
        /\p{Nd}/u.test(found) ? String(pick(10)) : String.fromCharCode(0x61 + pick(26)),
      );
    const renamed = pieces.map((piece) =>
      piece === certain || (isShared(piece) && random() < 0.5) ? scramble(piece) : piece,
    );
    return rewrite(pairs[index], side, renamed.join(''));
  };

  /** One side also holds a neighbour's sentence, as when an aligner joins one too many. */
  const pad: Damage = (index) => {
    const side = pick(2);
    const { text } = pairs[index][side];
    const surplus = ofLength(index, side, text.length * (0.4 + 0.6 * random()), 8).text;
    return rewrite(
      pairs[index],
      side,
      random() < 0.5 ? `${text} ${surplus}` : `${surplus} ${text}`,
    );
  };

  /** Most of one side was left in the other language, as on a half-translated page. */
  const leave: Damage = (index) => {
    const side = pick(2);
    const own = piecesOf(pairs[index][side]);
    const facing = piecesOf(pairs[index][1 - side]);
    if (own.length < 4) return undefined;
    const translated = 0.15 + 0.3 * random();
    const pieces = [
      ...own.slice(0, Math.ceil(own.length * translated)),
      ...facing.slice(facing.length * translated),
    ];
    return rewrite(pairs[index], side, pieces.join(''));
  };

  /** The translation of a similar sentence, as in a list of products or messages. */
  const confuse: Damage = (index) => {
    const [source] = pairs[index];
    const own = source.words.slice(0, LIKENED_WORDS);
    const rivals = Array.from({ length: 100 }, () => other(index));
    const likeness = rivals.map(([{ words }]) => overlap(words.slice(0, LIKENED_WORDS), own));
    // A sentence that is nearly the same may well have the same translation.
    const best = Math.max(...likeness.filter((share) => share < 0.7));
    return best > 0.25 ? [source, rivals[likeness.indexOf(best)][1]] : undefined;
  };

  return [mismatch, cut(1), cut(0), splice, rename, pad, leave, confuse];
}
