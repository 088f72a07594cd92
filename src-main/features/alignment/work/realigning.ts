/** Aligns stored documents again, without overriding anything that the user decides meanwhile. */
import { sql } from 'kysely';
import type { Alignment, Round } from '#main/contract/alignment';
import type { TextPair } from '#main/contract/corpus';
import { tally, type Side } from '#main/contract/links';
import type { Database } from '#main/store/store';
import { adopt, applyCorrection, constraintsOf, difference } from './corrections';
import type { Report } from './progress';
import { Sheaf } from './sheaf';
import { openSheaf, readSheaves, readSheet, readText } from './sheets';
import { saveLinks, saveTranslations, type Sheet } from './sheets';

/** A machine translation of one side of every pair of documents, by their ids. */
export interface Translations {
  side: Side;
  documents: Map<number, string[]>;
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

export async function propose(
  { db, alignment, knownPairs }: Run,
  report: Report,
  translations?: Translations,
): Promise<Proposal> {
  const sheaves = await readSheaves(db, alignment.id);
  const proposal: Proposal = { sheets: [], translations, before: 0, after: 0 };
  for (const [index, pairs] of sheaves.entries()) {
    const sheets = await Promise.all(pairs.map((pair) => readSheet(db, pair)));
    const texts = await Promise.all(pairs.map((pair) => readText(db, pair)));
    pairs.forEach((pair, at) =>
      translations?.documents.get(pair)?.forEach((translation, number) => {
        texts[at][translations.side][number].translation = translation;
      }),
    );
    const constraints = sheets.map(constraintsOf);
    const found = new Sheaf(texts, knownPairs).align(constraints, (share) =>
      report('Aligning', (index + share) / sheaves.length),
    );
    for (const [at, sheet] of sheets.entries()) {
      const isAligned = found.verdict === 'aligned';
      const links = isAligned ? adopt(found.links[at], constraints[at]) : sheet.links;
      proposal.sheets.push({ ...sheet, links });
      proposal.before += tally(sheet.links).accepted;
      proposal.after += tally(links).accepted;
    }
  }
  return proposal;
}

/** Stores a proposal, first applying to it whatever the user has decided since it was made. */
export async function commit(
  { db, knownPairs }: Run,
  { sheets, translations }: Proposal,
): Promise<void> {
  for (let sheet of sheets) {
    const { pair } = sheet;
    let sheaf: Sheaf | undefined;
    const save = (): Promise<boolean> =>
      db
        .transaction()
        .execute((db) => saveLinks(db, { ...sheet, run: sheet.run + 1 }, sheet.links));
    if (translations) {
      await saveTranslations(db, pair, translations.side, translations.documents.get(pair) ?? []);
    }
    while (!(await save())) {
      sheaf ??= await openSheaf(db, sheet, await readText(db, pair), knownPairs);
      const latest = await readSheet(db, pair);
      sheet = { ...latest, ...applyCorrection(sheaf, sheet, difference(sheet, latest)) };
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
