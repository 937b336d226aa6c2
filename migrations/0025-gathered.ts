import type { Migration } from './migration.ts';

/** Fewer rows are written for presence: a walk no longer changes an index, and the times of all share a row. */
export const gathered: Migration = [
  'CREATE TABLE gathered (kind TEXT PRIMARY KEY, data TEXT NOT NULL) WITHOUT ROWID',
  'DROP INDEX peopleByZone',
  'CREATE INDEX peopleByZone ON people (zone) WHERE zone IS NOT NULL',
];
