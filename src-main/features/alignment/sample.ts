import { SAMPLE_SIZE, type Sample } from '#main/contract/alignment';
import { isAccepted, unpackLinks, type Pairing, type Side } from '#main/contract/links';
import { shuffle } from '#main/language/random';
import type { Store } from '#main/store/store';
import { joinSentences, readPackedLinks, readSentences } from './reading';
import { getAlignment } from './records';

/** Draws evenly from the accepted pairs that nobody has confirmed, in place of the last sample. */
export async function drawSample(store: Store, id: number): Promise<void> {
  const ids = (await getAlignment(store, id)).pairs.map((pair) => pair.id);
  const drawn: { pairId: number; run: number; pairing: string }[] = [];
  let seen = 0;
  for (const pairId of ids) {
    const { run, links } = await readPackedLinks(store.db, pairId);
    for (const link of unpackLinks(links)) {
      if (link.confirmed || !isAccepted(link)) continue;
      // Reservoir sampling.
      const slot = seen < SAMPLE_SIZE ? seen : Math.floor(Math.random() * (seen + 1));
      seen++;
      if (slot >= SAMPLE_SIZE) continue;
      const pairing = JSON.stringify({ source: link.source, target: link.target });
      drawn[slot] = { pairId, run, pairing };
    }
  }
  await store.db.transaction().execute(async (db) => {
    await db.deleteFrom('sampledLinks').where('pairId', 'in', ids).execute();
    if (drawn.length === 0) return;
    await db.insertInto('sampledLinks').values(shuffle(drawn, Math.random)).execute();
  });
}

export async function readSample({ db }: Store, id: number): Promise<Sample> {
  const rows = await db
    .selectFrom('sampledLinks')
    .innerJoin('documentPairs', 'documentPairs.id', 'pairId')
    .selectAll('sampledLinks')
    .select('documentPairs.run as latestRun')
    .where('alignmentId', '=', id)
    .orderBy('sampledLinks.id')
    .execute();
  const items = rows.map(async ({ id, pairId, pairing, verdict }) => {
    const link = JSON.parse(pairing) as Pairing;
    const read = async (side: Side): Promise<string> =>
      joinSentences(await readSentences(db, pairId, side, link[side][0], link[side].length));
    const text = { source: await read('source'), target: await read('target') };
    return { id, text, right: verdict === null ? null : verdict === 1 };
  });
  return {
    items: await Promise.all(items),
    stale: rows.some(({ run, latestRun }) => run !== latestRun),
  };
}
