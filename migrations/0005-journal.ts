import { hash } from 'node:crypto';
import type { Sql } from '../src/store/sql.ts';
import type { Migration } from './migration.ts';

/** The key is the one that `store/replies.ts` made when this was written. */
function keyReplies(sql: Sql): void {
  const all = sql.all('SELECT rowid AS n, owner, request FROM replies') as {
    n: number;
    owner: string;
    request: string;
  }[];
  for (const { n, owner, request } of all) {
    const key = hash('sha256', `${owner} ${request}`, 'base64url').slice(0, 16);
    sql.run('UPDATE replies SET request = ? WHERE rowid = ?', [key, n]);
  }
}

/**
 * The version of the rules that stored each scene, indexes that let a page read only what it shows, and short keys for
 * replies. Old entries stay as they are.
 */
export const journal: Migration = [
  'ALTER TABLE scenes ADD COLUMN version INTEGER NOT NULL DEFAULT 0',
  "UPDATE scenes SET known = '{}' WHERE over = 1",

  "CREATE INDEX scenesByOpening ON scenes (openedAt, kind) WHERE kind != 'aside'",
  'DROP INDEX peopleByZone',
  'CREATE INDEX peopleByZone ON people (zone, x, y, z) WHERE zone IS NOT NULL',

  'DROP INDEX repliesByRequest',
  keyReplies,
  'CREATE UNIQUE INDEX repliesByRequest ON replies (request)',
];
