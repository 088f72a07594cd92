import { foldWordUnits } from '#main/language/fold';

/**
 * Pairs to index, as the UTF-8 of a JSON array of [number, source words, target words]. Folded
 * words need no escaping, and writing them straight to bytes saves a third of an import's work.
 */
export class IndexBatch {
  private bytes: Buffer = Buffer.allocUnsafe(1 << 16);
  private length = 0;

  add(number: number, source: string, target: string): void {
    this.append(`${this.length === 0 ? '[' : ','}[${number},"`);
    this.appendWords(source);
    this.append('","');
    this.appendWords(target);
    this.append('"]');
  }

  /** Ends the array, which must not be empty. */
  finish(): Buffer {
    this.append(']');
    return this.bytes.subarray(0, this.length);
  }

  private reserve(more: number): Buffer {
    if (this.length + more > this.bytes.length) {
      const larger = Buffer.allocUnsafe(2 * (this.length + more));
      this.bytes.copy(larger, 0, 0, this.length);
      this.bytes = larger;
    }
    return this.bytes;
  }

  private append(ascii: string): void {
    const bytes = this.reserve(ascii.length);
    for (let index = 0; index < ascii.length; index++)
      bytes[this.length++] = ascii.charCodeAt(index);
  }

  private appendWords(text: string): void {
    const units = foldWordUnits(text);
    const bytes = this.reserve(3 * units.length);
    let at = this.length;
    for (let index = 0; index < units.length; index++) {
      let code = units[index];
      if (code < 0x80) {
        bytes[at++] = code;
        continue;
      }
      if (code < 0x800) {
        bytes[at++] = 0xc0 | (code >> 6);
      } else {
        if (code >= 0xd800 && code < 0xdc00) {
          code = 0x10000 + ((code & 0x3ff) << 10) + (units[++index] & 0x3ff);
          bytes[at++] = 0xf0 | (code >> 18);
          bytes[at++] = 0x80 | ((code >> 12) & 0x3f);
        } else {
          bytes[at++] = 0xe0 | (code >> 12);
        }
        bytes[at++] = 0x80 | ((code >> 6) & 0x3f);
      }
      bytes[at++] = 0x80 | (code & 0x3f);
    }
    this.length = at;
  }
}
