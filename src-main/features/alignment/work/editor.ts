import type { Outcome } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import { applySplice, SIDES } from '#main/contract/links';
import type { Correction, LinkSplice, Pairing, Sides } from '#main/contract/links';
import { openStore, type Database, type Store } from '#main/store/store';
import { readVersion, type StoredSentence } from '../reading';
import type { PairAddress, Step } from '../tasks';
import { applyCorrection, constraintsOf, difference } from './corrections';
import { rejectedAfter, spliceBetween, type Review } from './corrections';
import { readKnownPairs } from './evidence';
import type { Sheaf } from './sheaf';
import { openSheaf, readSheet, readText, saveLinks, type Sheet } from './sheets';

interface Move {
  correction: Correction;
  /** The links to put back exactly, as long as no run has replaced them all since. */
  restore?: { run: number; splice: LinkSplice };
}

/** Another process wrote first. */
class Overtaken extends Error {}

function placeOf({ confirm, release, reject, allow, edits }: Correction): Pairing {
  const edited = edits.map(({ side, number }) => ({ source: [], target: [], [side]: [number] }));
  return [...confirm, ...reject, ...release, ...allow, ...edited][0] ?? { source: [], target: [] };
}

/** One pair of documents, held in memory with what the aligner has learned of them. */
class Editor {
  private constructor(
    private readonly db: Database,
    public sheet: Sheet,
    private readonly text: Sides<StoredSentence[]>,
    private readonly sheaf: Sheaf,
  ) {}

  static async open(store: Store, pair: number): Promise<Editor> {
    const { alignmentId } = await readVersion(store.db, pair);
    const sheet = await readSheet(store.db, pair);
    const text = await readText(store.db, pair);
    const sheaf = await openSheaf(store.db, sheet, text, await readKnownPairs(store, alignmentId));
    // A rehearsal gets the search compiled, so that the first correction is as quick as the rest.
    sheaf.realign(sheet.links, sheet.links[sheet.links.length >> 1], constraintsOf(sheet));
    return new Editor(store.db, sheet, text, sheaf);
  }

  correct({ label, correction, judged }: Step): Promise<Outcome> {
    const pairId = this.sheet.pair;
    const edits = correction.edits.map((edit) => {
      return {
        ...edit,
        text: edit.text
          .toWellFormed()
          .replace(/[\r\n]+/g, ' ')
          .trim(),
      };
    });
    this.check({ ...correction, edits });
    return this.make(label, { correction: { ...correction, edits } }, async (db, reversal) => {
      const undone = db.deleteFrom('corrections').where('undone', '=', 1);
      await undone.where('pairId', '=', pairId).execute();
      await db.insertInto('corrections').values({ pairId, label, undone: 0, reversal }).execute();
      if (!judged) return;
      const verdict = Number(judged.right);
      await db.updateTable('sampledLinks').set({ verdict }).where('id', '=', judged.item).execute();
    });
  }

  async undo(redo: boolean): Promise<Outcome | null> {
    const step = await this.db
      .selectFrom('corrections')
      .selectAll()
      .where('pairId', '=', this.sheet.pair)
      .where('undone', '=', Number(redo))
      .orderBy('id', redo ? 'asc' : 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!step) return null;
    return this.make(step.label, JSON.parse(step.reversal) as Move, async (db, reversal) => {
      const change = { undone: Number(!redo), reversal };
      await db.updateTable('corrections').set(change).where('id', '=', step.id).execute();
    });
  }

  private check({ edits, ...decisions }: Correction): void {
    const named = Object.values(decisions).flat();
    const isMissing =
      edits.some(({ side, number }) => !(number in this.text[side])) ||
      SIDES.some((side) => named.some((link) => link[side].some((at) => !(at in this.text[side]))));
    if (isMissing) throw new YantaError('INVALID_INPUT', 'The document has no such sentence.');
    if (edits.some(({ side, number, text }) => !text && this.text[side][number].original.trim())) {
      throw new YantaError(
        'INVALID_INPUT',
        'A sentence cannot be empty. To keep it out of the corpus, leave it unmatched.',
      );
    }
  }

  /** Doing, undoing and redoing are all this: make a move, and record the one that reverses it. */
  private async make(
    label: string,
    { correction, restore }: Move,
    record: (db: Database, reversal: string) => Promise<void>,
  ): Promise<Outcome> {
    const { sheet: before, text, sheaf } = this;
    // Until the move is saved, what is in memory matches no revision.
    this.sheet = { ...before, revision: NaN };
    const oldText = correction.edits.map((edit) => {
      return { ...edit, text: text[edit.side][edit.number].text };
    });
    const edits = correction.edits.map((edit) => {
      const sentence = text[edit.side][edit.number];
      sentence.text = edit.text;
      sheaf.edit(edit);
      return { ...edit, original: sentence.original };
    });
    const after: Review =
      restore?.run === before.run
        ? {
            links: applySplice(before.links, restore.splice),
            rejected: rejectedAfter(before.rejected, correction),
          }
        : applyCorrection(sheaf, before, correction);
    const splice = spliceBetween(before.links, after.links);
    const back: Required<Move> = {
      correction: { ...difference(after, before), edits: oldText },
      restore: { run: before.run, splice: spliceBetween(after.links, before.links) },
    };
    await this.db.transaction().execute(async (db) => {
      if (!(await saveLinks(db, before, after.links, splice))) throw new Overtaken();
      await this.saveDecisions(db, back.correction, edits);
      await record(db, JSON.stringify(back));
    });
    this.sheet = { ...before, ...after, revision: before.revision + 1 };
    const displaced = correction.confirm.length > 0 ? back.correction.confirm.length : 0;
    return { base: before.revision, label, splice, edits, displaced, place: placeOf(correction) };
  }

  private async saveDecisions(
    db: Database,
    reversal: Correction,
    edits: Outcome['edits'],
  ): Promise<void> {
    const pairId = this.sheet.pair;
    for (const link of reversal.allow) {
      await db
        .insertInto('rejectedLinks')
        .values({ pairId, pairing: JSON.stringify(link) })
        .execute();
    }
    for (const link of reversal.reject) {
      const ofPair = db.deleteFrom('rejectedLinks').where('pairId', '=', pairId);
      await ofPair.where('pairing', '=', JSON.stringify(link)).execute();
    }
    for (const { side, number, text, original } of edits) {
      await db
        .updateTable('documentSentences')
        .set({ edited: text === original ? null : text })
        .where((where) => where.and({ pairId, side, number }))
        .execute();
    }
  }
}

/** Keeps the latest pair of documents open, and lends it to one caller at a time. */
export class WarmEditor {
  private store?: Store;
  private editor?: Editor;
  private lastUse: Promise<unknown> = Promise.resolve();

  use<Result>(address: PairAddress, work: (editor: Editor) => Promise<Result>): Promise<Result> {
    const result = this.lastUse.then(() => this.attempt(address, work));
    this.lastUse = result.catch(() => {});
    return result;
  }

  private async attempt<Result>(
    { folder, pair }: PairAddress,
    work: (editor: Editor) => Promise<Result>,
  ): Promise<Result> {
    const store = (this.store ??= await openStore(folder));
    for (;;) {
      const { revision } = await readVersion(store.db, pair);
      if (this.editor?.sheet.pair !== pair || this.editor.sheet.revision !== revision) {
        this.editor = await Editor.open(store, pair);
      }
      try {
        return await work(this.editor);
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
  }
}
