import type { Sql } from '../src/store/sql.ts';
import type { Migration } from './migration.ts';

const OFF = { gifts: false, searching: false, captiveHours: 0, alarms: false };

function turnOff(sql: Sql): void {
  if (sql.all("SELECT 1 FROM meta WHERE key = 'about'").length === 0) return;
  const [row] = sql.all("SELECT value FROM meta WHERE key = 'settings'") as { value: string }[];
  const settings = { ...OFF, ...JSON.parse(row?.value ?? '{}') };
  sql.run("REPLACE INTO meta (key, value) VALUES ('settings', ?)", [JSON.stringify(settings)]);
}

/** A sim that is already played in gets no gifts, searching, captives or alarms until its staff choose them. */
export const spoils: Migration = [turnOff];
