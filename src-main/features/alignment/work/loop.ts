/** Align, train on the accepted pairs, and align again with that model's translation. */
import type { Alignment, AlignmentRequest } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import { countOf } from '#main/contract/counts';
import type { Side } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import { getUsableModel } from '#main/features/training/index';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import { readSentences } from '../reading';
import { getAlignment } from '../records';
import { readAccepted } from './accepted';
import { createAlignment } from './creating';
import { readKnownPairs } from './evidence';
import { reportPart, type Report } from './progress';
import { commit, propose, recordRound, type Run, type Translations } from './realigning';

/** The loop ends after a round that multiplies the yield by less than this. */
const GROWTH = 1.005;
const FEWEST_TRAINING_PAIRS = 50;
/** A pass of the aligner, as a share of a round. */
const ALIGNING = 0.1;

async function translateSide(
  { db, alignment }: Run,
  side: Side,
  translate: (lines: string[]) => Promise<string[]>,
): Promise<Translations> {
  const documents = new Map<number, string[]>();
  for (const { id } of alignment.pairs) {
    documents.set(
      id,
      (await readSentences(db, id, side)).map(({ text }) => text),
    );
  }
  const output = await translate([...documents.values()].flat());
  let end = 0;
  for (const [id, { length }] of documents) documents.set(id, output.slice(end, (end += length)));
  return { side, documents };
}

async function realign(run: Run, store: Store, report: Report, model?: string): Promise<void> {
  let translations: Translations | undefined;
  if (model) {
    const { from } = await getUsableModel(store, model);
    // Loaded here, so that the editor's worker does without ONNX Runtime.
    const { translateAll } = await import('#main/features/translation/work/index');
    const side = from === store.languages.from ? 'source' : 'target';
    translations = await translateSide(run, side, (lines) =>
      translateAll(store, { model, beam: 1, lengthPenalty: 1 }, lines, (fraction) =>
        report('Translating', fraction / 2),
      ),
    );
  }
  const proposal = await propose(run, reportPart(report, model ? 0.5 : 0, 1), translations);
  await commit(run, proposal);
  const evidence = model ? `The model ${model}` : 'The review so far';
  await recordRound(run, { evidence, accepted: proposal.after, kept: true });
}

/** Says whether the yield grew enough to go on. */
async function playRound(
  run: Run,
  store: Store,
  request: AlignmentRequest,
  report: Report,
): Promise<boolean> {
  const { pairs: accepted } = await readAccepted(run.db, run.alignment);
  if (accepted.length < FEWEST_TRAINING_PAIRS) {
    throw new YantaError(
      'INVALID_INPUT',
      `"${run.alignment.name}" is aligned, but a model cannot learn from ${countOf(accepted.length, 'accepted pair')}: the loop needs ${FEWEST_TRAINING_PAIRS}. Review the links yourself, or use a model of the project.`,
    );
  }
  const { trainAndTranslate } = await import('./round-model');
  const text = { ...store.languages, accepted, known: run.knownPairs };
  const translations = await translateSide(run, 'source', (lines) =>
    trainAndTranslate({ ...text, lines }, request, reportPart(report, 0, 1 - ALIGNING)),
  );
  const proposal = await propose(run, reportPart(report, 1 - ALIGNING, 1), translations);
  const kept = proposal.after > proposal.before;
  if (kept) await commit(run, proposal);
  const evidence = `A model trained on ${countOf(accepted.length, 'pair')}`;
  await recordRound(run, { evidence, accepted: proposal.after, kept });
  return proposal.after >= proposal.before * GROWTH;
}

export async function runAlignment(
  request: AlignmentRequest & Direction,
  context: JobContext,
): Promise<Alignment> {
  const { store } = context;
  const { name, documents, model, rounds, minutes, epochs } = request;
  const realigns = !documents || model !== undefined;
  const total = ALIGNING * (Number(!!documents) + Number(realigns)) + rounds;
  const roundSeconds = epochs || rounds === 0 ? undefined : (minutes * 60) / (1 - 2 * ALIGNING);
  let reached = 0;
  const nextPart = (size: number, prefix = ''): Report => {
    const from = reached;
    reached += size;
    return (stage, fraction) => {
      const done = from + size * fraction;
      context.report(prefix + stage, done / total, roundSeconds && roundSeconds * (total - done));
    };
  };

  const which = documents
    ? await createAlignment(documents, request, { ...context, report: nextPart(ALIGNING) })
    : name;
  const alignment = await getAlignment(store, which);
  if (!realigns && rounds === 0) return alignment;
  const run = { db: store.db, alignment, knownPairs: await readKnownPairs(store, alignment.id) };
  if (realigns) await realign(run, store, nextPart(ALIGNING), model);
  for (let round = 1; round <= rounds; round++) {
    const { accepted } = await getAlignment(store, alignment.id);
    const prefix = `Round ${round} of at most ${rounds}, from ${countOf(accepted, 'pair')}. `;
    if (!(await playRound(run, store, request, nextPart(1, prefix)))) break;
  }
  return getAlignment(store, alignment.id);
}
