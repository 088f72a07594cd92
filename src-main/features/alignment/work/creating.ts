import type { AlignmentRequest, GivenDocuments, LeftOver, Round } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import { bySide, SIDES, tally, type ReviewLink, type Sides } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import type { JobContext } from '#main/jobs/kind';
import type { Database } from '#main/store/store';
import { alignmentNameTaken, type PairDescription } from '../records';
import { adopt } from './corrections';
import { refusal } from './documents';
import { addVectors } from './encoding';
import { readKnownPairs } from './evidence';
import { gatherDocuments, type DocumentPair } from './gathering';
import { reportPart } from './progress';
import { gatherSheaves, Sheaf } from './sheaf';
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

async function insertPair(
  db: Database,
  place: { alignmentId: number; sheaf: number },
  pair: DocumentPair,
  links: ReviewLink[],
): Promise<void> {
  const description: PairDescription = {
    names: bySide((side) => pair[side].name),
    sentences: bySide((side) => pair[side].sentences.length),
    confidence: pair.confidence,
  };
  const row = await db
    .insertInto('documentPairs')
    .values({ ...place, description: JSON.stringify(description) })
    .returning(['id as pair', 'revision', 'run'])
    .executeTakeFirstOrThrow();
  for (const side of SIDES) await insertSentences(db, row.pair, side, pair[side].sentences);
  await db.transaction().execute((db) => saveLinks(db, row, links));
}

/** Reads, pairs and aligns documents, and gives the new alignment's id. It is hidden until then. */
export async function createAlignment(
  given: GivenDocuments,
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
  const turn = <Both extends Sides<unknown>>(both: Both): Both =>
    request.from === languages.from ? both : { ...both, source: both.target, target: both.source };
  const knownPairs = await readKnownPairs(store, id);
  const gathering = request.encoder ? GATHERING / 20 : GATHERING;
  const reportGathering = reportPart(report, 0, gathering);
  const gathered = await gatherDocuments(given, request, knownPairs.map(turn), reportGathering);
  const sheaves = gatherSheaves(gathered.pairs.map(turn), ({ source }) => source.sentences);
  const { leftOver, notes } = gathered;

  const kinds = [
    'The documents',
    request.translation && 'a translation',
    request.encoder && 'an encoder',
  ];
  const evidence = new Intl.ListFormat('en-GB').format(
    kinds.filter((kind): kind is string => !!kind),
  );
  const round: Round = { evidence, accepted: 0, kept: true };
  const reportAligning = await addVectors(
    gathered.pairs.flatMap(({ source, target }) => [source, target]),
    request.encoder,
    reportPart(report, gathering, 1),
    request.threads,
  );
  let stored = 0;
  for (const [sheaf, pairs] of sheaves.entries()) {
    const texts = pairs.map((pair) => bySide((side) => pair[side].sentences));
    const found = new Sheaf(texts, knownPairs).align([], (share) =>
      reportAligning('Aligning', (sheaf + share) / sheaves.length),
    );
    for (const [at, pair] of pairs.entries()) {
      const refused = refusal(pair, found.verdict, request.anyway);
      if (refused && pair.confidence === null) throw refused;
      if (refused) {
        leftOver.push({ name: pair.source.name, language: languages.from, cause: refused.message });
        leftOver.push({ name: pair.target.name, language: languages.to, cause: refused.message });
        continue;
      }
      const links = adopt(found.links[at], {});
      await insertPair(db, { alignmentId: id, sheaf }, pair, links);
      notes.push(...pair.source.notes, ...pair.target.notes);
      round.accepted += tally(links).accepted;
      stored++;
    }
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
