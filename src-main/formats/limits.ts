import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';

/** Each is far above real use. docs/formats.md lists them. */
export const LIMITS = {
  /** Characters in one line or table row. */
  lineLength: 1_000_000,
  /** Characters in one translation unit of an XML file. */
  unitLength: 4_000_000,
  xmlDepth: 200,
  elementsBetweenUnits: 1_000_000,
  /** Characters in a file that has to be read whole. */
  wholeFileLength: 128_000_000,
  /** Files in a zip, or in the folders of one import. */
  files: 20_000,
  columns: 1000,
  /** Text packs about 4 to 1 and spreadsheets 20 to 1; a bomb packs 1,000 to 1. */
  expansionRatio: 200,
  /** Bytes that may be unpacked whatever the ratio. */
  freeExpansion: 16_000_000,
};

export function limitExceeded(place: string, what: string, limit: number): YantaError {
  return new YantaError(
    'LIMIT_EXCEEDED',
    `${place} passes the limit of ${formatCount(limit)} ${what}. Check that it is the right file, or split it.`,
  );
}

export function checkExpansion(name: string, packed: number, unpacked: number): void {
  if (unpacked > LIMITS.freeExpansion && unpacked > packed * LIMITS.expansionRatio) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `${name} unpacks to over ${LIMITS.expansionRatio} times its size, which real text never does. If you trust it, unpack it yourself.`,
    );
  }
}
