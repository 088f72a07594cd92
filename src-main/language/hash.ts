/** A 53-bit hash (cyrb53) of the first `length` UTF-16 code units. It is not cryptographic. */
export function hashUnits(units: Uint16Array, length: number): number {
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  for (let index = 0; index < length; index++) {
    low = Math.imul(low ^ units[index], 2654435761);
    high = Math.imul(high ^ units[index], 1597334677);
  }
  return avalanche(low, high);
}

/** The same hash of a string. Among two million strings, a collision has odds of 1 in 4,500. */
export function hashText(text: string): number {
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 2654435761);
    high = Math.imul(high ^ unit, 1597334677);
  }
  return avalanche(low, high);
}

function avalanche(low: number, high: number): number {
  low = Math.imul(low ^ (low >>> 16), 2246822507) ^ Math.imul(high ^ (high >>> 13), 3266489909);
  high = Math.imul(high ^ (high >>> 16), 2246822507) ^ Math.imul(low ^ (low >>> 13), 3266489909);
  return 2 ** 32 * (high & 0x1fffff) + (low >>> 0);
}
