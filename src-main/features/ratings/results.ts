import { YantaError } from '#main/contract/errors';
import type { ReportTable } from '#main/contract/evaluation';
import { describeAgreement, formatRanks, REVIEW_KINDS } from '#main/contract/ratings';
import type { Answer, Review, ReviewResults, SheetItem } from '#main/contract/ratings';
import { writeAtomically } from '#main/formats/atomic-file';
import { toCsv, type Cell } from '#main/formats/report-csv';
import { computeResults, standardise, type Unblinded } from '#main/language/ratings/index';
import type { Store } from '#main/store/store';
import { listReviews, readItems, readRow, type ReviewRow } from './records';

/** The only place where ratings meet the systems' names, and only once the review has ended. */
async function unblind({ db }: Store, review: ReviewRow): Promise<Unblinded[]> {
  if (review.finishedAt === null) {
    throw new YantaError(
      'BUSY',
      `"${review.name}" is still blind. Finish the review to see its results.`,
    );
  }
  const names = JSON.parse(review.systems) as string[];
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('reviewItems', (join) =>
      join.onRef('reviewItems.reviewId', '=', 'ratings.reviewId').onRef('id', '=', 'item'),
    )
    .select(['reviewer', 'item', 'sentence', 'systems', 'answer'])
    .where('ratings.reviewId', '=', review.id)
    .orderBy('reviewer')
    .orderBy('sentence')
    .execute();
  return rows.map((row) => ({
    ...row,
    systems: (JSON.parse(row.systems) as number[][]).map((group) => group.map((at) => names[at])),
    answer: JSON.parse(row.answer) as Answer,
  }));
}

export async function readResults(store: Store, id: number): Promise<ReviewResults> {
  const review = await readRow(store, id);
  return computeResults(review.kind, await unblind(store, review));
}

function figure(value: number | null, digits = 2): number | string {
  return value === null ? '–' : Number(value.toFixed(digits));
}

/** The ranking and the reviewers, for a report or a terminal. */
export function tabulate({ name, kind }: Review, results: ReviewResults): ReportTable[] {
  const { label, score } = REVIEW_KINDS[kind];
  const scored = <Cell>(...cells: Cell[]): Cell[] => (kind === 'pairwise' ? [] : cells);
  const test = kind === 'pairwise' ? 'sign' : 'rank-sum';
  return [
    {
      title: `${label}: ${name}`,
      note: `Each cluster is better than all that follow it (one-sided ${test} test, p ≤ 0.05).`,
      columns: ['System', 'Cluster', 'Rank', score, ...scored('z'), 'Sentences'],
      rows: results.systems.map((each) => [
        each.system,
        each.cluster,
        formatRanks(each.ranks),
        figure(each.score),
        ...scored(figure(each.z, 3)),
        each.sentences,
      ]),
    },
    {
      title: `Reviewers: ${name}`,
      note: describeAgreement(results.agreement),
      columns: ['Reviewer', 'Rated', ...scored('Mean', 'Deviation'), 'Agreement'],
      rows: results.reviewers.map((each) => [
        each.name,
        each.rated,
        ...scored(figure(each.mean), figure(each.deviation)),
        figure(each.agreement),
      ]),
    },
  ];
}

/** The tables of a test set's finished reviews. */
export async function humanResults(store: Store, testSetId: number): Promise<ReportTable[]> {
  const tables: ReportTable[] = [];
  for (const review of await listReviews(store)) {
    if (!review.finished || review.testSetId !== testSetId) continue;
    tables.push(...tabulate(review, await readResults(store, review.id)));
  }
  return tables;
}

function describeErrors(answer: Answer, { source, reference, outputs }: SheetItem): string {
  if (typeof answer === 'number') return '';
  const texts = { given: source ?? reference ?? '', output: outputs[0] };
  return JSON.stringify(
    answer.map((span) => ({ ...span, text: texts[span.side].slice(span.start, span.end) })),
  );
}

/** Writes a row for each rating of each system; in a pairwise review, of each two systems. */
export async function exportRatings(store: Store, id: number, path: string): Promise<void> {
  const review = await readRow(store, id);
  const ratings = standardise(review.kind, await unblind(store, review));
  const items = await readItems(store, id);
  const rows = ratings.flatMap(({ reviewer, item, sentence, systems, answer, value, z }) => {
    const { source, reference, outputs } = items[item];
    return systems[0].flatMap<object>((system) => {
      const row = { reviewer, sentence, source, reference, system, output: outputs[0] };
      if (review.kind === 'pairwise') {
        return systems[1].map((rival) => ({
          ...row,
          rival,
          rivalOutput: outputs[1],
          preferred: value,
        }));
      }
      const errors = describeErrors(answer, items[item]);
      return review.kind === 'spans'
        ? { ...row, points: value, z, errors }
        : { ...row, score: value, z };
    });
  });
  await writeAtomically(
    path,
    toCsv([Object.keys(rows[0]), ...rows.map((row) => Object.values(row) as Cell[])]),
  );
}
