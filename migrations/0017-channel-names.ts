import type { Migration } from './migration.ts';

/** An id holds only Latin letters, so it cannot serve as a Discord channel's name. */
export const channelNames: Migration = ['ALTER TABLE hooks ADD COLUMN name TEXT'];
