import { Bpe } from './bpe';
import { learnMerges } from './learn-merges';
import { learnUnigram } from './learn-unigram';
import type { Tokenizer } from './tokenizer';
import { Unigram } from './unigram';
import { FIRST_PIECE, type UnigramVocabulary, type Vocabulary } from './vocabulary';
import { WordPiece } from './wordpiece';
import { WordPunct } from './wordpunct';
import { commonestFirst, countCharacters, countWords, type WordCounts } from './words';

/** The rarest characters fall back to bytes, rather than take more of the room than this. */
const CHARACTER_SHARE = 0.8;
/** A word seen once would leave the model nothing to learn spelling from. */
const FEWEST_WORD_OCCURRENCES = 2;
/** A character's score until the unigram model has given it one. */
const UNSCORED = -99;

export function createTokenizer(vocabulary: Vocabulary): Tokenizer {
  switch (vocabulary.type) {
    case 'bpe':
      return new Bpe(vocabulary);
    case 'unigram':
      return new Unigram(vocabulary);
    case 'wordpiece':
      return new WordPiece(vocabulary);
    case 'wordpunct':
      return new WordPunct(vocabulary);
  }
}

function withCharacters(parent: Tokenizer, words: WordCounts, most: number): Vocabulary {
  const added = commonestFirst(countCharacters(words))
    .filter((character) => !parent.idOf(character))
    .slice(0, most);
  const { vocabulary } = parent;
  if (vocabulary.type === 'bpe') return { type: 'bpe', pieces: [...vocabulary.pieces, ...added] };
  const pieces = [...vocabulary.pieces, ...added];
  if (vocabulary.type !== 'unigram') return { type: vocabulary.type, pieces };
  return { type: 'unigram', pieces, scores: [...vocabulary.scores, ...added.map(() => UNSCORED)] };
}

/** A piece that both have keeps its higher score, so that either language is cut well. */
function withScores(known: UnigramVocabulary, learned: Map<string, number>): UnigramVocabulary {
  const pieces = [...new Set([...known.pieces, ...learned.keys()])];
  const scores = pieces.map((piece, index) =>
    Math.max(known.scores[index] ?? UNSCORED, learned.get(piece) ?? UNSCORED),
  );
  return { type: 'unigram', pieces, scores: scores.map((score) => Number(score.toFixed(5))) };
}

/** Keeps each of the parent's ids and its meaning, and appends up to `extra` pieces from `texts`. */
export function extendVocabulary(
  parent: Vocabulary,
  texts: Iterable<string>,
  extra: number,
): Vocabulary {
  if (extra < 1) return parent;
  const known = createTokenizer(parent);
  const counted = countWords(texts, known.pattern);
  const { words } = counted;
  const vocabulary = withCharacters(known, words, Math.ceil(extra * CHARACTER_SHARE));
  const base = createTokenizer(vocabulary);
  const room = known.size + extra - base.size;
  switch (vocabulary.type) {
    case 'bpe':
      return { type: 'bpe', pieces: [...vocabulary.pieces, ...learnMerges(base, words, room)] };
    case 'unigram':
      return withScores(vocabulary, learnUnigram(base, counted, room));
    case 'wordpiece': {
      // Chosen by frequency, as Hugging Face's trainer does.
      const pieces = [...vocabulary.pieces];
      for (const [left, right] of learnMerges(base, words, room))
        pieces.push(pieces[left - FIRST_PIECE] + pieces[right - FIRST_PIECE]);
      return { type: 'wordpiece', pieces: [...new Set(pieces)] };
    }
    case 'wordpunct': {
      const common = commonestFirst(words).filter(
        (word) => (words.get(word) as number) >= FEWEST_WORD_OCCURRENCES && !base.idOf(word),
      );
      return { type: 'wordpunct', pieces: [...vocabulary.pieces, ...common.slice(0, room)] };
    }
  }
}

/** Learns a vocabulary of at most `size` ids, of which the end mark and the bytes are 257. */
export function learnVocabulary(
  type: Vocabulary['type'],
  texts: Iterable<string>,
  size: number,
): Vocabulary {
  const empty = type === 'unigram' ? { type, pieces: [], scores: [] } : { type, pieces: [] };
  return extendVocabulary(empty, texts, size - FIRST_PIECE);
}
