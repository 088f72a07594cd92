import { compareNumbers, findNumbers } from '#main/language/numbers';
import { wordCount, type Carried } from './carry';

const AMOUNT = /\p{Nd}+(?:[.,٫٬]\p{Nd}+)*/gu;

/** A translator may well write a number this short in words. */
const LONGEST_SPELLED_OUT = 2;

/**
 * A small model garbles long numbers. Those that it changed are put right, in order, and those
 * that it dropped are given back to be carried over.
 */
export function mendAmounts(
  source: string,
  translation: string,
): { text: string; dropped: Carried[] } {
  const { onlySource, onlyTarget } = compareNumbers(source, translation);
  const isAmong = (amount: string, numbers: string[]): boolean =>
    findNumbers(amount).some((number) => numbers.includes(number));
  const lost = [...source.matchAll(AMOUNT)].filter(([amount]) => isAmong(amount, onlySource));
  const text = translation.replace(AMOUNT, (amount) =>
    isAmong(amount, onlyTarget) ? (lost.shift()?.[0] ?? amount) : amount,
  );
  const dropped = lost
    .filter(([amount]) => amount.length > LONGEST_SPELLED_OUT)
    .map(({ 0: amount, index }) => ({
      text: amount,
      position: wordCount(source.slice(0, index)) / (wordCount(source) - 1 || 1),
    }));
  return { text, dropped };
}
