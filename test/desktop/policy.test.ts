import { describe, expect, it } from 'vitest';
import { contextMenu, grantsPermission, isStudioPage } from '#main/shell/policy';
import { WakeLock } from '#main/shell/wake-lock';

const STUDIO = 'http://127.0.0.1:4100/#token=abc';

describe('navigation', () => {
  it.each(['http://127.0.0.1:4100', 'http://127.0.0.1:4100/#/p/1/train'])('allows %s', (url) => {
    expect(isStudioPage(url, STUDIO)).toBe(true);
  });

  it.each([
    'http://127.0.0.1:41000/',
    'http://localhost:4100/',
    'https://127.0.0.1:4100/',
    'http://127.0.0.1:4100@example.test/',
    'http://127.0.0.1:4100/download',
    'blob:http://127.0.0.1:4100/1234',
    'file:///dropped.html',
    'about:blank',
    'not an address',
    undefined,
  ])('refuses %s', (url) => {
    expect(isStudioPage(url, STUDIO)).toBe(false);
  });
});

it('grants only clipboard writing, and only to the studio', () => {
  const own = 'http://127.0.0.1:4100/';
  expect(grantsPermission('clipboard-sanitized-write', own, STUDIO)).toBe(true);
  expect(grantsPermission('clipboard-sanitized-write', 'http://example.test/', STUDIO)).toBe(false);
  for (const permission of ['clipboard-read', 'media', 'geolocation', 'openExternal']) {
    expect(grantsPermission(permission, own, STUDIO)).toBe(false);
  }
});

it('offers pasting only where one can type', () => {
  const roles = (isEditable: boolean, selectionText: string) =>
    contextMenu({ isEditable, selectionText }).map(({ role }) => role);
  expect(roles(true, '')).toContain('paste');
  expect(roles(false, 'word')).toEqual(['copy']);
  expect(roles(false, '')).toEqual([]);
});

it('holds one power-save blocker while busy and none afterwards', () => {
  const held = new Set<number>();
  let next = 0;
  const lock = new WakeLock({
    start: () => (held.add(next), next++),
    stop: (id) => held.delete(id),
  });
  const counts = [false, true, true, false, false, true, false].map((busy) => {
    lock.hold(busy);
    return held.size;
  });
  expect(counts).toEqual([0, 1, 1, 0, 0, 1, 0]);
});
