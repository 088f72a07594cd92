import { defineConfig } from 'vitest/config';
import { softwareDriverFolder } from './test/support/browser.ts';

// WebGPU needs a Vulkan loader, and a process must start with the folder on its path.
const libraries = [process.env.LD_LIBRARY_PATH, softwareDriverFolder()];
process.env.LD_LIBRARY_PATH = libraries.filter(Boolean).join(':');

export default defineConfig({
  test: {
    include: ['test/{unit,integration,desktop}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Unit tests load ONNX Runtime themselves, outside a worker.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
