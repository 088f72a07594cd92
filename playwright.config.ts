import { defineConfig } from 'playwright/test';
import { browserOnPath } from './test/support/browser';

export default defineConfig({
  testDir: 'test/e2e',
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: browserOnPath() },
  },
});
