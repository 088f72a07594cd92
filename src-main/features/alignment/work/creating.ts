import type { AlignmentRequest, LeftOver, Round } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import { bySide, SIDES, tally, type Sides } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import type { JobContext } from '#main/jobs/kind';
import { align } from '#main/language/align/index';
import { alignmentNameTaken, type PairDescription } from '../records';
import { adopt } from './corrections';
import { describeProblem } from './documents';
import { readKnownPairs } from './evidence';
import { gatherDocuments } from './gathering';
import { reportPart } from './progress';
import { insertSentences, saveLinks } from './sheets';

const GATHERING = 0.4;
const CAUSES_SHOWN = 5;

function nothingAligned(leftOver: LeftOver[]): YantaError {
  const causes = leftOver
    .slice(0, CAUSES_SHOWN)
    .map(({ name, cause }) => (cause.includes(name) ? cause : `${name}: ${cause}`));
  return new YantaError(
    'INVALID_INPUT',
    `No two documents translate each other: they are unrelated, unreadable or in the same language. Check both sets. ${[...new Set(causes)].join(' ')}`,
  );
}

/** Reads, pairs and aligns documents, and gives the new alignment's id. It is hidden until then. */
export async function createAlignment(
  given: Sides<string[]>,
  request: AlignmentRequest & Direction,
  { store, jobId, report }: JobContext,
): Promise<number> {
  const { db, languages } = store;
  const { id } = await db
    .insertInto('alignments')
    .values({ name: request.name, pendingJob: jobId, createdAt: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => alignmentNameTaken(request.name));
  // What is stored is in the project's order, whichever way round the documents were named.
  const turn = <Value>({ source, target }: Sides<Value>): Sides<Value> =>
    request.from === languages.from ? { source, target } : { source: target, target: source };
  const knownPairs = await readKnownPairs(store, id);
  const reportGathering = reportPart(report, 0, GATHERING);
  const gathered = await gatherDocuments(given, request, knownPairs.map(turn), reportGathering);
  const { pairs, leftOver } = gathered;

  const notes: string[] = [];
  const evidence = request.translation ? 'The documents and a translation' : 'The documents';
  const round: Round = { evidence, accepted: 0, kept: true };
  const reportAligning = reportPart(report, GATHERING, 1);
  let stored = 0;
  for (const [index, pair] of pairs.entries()) {
    const documents = turn(pair);
    const names = bySide((side) => documents[side].name);
    const text = bySide((side) => documents[side].sentences);
    const onProgress = (share: number): void =>
      reportAligning(`Aligning ${names.source}`, (index + share) / pairs.length);
    const { verdict, links: found } = align({ ...text, knownPairs, onProgress });
    if (verdict !== 'aligned') {
      const cause = describeProblem(names, verdict);
      if (pair.confidence === null) throw new YantaError('INVALID_INPUT', cause, { verdict });
      leftOver.push({ name: names.source, language: languages.from, cause });
      leftOver.push({ name: names.target, language: languages.to, cause });
      continue;
    }
    const sentences = bySide((side) => text[side].length);
    const description: PairDescription = { names, sentences, confidence: pair.confidence };
    const row = await db
      .insertInto('documentPairs')
      .values({ alignmentId: id, description: JSON.stringify(description) })
      .returning(['id as pair', 'revision', 'run'])
      .executeTakeFirstOrThrow();
    for (const side of SIDES) await insertSentences(db, row.pair, side, text[side]);
    const links = adopt(found, {});
    await db.transaction().execute((db) => saveLinks(db, row, links));
    notes.push(...documents.source.notes, ...documents.target.notes);
    round.accepted += tally(links).accepted;
    stored++;
  }
  if (stored === 0) throw nothingAligned(leftOver);
  await db
    .updateTable('alignments')
    .set({
      leftOver: JSON.stringify(leftOver),
      notes: JSON.stringify(notes),
      rounds: JSON.stringify([round]),
      pendingJob: null,
    })
    .where('id', '=', id)
    .execute();
  return id;
}
