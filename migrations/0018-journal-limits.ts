import type { Migration } from './migration.ts';

/** Each journal's size, and whether it was closed at its limit. Which reads it holds is no longer stored. */
export const journalLimits: Migration = [
  'ALTER TABLE scenes DROP COLUMN known',
  'ALTER TABLE scenes ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0',
  'ALTER TABLE scenes ADD COLUMN closed INTEGER NOT NULL DEFAULT 0',
  'UPDATE scenes SET bytes = (SELECT coalesce(sum(length(CAST(json AS BLOB))), 0) FROM entries WHERE scene = scenes.n)',
];
