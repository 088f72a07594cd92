import { sql } from 'kysely';
import { ruleName } from '#main/contract/cleaning';
import type { CleaningReport, RuleName, RuleReport, Thresholds } from '#main/contract/cleaning';
import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { changePairs, pairIds, readCorpusSettings } from '#main/features/corpus/index';
import { readPairsToCopy, summariseCorpora, type PairPatch } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import { decide } from '#main/language/filters/index';
import type { Store } from '#main/store/store';
import type { CleaningInput } from '../job';
import { readAssessment, saveAssessment, SETTINGS } from '../records';
import { assess } from './assessing';
import { mendSlips } from './mending';

const BATCH_SIZE = 16_384;

async function readDropped({ db }: Store, start: number): Promise<Map<number, string>> {
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(json_array(id, droppedBy)) AS json FROM pairs
    WHERE id >= ${start} AND id < ${start + BATCH_SIZE} AND droppedBy IS NOT NULL`.execute(db);
  return new Map(JSON.parse(rows[0].json) as [number, string][]);
}

/** Only the verdicts that differ from the stored ones, since writing is what takes time. */
async function* patches(
  { store, report }: JobContext,
  corpus: Corpus,
  verdicts: Uint8Array,
): AsyncGenerator<PairPatch<'droppedBy'>[]> {
  const { first } = pairIds(corpus.id);
  const cleanedBefore = await readCorpusSettings(store, corpus, SETTINGS);
  const rules = [null, ...ruleName.options];
  for (let start = 0; start < corpus.size; start += BATCH_SIZE) {
    report('Storing the verdicts', 0.95 + (0.05 * start) / corpus.size);
    const stored = cleanedBefore ? await readDropped(store, first + start) : undefined;
    const batch: PairPatch<'droppedBy'>[] = [];
    verdicts.subarray(start, start + BATCH_SIZE).forEach((verdict, at) => {
      const id = first + start + at;
      if ((stored?.get(id) ?? null) !== rules[verdict])
        batch.push({ id, droppedBy: rules[verdict] });
    });
    yield batch;
  }
}

async function reportOn(
  store: Store,
  { corpus, examples: wanted }: CleaningInput,
  { rule, threshold, scores }: { rule: RuleName; threshold: number; scores: Uint8Array },
  verdicts: Uint8Array,
): Promise<RuleReport> {
  const { first } = pairIds(corpus.id);
  const verdict = ruleName.options.indexOf(rule) + 1;
  const dropped: number[] = [];
  let failing = 0;
  for (let position = 0; position < scores.length; position++) {
    if (scores[position] < threshold) failing++;
    if (verdicts[position] === verdict) dropped.push(first + position);
  }
  const count = Math.min(wanted, dropped.length);
  const spread = Array.from(
    { length: count },
    (_, at) => dropped[Math.floor(((at + 0.5) * dropped.length) / count)],
  );
  const examples = (await readPairsToCopy(store, spread)).map(({ id, line, source, target }) => {
    return { line, score: scores[id - first], source, target };
  });
  return { rule, threshold, failing, dropped: dropped.length, examples };
}

async function applyRules(
  input: CleaningInput,
  context: JobContext,
  notes: string[] = [],
): Promise<CleaningReport> {
  const { corpus, reuseScores, dryRun } = input;
  const { store } = context;
  const assessment = reuseScores
    ? await readAssessment(store, corpus)
    : await assess(input, context);
  if (!assessment) {
    throw new YantaError('NOT_FOUND', `"${corpus.name}" has no scores to reuse. Clean it first.`);
  }
  const applied = input.rules.flatMap((rule) => {
    const scores = assessment.scores[rule];
    const threshold = input.thresholds[rule] ?? assessment.suggested[rule] ?? 0;
    return scores ? { rule, threshold, scores } : [];
  });
  const thresholds: Thresholds = Object.fromEntries(
    applied.map((one) => [one.rule, one.threshold]),
  );
  const verdicts = decide(corpus.size, assessment.scores, thresholds);
  const rules: RuleReport[] = [];
  for (const one of applied) rules.push(await reportOn(store, input, one, verdicts));
  const dropped = rules.reduce((sum, rule) => sum + rule.dropped, 0);
  const report = { corpus: corpus.name, size: corpus.size, dropped, rules, ...assessment.findings };
  report.notes = [...notes, ...report.notes];
  if (dryRun) return { ...report, kept: corpus.size - dropped };

  if (!reuseScores) await saveAssessment(store, corpus, assessment);
  await changePairs(
    context,
    {
      corpus,
      label: reuseScores ? 'Move thresholds' : 'Clean',
      columns: ['droppedBy'],
      settings: { feature: SETTINGS, value: thresholds },
    },
    patches(context, corpus, verdicts),
  );
  const summary = (await summariseCorpora(store)).find(({ id }) => id === corpus.id);
  return { ...report, kept: summary?.counts.kept ?? 0 };
}

export async function clean(input: CleaningInput, context: JobContext): Promise<CleaningReport> {
  if (!input.mend) return applyRules(input, context);
  const half = (start: number): JobContext => ({
    ...context,
    report: (stage, fraction) => context.report(stage, start + fraction / 2),
  });
  // The stored runs will not do: the text may have been edited, or mended, since they were found.
  const { findings } = await assess({ ...input, rules: ['slipped'] }, half(0));
  const note = await mendSlips(context, input.corpus, findings.slips);
  return applyRules(input, half(0.5), [note]);
}
