import { END } from '#main/language/subword/index';

/** One unfinished translation. A step's rows are ordered by sentence. */
export interface Row {
  sentence: number;
  /** The row of the previous step that this one continues; -1 at the first step. */
  parent: number;
  tokens: number[];
  logProbability: number;
}

/** For each row, its `count` likeliest next tokens, best first: [rows, count]. */
export interface Candidates {
  count: number;
  tokens: Int32Array;
  logProbabilities: Float32Array;
}

export type Step = (rows: Row[], count: number) => Promise<Candidates>;

/** What one sentence's translation may be. */
export interface Rules {
  /** In tokens, the end mark included. */
  maxLength: number;
  allows(tokens: number[], next: number): boolean;
}

export interface SearchSettings {
  beam: number;
  /** A finished translation's log-probability is divided by its length to this power. */
  lengthPenalty: number;
}

export interface Hypothesis {
  tokens: number[];
  logProbability: number;
  score: number;
}

/** Candidates beyond the beam, to stand in for those that the rules forbid. */
const SPARE_CANDIDATES = 2;

interface Extension {
  parent: number;
  token: number;
  logProbability: number;
}

/** The best `width` ways to extend `rows[start..end)` by one token. */
function bestExtensions(
  rows: Row[],
  [start, end]: [number, number],
  { count, tokens, logProbabilities }: Candidates,
  rules: Rules,
  width: number,
): Extension[] {
  const extensions: Extension[] = [];
  for (let parent = start; parent < end; parent++) {
    const row = rows[parent];
    for (let index = parent * count; index < (parent + 1) * count; index++) {
      if (!rules.allows(row.tokens, tokens[index])) continue;
      extensions.push({
        parent,
        token: tokens[index],
        logProbability: row.logProbability + logProbabilities[index],
      });
    }
  }
  return extensions.sort((a, b) => b.logProbability - a.logProbability).slice(0, width);
}

/**
 * Beam search over a batch of sentences. As in Marian, each finished translation narrows its
 * sentence's beam by one, so a sentence leaves the batch once `beam` have finished.
 */
export async function beamSearch(
  step: Step,
  rules: Rules[],
  { beam, lengthPenalty }: SearchSettings,
): Promise<Hypothesis[]> {
  const best: Hypothesis[] = rules.map(() => ({
    tokens: [],
    logProbability: -Infinity,
    score: -Infinity,
  }));
  const widths = rules.map(() => beam);
  let rows: Row[] = rules.map((_, sentence) => ({
    sentence,
    parent: -1,
    tokens: [],
    logProbability: 0,
  }));

  while (rows.length > 0) {
    const candidates = await step(rows, beam + SPARE_CANDIDATES);
    const next: Row[] = [];
    for (let start = 0, end = 0; start < rows.length; start = end) {
      const { sentence, tokens: first } = rows[start];
      while (rows[end]?.sentence === sentence) end++;
      const { maxLength } = rules[sentence];
      const extensions =
        first.length < maxLength
          ? bestExtensions(rows, [start, end], candidates, rules[sentence], widths[sentence])
          : [];
      // With no way on, the likeliest row stands as it is, unless a translation has finished.
      if (extensions.length === 0 && best[sentence].score === -Infinity)
        best[sentence].tokens = first;

      for (const { parent, token, logProbability } of extensions) {
        const { tokens } = rows[parent];
        if (token !== END) {
          next.push({ sentence, parent, tokens: [...tokens, token], logProbability });
          continue;
        }
        widths[sentence]--;
        const score = logProbability / (tokens.length + 1) ** lengthPenalty;
        if (score > best[sentence].score) best[sentence] = { tokens, logProbability, score };
      }
    }
    rows = next;
  }
  return best;
}
