import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,integration,desktop}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Unit tests load ONNX Runtime themselves, outside a worker.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
