import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Vitest runs this last of all, so that it is not lost among the results. */
export function teardown() {
  if (!executablePath)
    console.error('The browser tests were SKIPPED: Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
}
