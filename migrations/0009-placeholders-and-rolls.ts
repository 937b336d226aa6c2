import type { Migration } from './migration.ts';

/** A row that speaks for someone with no character, and which public lines are rolls. */
export const placeholdersAndRolls: Migration = [
  'ALTER TABLE characters ADD COLUMN placeholder INTEGER NOT NULL DEFAULT 0',
  'ALTER TABLE lines ADD COLUMN rolled INTEGER NOT NULL DEFAULT 0',
];
