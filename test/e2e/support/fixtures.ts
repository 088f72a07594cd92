import { test as base, expect } from 'playwright/test';
import { Studio } from './studio';

export { expect };

/** A test fails if its page throws, breaks the content security policy or leaves the core. */
export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await page.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        throw new Error(`${violatedDirective} blocked ${blockedURI}`);
      });
    });

    const studio = new Studio(page);
    await studio.start();
    await use(studio);
    await studio.dispose();
    expect(faults).toEqual([]);
  },
});
