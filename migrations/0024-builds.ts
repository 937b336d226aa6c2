import type { Migration } from './migration.ts';

const FIELDS = 'class race level template moves used weapon weapons faction guardOf rulerOf'.split(' ');

export const builds: Migration = [
  "ALTER TABLE characters ADD COLUMN build TEXT NOT NULL DEFAULT '{}'",
  `UPDATE characters
    SET build = json_patch('{}', json_object(${FIELDS.map((field) => `'${field}', sheet -> '${field}'`)}))
    WHERE json_valid(sheet)`,
  'CREATE INDEX charactersByBuild ON characters (ruleset, build, deletedAt, monster) WHERE deletedAt IS NULL AND NOT monster',
  'CREATE INDEX deletedByAge ON characters (deletedAt) WHERE deletedAt IS NOT NULL',
  // Finished monsters soon outnumber the other characters.
  'CREATE INDEX charactersByAge ON characters (n) WHERE NOT monster',
  'DROP INDEX npcs',
  'DROP INDEX npcsByAge',
  'CREATE INDEX npcsByAge ON characters (npc) WHERE npc = 1 AND NOT monster',
];
