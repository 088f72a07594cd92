import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Keeps other web pages, and other users of this computer, away from the core. */
export class Guard {
  /** New at each launch. It reaches the page in the URL's fragment, which is never sent. */
  readonly token = randomBytes(32).toString('base64url');

  constructor(private readonly host: string) {}

  /** The exact Host defeats DNS rebinding; the Origin, requests from other pages. */
  isLocal({ headers }: IncomingMessage): boolean {
    const origin = `http://${this.host}`;
    return headers.host === this.host && (headers.origin ?? origin) === origin;
  }

  hasToken({ headers }: IncomingMessage): boolean {
    const given = Buffer.from(headers.authorization ?? '');
    const expected = Buffer.from(`Bearer ${this.token}`);
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
}

export const SECURITY_HEADERS = new Map([
  [
    'content-security-policy',
    // The component library writes style elements; scripts come from the bundle alone.
    "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'no-referrer'],
  ['x-content-type-options', 'nosniff'],
]);
