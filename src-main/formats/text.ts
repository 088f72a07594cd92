import { getEncoding } from 'encoding-sniffer/sniffer';
import { YantaError } from '#main/contract/errors';
import { inputName, readBytes, type Input } from './bytes';
import { limitExceeded, LIMITS } from './limits';

export interface TextOptions {
  /** What messages call the input; a file's own name by default. */
  name?: string;
  /** For text without a byte-order mark that is not UTF-8. */
  encoding?: string;
  /** Believe an XML declaration or an HTML meta tag. Plain text may merely quote one. */
  markup?: boolean;
}

const BOM_BYTES = 3;
const HEAD_BYTES = 1024;

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Gathers enough of the start to tell the encoding, without holding back a short typed line. */
async function* withWholeHead(input: Input, markup?: boolean): AsyncGenerator<Uint8Array> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of typeof input === 'string' ? readBytes(input) : input) {
    if (!head) {
      yield chunk;
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length >= (markup ? HEAD_BYTES : head[0] >= 0xef ? BOM_BYTES : 1)) {
      yield head;
      head = undefined;
    }
  }
  if (head?.length) yield head;
}

function createDecoder(head: Uint8Array, name: string, options: TextOptions): TextDecoder {
  const encoding = getEncoding(head.subarray(0, options.markup ? HEAD_BYTES : BOM_BYTES), {
    userEncoding: options.encoding,
    defaultEncoding: 'utf-8',
  });
  const zeros = head.subarray(0, HEAD_BYTES).filter((byte) => byte === 0).length;
  if (zeros > 1 && !/^utf-16/i.test(encoding)) {
    throw new YantaError(
      'INVALID_INPUT',
      `${name} is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8 text.`,
      { encoding },
    );
  }
  return new TextDecoder(encoding, { fatal: true });
}

type TextDecoder = InstanceType<typeof globalThis.TextDecoder>;

/** How many lines of a chunk, which starts at byte `offset`, come before its first bad byte. */
function linesBeforeFault(chunk: Uint8Array, offset: number, encoding: string): number {
  let start = encoding.startsWith('utf-16') ? offset % 2 : 0;
  // The chunk may open with the end of a character.
  while (encoding === 'utf-8' && start < Math.min(offset, 3) && chunk[start] >> 6 === 2) start++;
  const decoder = new TextDecoder(encoding, { fatal: true });
  let lines = 0;
  try {
    for (let at = start; at < chunk.length; at++) {
      if (decoder.decode(chunk.subarray(at, at + 1), { stream: true }) === '\n') lines++;
    }
  } catch {
    return lines;
  }
  return 0;
}

/** Streams text, without its byte-order mark. Bad bytes are refused, never replaced. */
export async function* decodeText(input: Input, options: TextOptions = {}): AsyncGenerator<string> {
  const { name = inputName(input) } = options;
  let line = 1;
  let offset = 0;
  const decode = (decoder: TextDecoder, chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const { encoding } = decoder;
      if (chunk) line += linesBeforeFault(chunk, offset, encoding);
      throw new YantaError(
        'INVALID_INPUT',
        `${name}, line ${line}, is not valid ${encoding.toUpperCase()}. Save the file as UTF-8 and try again.`,
        { encoding, line },
      );
    }
  };
  let decoder: TextDecoder | undefined;
  for await (const chunk of withWholeHead(input, options.markup)) {
    decoder ??= createDecoder(chunk, name, options);
    const text = decode(decoder, chunk);
    line += countLineFeeds(text);
    offset += chunk.length;
    if (text) yield text;
  }
  if (decoder) decode(decoder);
}

/** Reads all of a text, with its line endings as they are. */
export async function readText(input: Input, options: TextOptions = {}): Promise<string> {
  let text = '';
  for await (const chunk of decodeText(input, options)) {
    text += chunk;
    if (text.length > LIMITS.wholeFileLength) {
      throw limitExceeded(options.name ?? inputName(input), 'characters', LIMITS.wholeFileLength);
    }
  }
  return text;
}
