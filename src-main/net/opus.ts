import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';
import type { OpusCorpus } from '#main/contract/exchange';

const OPUS_API = 'https://opus.nlpl.eu/opusapi/';
const SILENCE_MS = 30_000;
const LIST_BYTES = 8_000_000;

const amount = z.coerce.number().nonnegative().catch(0);
const listing = z.object({
  corpora: z.array(
    z.object({
      corpus: z.string(),
      version: z.coerce.string(),
      source: z.string().nullish(),
      target: z.string().nullish(),
      alignment_pairs: amount,
      size: amount,
      url: z.string(),
    }),
  ),
});

/** OPUS itself, unless YANTA_OPUS_URL names a mirror. */
function apiAddress(): URL {
  return new URL(process.env.YANTA_OPUS_URL || OPUS_API);
}

function unavailable(url: URL, cause: string): YantaError {
  return new YantaError(
    'NETWORK',
    `Could not get an answer from ${url.host}: ${cause}. Try later, or download a Moses zip by hand and import that.`,
  );
}

/** Streams a response, giving up when the server falls silent. */
async function* get(url: URL, onProgress?: (fraction: number) => void): AsyncGenerator<Uint8Array> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('it fell silent')), SILENCE_MS);
  try {
    const response = await fetch(url, { signal: silence.signal });
    if (!response.ok || !response.body)
      throw new Error(`it answered with status ${response.status}`);
    const length = Number(response.headers.get('content-length'));
    let received = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      timer.refresh();
      received += chunk.length;
      onProgress?.(length ? Math.min(1, received / length) : 0);
      yield chunk;
    }
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw unavailable(url, cause?.message || (cause?.code ?? message));
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

/** The corpora that OPUS has for two languages, largest first. Only the two codes are sent. */
export async function listOpusCorpora(languages: string[]): Promise<OpusCorpus[]> {
  const [source, target] = languages.map((tag) => tag.split('-')[0]);
  const url = apiAddress();
  url.search = new URLSearchParams({
    source,
    target,
    preprocessing: 'moses',
    version: 'latest',
  }).toString();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of get(url)) {
    if ((size += chunk.length) > LIST_BYTES) throw unavailable(url, 'its list has no end');
    chunks.push(chunk);
  }
  let corpora;
  try {
    ({ corpora } = listing.parse(JSON.parse(Buffer.concat(chunks).toString())));
  } catch {
    throw unavailable(url, 'what it sent is not a list of corpora');
  }
  return corpora
    .filter((entry) => entry.source && entry.target && entry.url.endsWith('.zip'))
    .map((entry) => ({
      name: entry.corpus,
      version: entry.version,
      pairs: entry.alignment_pairs || null,
      kibibytes: entry.size,
      url: entry.url,
    }))
    .sort((a, b) => (b.pairs ?? 0) - (a.pairs ?? 0));
}

export async function downloadOpusCorpus(
  address: string,
  path: string,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const url = new URL(address);
  if (url.protocol !== 'https:' && url.origin !== apiAddress().origin) {
    throw new YantaError('NETWORK', `${address} is not an HTTPS address, so it was not fetched.`);
  }
  await pipeline(get(url, onProgress), createWriteStream(path));
}
