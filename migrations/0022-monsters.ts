import type { Migration } from './migration.ts';

export const monsters: Migration = ['ALTER TABLE characters ADD COLUMN monster INTEGER NOT NULL DEFAULT 0'];
