import { MAX_EXPLAINED_CHARACTERS } from '#main/contract/causes';
import type { ExplainedLine, Explanation, Question, WhyOptions } from '#main/contract/causes';
import { YantaError } from '#main/contract/errors';
import { estimateSecondsLeft, type Progress } from '#main/contract/jobs';
import { translateLines } from '#main/features/translation/index';
import type { Input } from '#main/formats/bytes';
import { limitExceeded } from '#main/formats/limits';
import { readAllLines } from '#main/formats/lines';
import type { Task } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import { foldWords } from '#main/language/fold';
import { findMatches } from '#main/language/search';

export const explainTask: Task<Question & { folder: string }, Explanation> = {
  name: 'causes.explain',
};

/** Asks the project's warm worker, which keeps the model and the lexicon for the next question. */
export function explain(project: Project, question: Question): Promise<Explanation> {
  return project.worker.call(explainTask, { ...question, folder: project.folder });
}

/** Translates the lines of `input`, or the one source given, and explains each that has the words. */
export async function explainLines(
  project: Project,
  words: string,
  input: Input,
  options: WhyOptions,
  onProgress: (progress: Progress) => void,
): Promise<{ sentences: number; explained: ExplainedLine[] }> {
  const { model, from, limit, source, output } = options;
  const folded = foldWords(words);
  if (!folded) throw new YantaError('INVALID_INPUT', 'Name one or more words to ask about.');
  // Loads the model, so that a wrong name is reported before any input is waited for.
  await translateLines(project, options, []);
  const sources = source === undefined ? await readAllLines(input) : [source];
  const outputs =
    output === undefined
      ? (await translateLines(project, options, sources, onProgress)).lines
      : [output];

  const phrase = { words: folded.split(' '), prefix: false };
  const found = outputs.flatMap((output, at) => {
    const [match] = findMatches(output, [phrase]);
    return match ? { line: at + 1, source: sources[at], output, match } : [];
  });
  const long = found.find(
    ({ source, output }) => Math.max(source.length, output.length) > MAX_EXPLAINED_CHARACTERS,
  );
  if (long) throw limitExceeded(`Line ${long.line}`, 'characters', MAX_EXPLAINED_CHARACTERS);
  if (found.length === 0 && source !== undefined) {
    throw new YantaError('NOT_FOUND', `"${words}" is not in the translation: ${outputs[0]}`);
  }
  const explained: ExplainedLine[] = [];
  const began = performance.now();
  for (const { match, ...line } of found) {
    const [start, end] = match;
    explained.push({
      ...line,
      ...(await explain(project, { ...line, model, from, start, end, limit })),
    });
    const fraction = explained.length / found.length;
    onProgress({
      stage: 'Finding causes',
      fraction,
      secondsLeft: estimateSecondsLeft(began, fraction),
    });
  }
  return { sentences: sources.length, explained };
}
