import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      // Every command loads these, and a bundle starts faster than their hundreds of files.
      externalizeDeps: {
        exclude: ['commander', 'kysely', 'zod', 'onnx-buf', '@bufbuild/protobuf'],
      },
      rolldownOptions: {
        input: {
          desktop: 'src-main/entries/desktop.ts',
          cli: 'src-main/entries/cli.ts',
          worker: 'src-main/entries/worker.ts',
        },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { preload: 'src-main/entries/preload.ts' },
        // A sandboxed preload must be CommonJS.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue()],
    build: {
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      minify: true,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
