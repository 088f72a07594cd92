import { randomInt, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { YantaError } from '#main/contract/errors';
import type { Evaluation } from '#main/contract/evaluation';
import type { Review, ReviewRequest, SheetItem } from '#main/contract/ratings';
import { getTestSet, readOutputs, readSentences } from '#main/features/evaluation/index';
import { seededRandom, shuffle, type Random } from '#main/language/random';
import type { Store } from '#main/store/store';
import { getReview } from './records';

const REFERENCE = 'Reference translation';

interface Item {
  sentence: number;
  shown: Omit<SheetItem, 'id'>;
  systems: number[][];
}

/** One text, and every system that gave it. It is rated once, for all of them. */
interface Output {
  text: string;
  systems: number[];
}

function distinctOutputs(texts: string[]): Output[] {
  const outputs = new Map<string, Output>();
  texts.forEach((original, system) => {
    // Spacing or composition that one system has throughout would give it away.
    const text = original.trim().normalize();
    outputs.set(text, { text, systems: [...(outputs.get(text)?.systems ?? []), system] });
  });
  return [...outputs.values()];
}

/** Each output meets its neighbours in a random ring, so the work grows as the systems do. */
function pairUp(outputs: Output[], random: Random): Output[][] {
  const ring = shuffle([...outputs], random);
  if (ring.length <= 2) return ring.length === 2 ? [ring] : [];
  return ring.map((output, at) => [output, ring[(at + 1) % ring.length]]);
}

function drawItems(
  { kind, sentences, show, seed }: ReviewRequest,
  { numbers, sources, references }: Awaited<ReturnType<typeof readSentences>>,
  systems: string[][],
): Item[] {
  // Only the draw follows the seed: whoever could repeat the order would know the systems.
  const secret = seededRandom(randomInt(2 ** 32));
  const drawn: Item[][] = [];
  for (const at of shuffle([...sources.keys()], seededRandom(seed))) {
    const source = show === 'reference' ? undefined : sources[at];
    const reference = show === 'source' ? undefined : references[at];
    if (!(source ?? reference)?.trim()) continue;
    const outputs = distinctOutputs(systems.map((texts) => texts[at]));
    const groups = kind === 'pairwise' ? pairUp(outputs, secret) : outputs.map((one) => [one]);
    const items = groups.map((group) => ({
      sentence: numbers[at],
      shown: { source, reference, outputs: group.map(({ text }) => text) },
      systems: group.map((output) => output.systems),
    }));
    if (items.length > 0 && drawn.push(items) === sentences) break;
  }
  return shuffle(drawn.flat(), secret);
}

function findFault(request: ReviewRequest, evaluations: Evaluation[], names: string[]): string {
  if (new Set(evaluations.map(({ testSetId }) => testSetId)).size !== 1) {
    return 'The systems of a review must have translated the same test set.';
  }
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined) return `Two of the systems are named "${twice}". Choose one of them.`;
  if (request.rateReference && request.show !== 'source') {
    return 'The reference cannot be both shown and rated. Show only the source, or do not rate it.';
  }
  const alone = request.kind === 'pairwise' && names.length < 2;
  return alone ? 'A pairwise review needs two systems or more.' : '';
}

/** Draws sentences, and copies them with the systems' outputs, so the review outlives both. */
export async function createReview(
  store: Store,
  request: ReviewRequest,
  evaluations: Evaluation[],
): Promise<Review> {
  const { name, kind, rateReference } = request;
  const names = [...evaluations.map(({ system }) => system), ...(rateReference ? [REFERENCE] : [])];
  const fault = findFault(request, evaluations, names);
  if (fault) throw new YantaError('INVALID_INPUT', fault);

  const testSet = await getTestSet(store, evaluations[0].testSetId);
  const sentences = await readSentences(store, testSet.id);
  const outputs = await Promise.all(evaluations.map(({ id }) => readOutputs(store, id)));
  if (rateReference) outputs.push(sentences.references);
  const items = drawItems(request, sentences, outputs);
  if (items.length === 0) {
    throw new YantaError(
      'INVALID_INPUT',
      'There is nothing to rate: the sentences are empty, or the systems translate them all alike.',
    );
  }

  const id = await store.db.transaction().execute(async (db) => {
    const { id } = await db
      .insertInto('reviews')
      .values({
        key: randomUUID(),
        name,
        kind,
        testSetId: testSet.id,
        corpus: testSet.name,
        sourceLanguage: testSet.from,
        targetLanguage: testSet.to,
        systems: JSON.stringify(names),
        items: items.length,
        createdAt: Date.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(
        () =>
          new YantaError(
            'ALREADY_EXISTS',
            `A review named "${name}" already exists. Choose another name.`,
          ),
      );
    await sql`
      INSERT INTO reviewItems (reviewId, id, sentence, shown, systems)
      SELECT ${id}, key, value ->> 'sentence', value -> 'shown', value -> 'systems'
      FROM json_each(${JSON.stringify(items)})`.execute(db);
    return id;
  });
  return getReview(store, id);
}
