import { defineConfig } from 'vitest/config';

/** These start programs, browsers or the simulated region, play at random, or load modules of their own. */
const SLOW = [
  'test/{hosts,panel,region,lsl,simulated-region,reliability}/**/*.test.ts',
  'test/**/{month,random-play,wording}.test.ts',
];

export default defineConfig({
  test: {
    // Generous, since a slow machine must not fail a test: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // The quick tests share a process, so one file's stand-in for `fetch` would be the next one's too.
    unstubGlobals: true,
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW, isolate: false } },
      { extends: true, test: { name: 'slow', include: SLOW, globalSetup: 'test/panel/chromium.ts' } },
    ],
  },
});
