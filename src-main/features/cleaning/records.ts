import { ruleName, type Diagnosis, type Findings, type Thresholds } from '#main/contract/cleaning';
import type { Corpus } from '#main/contract/corpus';
import { readCorpusSettings } from '#main/features/corpus/index';
import type { Scores } from '#main/language/filters/index';
import { countScores } from '#main/store/scores';
import type { Store } from '#main/store/store';

/** The thresholds in force are a corpus's settings under this name, so that undo covers them. */
export const SETTINGS = 'cleaning';

/** All that scoring a corpus gives. It decides nothing. */
export interface Assessment {
  scores: Scores;
  suggested: Thresholds;
  findings: Findings;
}

/** Replaces the scores of the rules that ran. Those of other rules stay, for an undo to return to. */
export async function saveAssessment(
  { db }: Store,
  { id: corpus }: Corpus,
  { scores, suggested, findings }: Assessment,
): Promise<void> {
  await db.transaction().execute(async (db) => {
    for (const rule of ruleName.options) {
      const column = scores[rule];
      if (!column) continue;
      const row = { corpus, rule, suggested: suggested[rule] ?? 0, scores: Buffer.from(column) };
      await db.replaceInto('scores').values(row).execute();
    }
    await db
      .replaceInto('findings')
      .values({ corpus, findings: JSON.stringify(findings) })
      .execute();
  });
}

export async function readAssessment({ db }: Store, { id }: Corpus): Promise<Assessment | null> {
  const found = await db
    .selectFrom('findings')
    .select('findings')
    .where('corpus', '=', id)
    .executeTakeFirst();
  if (!found) return null;
  const rows = await db.selectFrom('scores').selectAll().where('corpus', '=', id).execute();
  return {
    scores: Object.fromEntries(rows.map(({ rule, scores }) => [rule, scores])),
    suggested: Object.fromEntries(rows.map(({ rule, suggested }) => [rule, suggested])),
    findings: JSON.parse(found.findings) as Findings,
  };
}

export async function diagnose(store: Store, corpus: Corpus): Promise<Diagnosis | null> {
  const assessment = await readAssessment(store, corpus);
  if (!assessment) return null;
  const { scores, suggested, findings } = assessment;
  const thresholds = await readCorpusSettings<Thresholds>(store, corpus, SETTINGS);
  const rules = ruleName.options.flatMap((rule) => {
    const column = scores[rule];
    if (!column) return [];
    const histogram = countScores(column);
    return { rule, threshold: thresholds?.[rule] ?? 0, suggested: suggested[rule] ?? 0, histogram };
  });
  return { ...findings, rules };
}
