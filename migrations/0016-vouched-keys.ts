import type { Migration } from './migration.ts';

/** Every key so far came of an enrollment key that was in each HUD. */
export const vouchedKeys: Migration = ['ALTER TABLE keys ADD COLUMN vouched INTEGER NOT NULL DEFAULT 0'];
