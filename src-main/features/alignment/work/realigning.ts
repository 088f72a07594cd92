/** Aligns stored documents again, without overriding anything that the user decides meanwhile. */
import { sql } from 'kysely';
import type { Alignment, Round } from '#main/contract/alignment';
import type { TextPair } from '#main/contract/corpus';
import { tally, type Side } from '#main/contract/links';
import { Aligner } from '#main/language/align/index';
import type { Database } from '#main/store/store';
import { adopt, applyCorrection, constraintsOf, difference } from './corrections';
import type { Report } from './progress';
import { readSheet, readText, saveLinks, saveTranslations, type Sheet } from './sheets';

/** A machine translation of one side of every pair of documents, in their order. */
export interface Translations {
  side: Side;
  documents: string[][];
}

export interface Run {
  db: Database;
  alignment: Alignment;
  knownPairs: TextPair[];
}

/** New links that are not stored yet, and the accepted pairs without them and with them. */
export interface Proposal {
  sheets: Sheet[];
  translations?: Translations;
  before: number;
  after: number;
}

async function createAligner(
  { db, alignment, knownPairs }: Run,
  index: number,
  translations?: Translations,
): Promise<Aligner> {
  const text = await readText(db, alignment.pairs[index].id);
  translations?.documents[index].forEach((translation, at) => {
    text[translations.side][at].translation = translation;
  });
  return new Aligner({ ...text, knownPairs });
}

export async function propose(
  run: Run,
  report: Report,
  translations?: Translations,
): Promise<Proposal> {
  const { pairs } = run.alignment;
  const proposal: Proposal = { sheets: [], translations, before: 0, after: 0 };
  for (const [index, { id, names }] of pairs.entries()) {
    const aligner = await createAligner(run, index, translations);
    const sheet = await readSheet(run.db, id);
    const constraints = constraintsOf(sheet);
    const found = aligner.align(constraints, (share) =>
      report(`Aligning ${names.source}`, (index + share) / pairs.length),
    );
    const links = found.verdict === 'aligned' ? adopt(found.links, constraints) : sheet.links;
    proposal.sheets.push({ ...sheet, links });
    proposal.before += tally(sheet.links).accepted;
    proposal.after += tally(links).accepted;
  }
  return proposal;
}

/** Stores a proposal, first applying to it whatever the user has decided since it was made. */
export async function commit(run: Run, { sheets, translations }: Proposal): Promise<void> {
  const { db } = run;
  for (const [index, proposed] of sheets.entries()) {
    let sheet = proposed;
    let aligner: Aligner | undefined;
    const save = (): Promise<boolean> =>
      db
        .transaction()
        .execute((db) => saveLinks(db, { ...sheet, run: sheet.run + 1 }, sheet.links));
    if (translations) {
      await saveTranslations(db, sheet.pair, translations.side, translations.documents[index]);
    }
    while (!(await save())) {
      if (!aligner) (aligner = await createAligner(run, index)).learn(sheet.links);
      const latest = await readSheet(db, sheet.pair);
      sheet = { ...latest, ...applyCorrection(aligner, sheet, difference(sheet, latest)) };
    }
  }
}

export async function recordRound({ db, alignment }: Run, round: Round): Promise<void> {
  await db
    .updateTable('alignments')
    .set({ rounds: sql`json_insert(rounds, '$[#]', json(${JSON.stringify(round)}))` })
    .where('id', '=', alignment.id)
    .execute();
}
