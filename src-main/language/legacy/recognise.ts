import { preetiToUnicode } from './preeti';
import { isMalformed } from './visual-order';

/**
 * Roughly ln(P(key | Preeti) / P(key | English)), from counts in running text. The keys of Preeti's
 * vowel signs are rare in English, and English vowels are rare consonants in Preeti.
 */
const KEYS_BY_WEIGHT: [weight: number, keys: string][] = [
  [3, ']{}|\\+«¿¥'],
  [2, 'f/;kjL'],
  [1, "gxzq'?O"],
  [0.4, 'sdlbv'],
  [-0.5, 'ncpuyw'],
  [-1, 'oth'],
  [-2, 'aerim'],
];
const WEIGHTS = new Map(
  KEYS_BY_WEIGHT.flatMap(([weight, keys]) => [...keys].map((key) => [key, weight] as const)),
);

/** Costs in the same unit: of changing font within a line, and between lines. */
const SWITCH_IN_LINE = 6;
const SWITCH_AT_LINE = 1;
const CERTAIN = 30;
/** Less evidence than this, or a smaller share of the words, is an accident of English. */
const MIN_EVIDENCE = 15;
const MIN_SHARE = 0.2;

const NEVER_PREETI = /[\u0370-\u1fff]|:\/\/|^www\.|[a-z]@[a-z]+\.[a-z]/;
const ENGLISH_SHAPE = /^[("“]?(?:[A-Z]?[a-z]+(?:['’]s)?|[A-Z]{2,})[)"”]?[.,;:?!]?$/;
const ENGLISH_WORD = /^(?:of|off|if|for|is|as|by|all|self|staff|half)\W?$/i;

function evidence(word: string): number {
  if (NEVER_PREETI.test(word)) return -CERTAIN;
  if (/^\(?\d{2,}[\d.,%)]*$/.test(word)) return -2;
  if (!/[a-z]/i.test(word)) return /^-?[!@#$%^&*()]+[=_]?$|^[./]$/.test(word) ? 0.5 : 0;
  if (ENGLISH_WORD.test(word)) return -2;
  let sum = 0;
  for (const key of word) sum += WEIGHTS.get(key) ?? 0;
  if (isMalformed(preetiToUnicode(word))) return Math.min(sum, 0) - 4;
  if (!ENGLISH_SHAPE.test(word)) return sum + 1;
  return word.length > 4 && /[aeiou]/i.test(word) ? sum - 3 : sum;
}

/** The likeliest font of each word (1 for Preeti), by Viterbi's algorithm over the two. */
function chooseFonts(scores: number[], switchCosts: number[]): Uint8Array {
  const lead = new Float32Array(scores.length);
  let preetiLead = 0;
  scores.forEach((score, at) => {
    const cost = switchCosts[at];
    lead[at] = preetiLead = Math.max(-cost, Math.min(cost, preetiLead)) + score;
  });
  const fonts = new Uint8Array(scores.length);
  for (let at = scores.length - 1; at >= 0; at--) {
    const cost = switchCosts[at + 1] ?? 0;
    fonts[at] = Number(lead[at] > (fonts[at + 1] ? -cost : cost));
  }
  return fonts;
}

/**
 * For text that is said to be Nepali and names no font: the lines with their Preeti converted and
 * their English left alone, or undefined if they hold no Preeti.
 */
export function convertRecognisedPreeti(lines: string[]): string[] | undefined {
  if (!lines.some((line) => /[a-z][\]{}|]|sf|df|fn|f\//.test(line))) return undefined;
  const scores: number[] = [];
  const switchCosts: number[] = [];
  for (const line of lines) {
    line.match(/\S+/g)?.forEach((word, index) => {
      scores.push(evidence(word));
      switchCosts.push(index === 0 ? SWITCH_AT_LINE : SWITCH_IN_LINE);
    });
  }
  const fonts = chooseFonts(scores, switchCosts);
  const chosen = scores.filter((_, at) => fonts[at]);
  const total = chosen.reduce((sum, score) => sum + score, 0);
  const latinWords = scores.filter((score) => score !== -CERTAIN).length;
  if (total < MIN_EVIDENCE || total < 2 * chosen.length) return undefined;
  if (chosen.length < MIN_SHARE * latinWords) return undefined;
  let at = 0;
  return lines.map((line) =>
    line.replace(/\S+/g, (word) => (fonts[at++] ? preetiToUnicode(word) : word)),
  );
}
