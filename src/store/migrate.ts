import { MIGRATIONS } from '../../migrations/index.ts';
import type { Sql } from './sql.ts';

export const SCHEMA_VERSION = MIGRATIONS.length;

export class NewerDataError extends Error {
  constructor(version: number) {
    super(
      `This data is from a newer Obelisk (schema ${version}; this one knows ${SCHEMA_VERSION}). Upgrade Obelisk to open it.`,
    );
  }
}

/** 0 for an empty database. It is a table because a Durable Object has no `PRAGMA user_version`. */
export function schemaVersion(sql: Sql): number {
  if (sql.all("SELECT 1 FROM sqlite_master WHERE name = 'schemaVersion'").length === 0) return 0;
  const [row] = sql.all('SELECT version FROM schemaVersion') as { version: number }[];
  return row?.version ?? 0;
}

/** Brings the database up to `target`, wholly or not at all. */
export function migrate(sql: Sql, target = SCHEMA_VERSION): void {
  const version = schemaVersion(sql);
  if (version > SCHEMA_VERSION) throw new NewerDataError(version);
  if (version >= target) return;
  sql.transaction(() => {
    sql.run('CREATE TABLE IF NOT EXISTS schemaVersion (version INTEGER NOT NULL)');
    for (const change of MIGRATIONS.slice(version, target).flat()) {
      if (typeof change === 'string') sql.run(change);
      else change(sql);
    }
    sql.run('DELETE FROM schemaVersion');
    sql.run('INSERT INTO schemaVersion VALUES (?)', [target]);
  });
}
