import * as z from 'zod';
import { bytesOf, elementCount, floats, type Weights } from '#main/contract/tensor';

/** The file is the header's length in 8 bytes, the header as JSON, then the tensors' bytes. */
const LENGTH_BYTES = 8;

const entry = z.object({
  dtype: z.literal('F32'),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});
/** The format allows only strings here. */
const metadata = z.record(z.string(), z.string());
const header = z.looseObject({ __metadata__: metadata.optional() });

export type Metadata = z.infer<typeof metadata>;

export function encodeSafetensors(weights: Weights, notes?: Metadata): Buffer {
  const entries: Record<string, z.infer<typeof entry>> = {};
  let offset = 0;
  for (const [name, { dims, data }] of Object.entries(weights)) {
    entries[name] = {
      dtype: 'F32',
      shape: [...dims],
      data_offsets: [offset, (offset += data.byteLength)],
    };
  }
  const json = Buffer.from(JSON.stringify({ __metadata__: notes, ...entries }));
  // Spaces pad the header, so that the tensors are aligned.
  const start = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, ' ');
  start.writeBigUInt64LE(BigInt(start.length - LENGTH_BYTES));
  json.copy(start, LENGTH_BYTES);
  return Buffer.concat([start, ...Object.values(weights).map(bytesOf)]);
}

function readHeader(file: Buffer): {
  start: number;
  entries: Record<string, unknown>;
  notes: Metadata;
} {
  const start = LENGTH_BYTES + Number(file.readBigUInt64LE());
  const json: unknown = JSON.parse(file.toString('utf8', LENGTH_BYTES, start));
  const { __metadata__: notes = {}, ...entries } = header.parse(json);
  return { start, entries, notes };
}

export function decodeMetadata(file: Buffer): Metadata {
  return readHeader(file).notes;
}

/** Throws if the file is cut short, or holds anything but 32-bit floats. */
export function decodeSafetensors(file: Buffer): Weights {
  const { start, entries } = readHeader(file);
  const weights: Weights = {};
  for (const name of Object.keys(entries)) {
    const { shape, data_offsets: offsets } = entry.parse(entries[name]);
    const bytes = file.subarray(start + offsets[0], start + offsets[1]);
    if (bytes.length !== elementCount(shape) * 4) throw new Error(`${name} is incomplete`);
    bytesOf((weights[name] = floats(shape))).set(bytes);
  }
  return weights;
}
