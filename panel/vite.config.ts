import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  logLevel: 'warn',
  // The rules are one chunk of over 500 kB, which only the pages that verify, spar or edit a game load.
  build: { outDir: '../dist/panel', emptyOutDir: true, chunkSizeWarningLimit: 600 },
  // `npx vite panel` serves the sources with live reloading, in front of a running `npm start`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8787', ws: true } } },
});
