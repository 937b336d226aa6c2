import type { Migration } from './migration.ts';

/** Whether a member of the staff has ever used an invitation. Signing in has always been in the audit log. */
export const joinedStaff: Migration = [
  'ALTER TABLE staff ADD COLUMN joined INTEGER NOT NULL DEFAULT 0',
  'UPDATE staff SET joined = 1 WHERE id IN (SELECT staff FROM audit)',
];
