import { defineConfig } from 'vitest/config';

/** `npm run fixtures`. The maker plays through the tests' own sim, which needs vitest to run. */
export default defineConfig({ test: { include: ['test/releases/make-fixtures.ts'], testTimeout: 120_000 } });
