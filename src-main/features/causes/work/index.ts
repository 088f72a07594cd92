import type { Explanation, Question } from '#main/contract/causes';
import type { Span } from '#main/contract/checks';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import { habitsOf } from '#main/features/checks/work/index';
import { getUsableModel, modelFolder } from '#main/features/training/index';
import { isReverse } from '#main/features/translation/index';
import { withTranslator } from '#main/features/translation/work/index';
import { handle, type Handlers } from '#main/jobs/kind';
import { Lesson, linkPair, overlaps, projectSpan, toSentence } from '#main/language/links/index';
import { splitSentences } from '#main/language/segment/index';
import { withStore, type Store } from '#main/store/store';
import { explainTask } from '../explaining';
import { findCauses } from './finding';

/** Of a long selection, only so many words are given alternatives. */
const MOST_WORDS = 8;

function shift<Part extends Span>(part: Part, by: number): Part {
  return { ...part, start: part.start + by, end: part.end + by };
}

/** A model translates a sentence at a time, so it is asked about the selected sentences alone. */
function narrow(question: Question, { from, to }: Direction): [source: Span, output: Span] {
  const { source, output } = question;
  const sides = [splitSentences(source, from), splitSentences(output, to)];
  const first = sides[1].findIndex((sentence) => overlaps(sentence, question));
  const last = sides[1].findLastIndex((sentence) => overlaps(sentence, question));
  const matched = first >= 0 && sides[0].length === sides[1].length;
  const part = (sentences: Span[], { length }: string): Span =>
    matched
      ? { start: sentences[first].start, end: sentences[last].end }
      : { start: 0, end: length };
  return [part(sides[0], source), part(sides[1], output)];
}

async function explain(store: Store, question: Question): Promise<Explanation> {
  const stored = await getUsableModel(store, question.model);
  const reverse = isReverse(stored, question.from);
  const model = reverse ? { ...stored, from: stored.to, to: stored.from } : stored;
  const [inSource, inOutput] = narrow(question, model);
  const source = question.source.slice(inSource.start, inSource.end);
  const target = question.output.slice(inOutput.start, inOutput.end);
  const selection = shift<Span>(question, -inOutput.start);
  const selected = toSentence(target).spans.filter((word) => overlaps(word, selection));
  if (selected.length === 0) {
    throw new YantaError('INVALID_INPUT', 'Select a word of the translation, not a sign or a tag.');
  }
  const { tokens, words } = await withTranslator(
    modelFolder(store, model.name),
    async (translator) => ({
      tokens: await translator.inspect(source, target),
      words: await translator.explainWords(source, target, selected.slice(0, MOST_WORDS)),
    }),
    reverse,
  );
  const habits = await habitsOf(store, model);
  const links = linkPair({ source, target }, { habits, tokens });
  const lesson = new Lesson({ source, target }, selection, links, habits);
  return {
    words: words.map((word) => shift(word, inOutput.start)),
    sources: projectSpan(links, selection, 'target').map((span) => shift(span, inSource.start)),
    causes: await findCauses(store, model, lesson, question.limit),
  };
}

export const handlers: Handlers = handle(explainTask, (question) =>
  withStore(question.folder, (store) => explain(store, question)),
);
