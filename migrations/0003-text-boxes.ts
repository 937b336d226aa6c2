import type { Migration } from './migration.ts';

/** A HUD's open text box, and the pop-ups that wait for it. */
export const textBoxes: Migration = [
  'ALTER TABLE keys ADD COLUMN typingUntil INTEGER',
  'ALTER TABLE keys ADD COLUMN held TEXT',
];
