import type { Migration } from './migration.ts';

const fromAudit = (kind: string, subject: string, detail: string, actions: string): string =>
  `INSERT INTO decisions SELECT '${kind}', ${subject}, ${detail}, max(at)
   FROM audit LEFT JOIN staff ON staff.id = target WHERE action IN (${actions}) AND ${detail} IS NOT NULL GROUP BY 2`;

const revokedLater = (kind: string, list: string): string =>
  `INSERT OR IGNORE INTO decisions
   SELECT '${kind}', ids.value, '', (SELECT coalesce(max(at), 0) FROM audit WHERE action = 'Restored the sim')
   FROM meta, json_each(meta.value, '$.${list}') AS ids WHERE meta.key = 'revokedLater'`;

/** Dates what staff have withdrawn, and gives the sim an identity that its older backups work out too. */
export const decisions: Migration = [
  `CREATE TABLE decisions (
    kind TEXT NOT NULL, subject TEXT NOT NULL, detail TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (kind, subject)
  ) WITHOUT ROWID`,
  "INSERT INTO decisions SELECT 'staff-revoked', id, '', revokedAt FROM staff WHERE revokedAt IS NOT NULL",
  "INSERT INTO decisions SELECT 'key-revoked', id, '', revokedAt FROM keys WHERE revokedAt IS NOT NULL",
  revokedLater('staff-revoked', 'staff'),
  revokedLater('key-revoked', 'keys'),
  "DELETE FROM meta WHERE key = 'revokedLater'",
  fromAudit('role', 'target', 'role', "'Changed staff'"),
  fromAudit('session', 'target', 'session', "'Signed out'"),
  fromAudit('invitation', 'target', "''", "'Signed in', 'Made a sign-in link'"),
  fromAudit('practice-link', "'players'", "''", "'Withdrew the links to the practice table'"),
  fromAudit('discord-channel', 'target', "''", "'Saved a Discord channel', 'Removed a Discord channel'"),
  `INSERT INTO meta (key, value)
   SELECT 'identity', json_quote(id) FROM keys WHERE kind = 'enroll' ORDER BY createdAt, id LIMIT 1`,
];
