import { stemmer } from 'stemmer';
import type { MetricOptions } from '#main/contract/metrics';
import { averaged, type Metric } from './metric';
import { listTokens, TOKENIZERS } from './tokenizers';
import type { WordNet } from './wordnet';

/** The weight of recall, and the shape and the most of the penalty for scattered matches. */
const ALPHA = 0.9;
const BETA = 3;
const GAMMA = 0.5;
/** No English word is longer, and the stemmer's patterns are slow on what is. */
const LONGEST_WORD = 50;

/** Two words match at a stage if they have a key in common. */
type Stage = (word: string) => string[];

function remembering(stage: Stage): Stage {
  const known = new Map<string, string[]>();
  return (word) => {
    let keys = known.get(word);
    if (!keys) known.set(word, (keys = word.length > LONGEST_WORD ? [] : stage(word)));
    return keys;
  };
}

/** Each output word's place in the reference, or -1. As in NLTK, last words pair off first. */
function align(output: string[], reference: string[], stages: Stage[]): Int32Array {
  const places = new Int32Array(output.length).fill(-1);
  const taken = new Uint8Array(reference.length);
  for (const keysOf of stages) {
    const free = new Map<string, number[]>();
    reference.forEach((word, place) => {
      if (taken[place]) return;
      for (const key of keysOf(word)) if (!free.get(key)?.push(place)) free.set(key, [place]);
    });
    for (let index = output.length - 1; index >= 0; index--) {
      if (places[index] >= 0) continue;
      for (const key of keysOf(output[index])) {
        const place = free.get(key)?.findLast((each) => !taken[each]) ?? -1;
        places[index] = Math.max(places[index], place);
      }
      if (places[index] >= 0) taken[places[index]] = 1;
    }
  }
  return places;
}

/**
 * METEOR (Banerjee and Lavie 2005). With a `wordNet` the text is English, and words match by
 * their stems and their senses too; without one, only as they are.
 */
export function meteor({ tokenize }: MetricOptions, wordNet?: WordNet): Metric {
  const stages: Stage[] = [(word) => [word]];
  if (wordNet) {
    stages.push(
      remembering((word) => [stemmer(word)]),
      remembering((word) => wordNet.senses(word)),
    );
  }
  const matching = wordNet ? `stem:porter|syn:wordnet-${wordNet.version}` : 'stem:no|syn:no';
  const metric = averaged(`tok:${tokenize}|${matching}`, (...texts) => {
    const [output, reference] = texts.map((text) => listTokens(TOKENIZERS[tokenize], text));
    let [matches, chunks] = [0, 0];
    align(output, reference, stages).forEach((place, index, places) => {
      if (place < 0) return;
      matches++;
      if (place === 0 || index === 0 || places[index - 1] !== place - 1) chunks++;
    });
    if (matches === 0) return 0;
    const fMean = matches / (ALPHA * reference.length + (1 - ALPHA) * output.length);
    return fMean * (1 - GAMMA * (chunks / matches) ** BETA);
  });
  return { ...metric, caseless: true };
}
