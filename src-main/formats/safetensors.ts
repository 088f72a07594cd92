import { open, type FileHandle } from 'node:fs/promises';
import * as z from 'zod';
import { bytesOf, floats, type Tensor, type Weights } from '#main/contract/tensor';

/** The file is the header's length in 8 bytes, the header as JSON, then the tensors' bytes. */
const LENGTH_BYTES = 8;
const METADATA = '__metadata__';

/** As in the format's own library. */
const MAX_HEADER_BYTES = 100_000_000;

const entry = z.object({
  dtype: z.literal('F32'),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** The file in parts, since the whole may be larger than can be allocated. */
export function encodeSafetensors(weights: Weights, notes?: unknown): Uint8Array[] {
  const entries: Record<string, z.infer<typeof entry>> = {};
  let offset = 0;
  for (const [name, { dims, data }] of Object.entries(weights)) {
    entries[name] = {
      dtype: 'F32',
      shape: [...dims],
      data_offsets: [offset, (offset += data.byteLength)],
    };
  }
  const metadata = notes === undefined ? undefined : { notes: JSON.stringify(notes) };
  const json = Buffer.from(JSON.stringify({ [METADATA]: metadata, ...entries }));
  // Spaces pad the header, so that the tensors are aligned.
  const start = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, ' ');
  start.writeBigUInt64LE(BigInt(start.length - LENGTH_BYTES));
  json.copy(start, LENGTH_BYTES);
  return [start, ...Object.values(weights).map(bytesOf)];
}

/** A file whose tensors are read when asked for. */
export class SafetensorsFile {
  private constructor(
    private readonly file: FileHandle,
    private readonly start: number,
    private readonly entries: Record<string, unknown>,
  ) {}

  /** Lends the open file to `use`. */
  static async using<Result>(
    path: string,
    use: (file: SafetensorsFile) => Promise<Result>,
  ): Promise<Result> {
    const file = await open(path);
    try {
      const { buffer } = await file.read(Buffer.alloc(LENGTH_BYTES), { position: 0 });
      const length = Number(buffer.readBigUInt64LE());
      if (length > MAX_HEADER_BYTES) throw new Error('it is not a safetensors file');
      const json = await file.read(Buffer.alloc(length), { position: LENGTH_BYTES });
      const entries = z.record(z.string(), z.unknown()).parse(JSON.parse(json.buffer.toString()));
      return await use(new SafetensorsFile(file, LENGTH_BYTES + length, entries));
    } finally {
      await file.close();
    }
  }

  get names(): string[] {
    return Object.keys(this.entries).filter((name) => name !== METADATA);
  }

  /** What was given to `encodeSafetensors` beside the tensors. */
  get notes(): unknown {
    return JSON.parse(
      z.object({ notes: z.string() }).parse(this.entries[METADATA]).notes,
    ) as unknown;
  }

  /** A whole tensor, or some of its rows. Throws unless it is there in full, as 32-bit floats. */
  async read(name: string, rows?: number[]): Promise<Tensor<'float32'>> {
    const { data: found } = entry.safeParse(this.entries[name]);
    if (!found) throw new Error(`it has no ${name} in 32-bit floats`);
    const { shape, data_offsets: offsets } = found;
    const tensor = floats(rows ? [rows.length, ...shape.slice(1)] : shape);
    const bytes = bytesOf(tensor);
    const size = bytes.length / (rows?.length ?? 1);
    for (const [at, row] of (rows ?? [0]).entries()) {
      const from = offsets[0] + row * size;
      const { bytesRead } = await this.file.read(bytes, at * size, size, this.start + from);
      if (bytesRead < size || from + size > offsets[1]) throw new Error(`${name} is incomplete`);
    }
    return tensor;
  }

  async readAll(): Promise<Weights> {
    const weights: Weights = {};
    for (const name of this.names) weights[name] = await this.read(name);
    return weights;
  }
}
