import type { Migration } from './migration.ts';

/** What players write on their titlers, and what Stones have done in their names. */
export const titlesAndClaims: Migration = [
  'CREATE TABLE titles (character TEXT PRIMARY KEY, line TEXT NOT NULL, colour TEXT NOT NULL) WITHOUT ROWID',
  'CREATE TABLE claims (character TEXT PRIMARY KEY, scene TEXT NOT NULL, commands TEXT NOT NULL) WITHOUT ROWID',
];
