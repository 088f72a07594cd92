/**
 * UTF-8 for byte fallback. TextEncoder would replace a lone surrogate, and TextDecoder would turn
 * a model's stray byte into U+FFFD; these keep the first and drop the second.
 */
const LEADS = [0, 0xc0, 0xe0, 0xf0];

export function toBytes(codePoint: number): number[] {
  const trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  const bytes = [LEADS[trailing] | (codePoint >> (6 * trailing))];
  for (let index = trailing - 1; index >= 0; index--)
    bytes.push(0x80 | ((codePoint >> (6 * index)) & 0x3f));
  return bytes;
}

export function fromBytes(bytes: number[]): string {
  let text = '';
  for (const [start, lead] of bytes.entries()) {
    const trailing = LEADS.findLastIndex((first) => lead >= first);
    const sequence = bytes.slice(start, start + trailing + 1);
    const codePoint = sequence
      .slice(1)
      .reduce((high, next) => (high << 6) | (next & 0x3f), lead - LEADS[trailing]);
    if (codePoint <= 0x10ffff && toBytes(codePoint).join() === sequence.join())
      text += String.fromCodePoint(codePoint);
  }
  return text;
}
