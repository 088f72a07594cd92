import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { countOf } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { type ExportResult } from '#main/contract/exchange';
import { getCorpus, pairIds, readPairs, type StoredPair } from '#main/features/corpus/index';
import { writeAllAtomically, type Content } from '#main/formats/atomic-file';
import {
  writeLines,
  WRITERS,
  type Loss,
  type OutRow,
  type OutTable,
} from '#main/formats/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import type { ExportPlan } from '../kinds';

const LOSSES: Record<Loss, (rows: string) => string> = {
  breaks: (rows) => `In ${rows}, line breaks or tabs became spaces. JSONL and TMX keep them.`,
  controls: (rows) => `In ${rows}, control characters became spaces. JSONL keeps them.`,
  tags: (rows) => `In ${rows}, edited text was written without its inline tags.`,
  'half-empty': (rows) => `${rows} with an empty side had to be left out.`,
};
const TAGGED_FORMATS = ['tmx', 'xliff', 'xliff2', 'sdlxliff'];

type StoredTags = [id: number, tags: OutRow['tags'] | null, ...edited: number[]];

/** The tags of each pair. An edit may move words about, so an edited side loses its own. */
async function readTags(
  { db }: Store,
  pairs: StoredPair[],
  table: OutTable,
): Promise<Map<number, OutRow['tags']>> {
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(json_array(id, extra -> 'tags', editedSource <> source, editedTarget <> target)) AS json
    FROM pairs
    WHERE id BETWEEN ${pairs[0].id} AND ${pairs[pairs.length - 1].id} AND extra IS NOT NULL`.execute(
    db,
  );
  const kept = new Set(pairs.map(({ id }) => id));
  const found = new Map<number, OutRow['tags']>();
  for (const [id, tags, ...edited] of JSON.parse(rows[0].json) as StoredTags[]) {
    if (!tags || !kept.has(id)) continue;
    if (tags.some((own, side) => own && edited[side])) table.lose('tags');
    found.set(
      id,
      tags.map((own, side) => (edited[side] ? undefined : own)),
    );
  }
  return found;
}

function gzipped(content: AsyncIterable<string | Uint8Array>): Content {
  return (async function* () {
    yield* pipeline(content, createGzip(), () => {}) as AsyncIterable<Buffer>;
  })();
}

export async function exportCorpus(
  plan: ExportPlan,
  { store, report, jobId }: JobContext,
): Promise<ExportResult> {
  const { format, files } = plan;
  const corpus = await getCorpus(store, plan.name);
  const passes = format === 'moses' ? 2 : files.length;
  const losses = new Map<Loss, number>();
  // The sum of the positions read in each pass, to notice a verdict that changes between them.
  const checksums: number[] = [];
  let size = 0;

  async function* rows(): AsyncGenerator<OutRow[]> {
    let checksum = 0;
    size = 0;
    for await (const pairs of readPairs(store, corpus)) {
      if (pairs.length === 0) continue;
      const tags = TAGGED_FORMATS.includes(format)
        ? await readTags(store, pairs, table)
        : undefined;
      for (const { id } of pairs) checksum += id - pairIds(corpus.id).first + 1;
      size += pairs.length;
      const position = pairs[pairs.length - 1].id - pairIds(corpus.id).first;
      report(`Writing ${corpus.name}`, (checksums.length + position / corpus.size) / passes);
      yield pairs.map(({ id, source, target }) => ({
        cells: corpus.language ? [source] : [source, target],
        tags: tags?.get(id),
      }));
    }
    if (size === 0)
      throw new YantaError(
        'INVALID_INPUT',
        `Nothing of "${corpus.name}" is kept, so there is nothing to export. Undo the cleaning, or keep some pairs.`,
      );
    if (checksums.push(checksum) > 1 && checksums[0] !== checksum) {
      throw new YantaError(
        'BUSY',
        `"${corpus.name}" changed while it was being written. Export it again.`,
      );
    }
  }

  const table: OutTable = {
    name: corpus.name,
    languages: corpus.language ? [corpus.language] : [store.languages.from, store.languages.to],
    rows,
    lose: (what) => void losses.set(what, (losses.get(what) ?? 0) + 1),
  };
  const outputs = files.map(({ path, column = 0 }) => {
    const content = format === 'text' ? writeLines(table, column) : WRITERS[format](table);
    return { path, content: /\.gz$/i.test(path) ? gzipped(content) : content };
  });
  await writeAllAtomically(outputs, jobId);
  return {
    files: files.map(({ path }) => path),
    size: size - (losses.get('half-empty') ?? 0),
    notes: [...losses].map(([what, count]) => LOSSES[what](countOf(count, 'row'))),
  };
}
