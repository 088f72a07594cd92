import which from 'which';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];

export function browserOnPath() {
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}
