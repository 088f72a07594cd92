import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import which from 'which';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];

export function browserOnPath() {
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

export const SOFTWARE_DRIVER = 'vk_swiftshader_icd.json';

/** The folder of Chromium's Vulkan loader and software driver, on Linux. */
export function softwareDriverFolder() {
  const browser = browserOnPath();
  const folders = [...(browser ? [dirname(realpathSync(browser))] : []), '/usr/lib/chromium'];
  return folders.find((folder) => existsSync(join(folder, SOFTWARE_DRIVER)));
}
