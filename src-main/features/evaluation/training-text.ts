import type { TextPair } from '#main/contract/corpus';
import { listCorpora, readPairs } from '#main/features/corpus/index';
import { foldWords } from '#main/language/fold';
import { sum } from '#main/language/sum';
import type { Store } from '#main/store/store';

const TELLING_LINES = 2000;

/** Streams the kept training text in one of the project's languages, parallel or not. */
export async function* readTrainingText(
  store: Store,
  language: string,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<string[]> {
  const corpora = (await listCorpora(store)).filter(
    (corpus) =>
      corpus.role === 'train' &&
      (corpus.kind === 'mono' ? corpus.language === language : corpus.kind !== 'dictionary'),
  );
  const total = sum(corpora.map(({ size }) => size));
  let done = 0;
  for (const corpus of corpora) {
    const side = corpus.kind === 'mono' || language === store.languages.from ? 'source' : 'target';
    for await (const pairs of readPairs(store, corpus)) {
      yield pairs.map((pair) => pair[side]);
      onProgress?.((done += pairs.length) / total);
    }
  }
}

function vocabulary(lines: string[]): Set<string> {
  return new Set(foldWords(lines.slice(0, TELLING_LINES).join(' ')).split(' '));
}

/** Whether `lines` share more words with the first side than with the second. */
function likeFirst(lines: string[], first: string[], second: string[]): boolean {
  const words = [...vocabulary(lines)];
  const [a, b] = [first, second].map(vocabulary);
  return words.filter((word) => a.has(word)).length > words.filter((word) => b.has(word)).length;
}

/** Which of the project's languages some lines are in, going by these pairs of it. */
export function languageAmong({ languages }: Store, lines: string[], pairs: TextPair[]): string {
  const [sources, targets] = [pairs.map((each) => each.source), pairs.map((each) => each.target)];
  return likeFirst(lines, sources, targets) ? languages.from : languages.to;
}

/** The same, going by the project's training text. */
export async function languageOf(store: Store, lines: string[]): Promise<string> {
  const { from, to } = store.languages;
  const opening = async (language: string): Promise<string[]> => {
    for await (const batch of readTrainingText(store, language)) if (batch.length) return batch;
    return [];
  };
  return likeFirst(lines, await opening(from), await opening(to)) ? from : to;
}
