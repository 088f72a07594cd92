import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

/** The rating form once more, as one script and one style sheet that a single file can hold. */
const reviewerPage: Plugin = {
  name: 'reviewer-page',
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [vue()],
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: `${dir}/reviewer`,
        lib: {
          entry: 'src-renderer/features/ratings/reviewer/main.ts',
          name: 'reviewer',
          formats: ['iife'],
          fileName: () => 'page.js',
          cssFileName: 'page',
        },
      },
    });
  },
};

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
    plugins: [vue(), reviewerPage],
    build: {
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      minify: true,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
