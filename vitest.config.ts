import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, since a slow machine must not fail a test: speed is the benchmark's business.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
