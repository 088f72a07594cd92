import type { Choice } from '#main/contract/causes';
import { END, type Tokenizer } from '#main/language/subword/index';
import { splitWords } from '#main/language/words';
import type { Example } from './example';
import type { Inspector } from './inspector';

const MOST_ALTERNATIVES = 5;
const LEAST_PROBABILITY = 0.001;
/** In tokens. A character that the vocabulary lacks takes up to four. */
const LONGEST_WORD = 24;

/** The start of a word, as tokens, and how likely the model finds it. */
interface Branch {
  ids: number[];
  probability: number;
}

/** The word that a text begins with, or else the signs. */
function firstWord(text: string): string {
  const [chunk] = text.trim().split(/\s/);
  const [word] = splitWords(chunk);
  return word && chunk.startsWith(word) ? word : chunk;
}

/**
 * How likely the word in a target's tokens `first` to `last` is, and the whole words that the
 * model might have said in its place. Each leaves the word at one token, and is finished greedily.
 */
export async function wordChoices(
  inspector: Inspector,
  tokenizer: Tokenizer,
  { source, target }: Example,
  [first, last]: [number, number],
): Promise<{ probability: number; alternatives: Choice[] }> {
  const before = Array.from(target).slice(0, first);
  const said = Array.from(target).slice(first, last + 1);
  const skipped = tokenizer.decode(before).length;
  const spell = (ids: number[]): string =>
    firstWord(tokenizer.decode([...before, ...ids]).slice(skipped));
  // Any token will do at the end: only what the model expects in its place is read.
  const read = async (ids: number[]): ReturnType<Inspector['inspect']> =>
    (await inspector.inspect({ source, target: [...before, ...ids, said[0]] })).slice(first);

  async function finish({ ids, probability }: Branch): Promise<Choice> {
    const text = spell(ids);
    const [next] = (await read(ids))[ids.length].alternatives;
    const longer = { ids: [...ids, next.id], probability: probability * next.probability };
    const goesOn = spell(longer.ids) !== text || !text || text.includes('\ufffd');
    return goesOn && ids.length < LONGEST_WORD && next.id !== END
      ? finish(longer)
      : { text, probability };
  }

  const branches: Branch[] = [];
  let reached = 1;
  (await read(said)).forEach(({ logProbability, alternatives }, place) => {
    for (const { id, probability } of alternatives) {
      const ids = [...said.slice(0, place), id];
      if (id === said[place] || id === END || spell(ids) === spell(said)) continue;
      branches.push({ ids, probability: reached * probability });
    }
    if (place < said.length) reached *= Math.exp(logProbability);
  });

  const words = new Map<string, number>();
  branches.sort((a, b) => b.probability - a.probability);
  for (const branch of branches.slice(0, 2 * MOST_ALTERNATIVES)) {
    if (branch.probability < LEAST_PROBABILITY) break;
    const { text, probability } = await finish(branch);
    words.set(text, (words.get(text) ?? 0) + probability);
  }
  const alternatives = [...words]
    .map(([text, probability]) => ({ text, probability }))
    .filter(
      ({ text, probability }) => text && text !== spell(said) && probability >= LEAST_PROBABILITY,
    )
    .sort((a, b) => b.probability - a.probability);
  return { probability: reached, alternatives: alternatives.slice(0, MOST_ALTERNATIVES) };
}
