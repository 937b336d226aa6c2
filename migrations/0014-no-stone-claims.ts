import type { Migration } from './migration.ts';

/** A Stone acts only for its owner, so nothing is kept of what it did in others' names. */
export const noStoneClaims: Migration = [
  'DROP TABLE claims',
  "UPDATE meta SET value = json_remove(value, '$.refuseStoneClaims') WHERE key = 'settings'",
];
