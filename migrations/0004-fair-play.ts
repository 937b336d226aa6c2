import unhomoglyph from 'unhomoglyph';
import type { Sql } from '../src/store/sql.ts';
import type { Migration } from './migration.ts';

/** `likenessOf`, as it was when this was written. */
function noteLikenesses(sql: Sql): void {
  for (const { n, name } of sql.all('SELECT n, name FROM characters') as { n: number; name: string }[]) {
    const likeness = unhomoglyph(unhomoglyph(name.normalize('NFKD')).toLowerCase())
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]|[\p{Default_Ignorable_Code_Point}\p{Script=Inherited}]/gu, '')
      .replaceAll('i', 'l');
    sql.run('UPDATE characters SET likeness = ? WHERE n = ?', [likeness, n]);
  }
}

/** Names that look alike, silence, and public lines that are stored once for all who follow a scene. */
export const fairPlay: Migration = [
  "ALTER TABLE characters ADD COLUMN likeness TEXT NOT NULL DEFAULT ''",
  'ALTER TABLE characters ADD COLUMN renamedAt INTEGER',
  noteLikenesses,
  'CREATE INDEX charactersByLikeness ON characters (likeness)',

  'ALTER TABLE people ADD COLUMN backAt INTEGER',
  'ALTER TABLE people ADD COLUMN excusedAt INTEGER',

  'ALTER TABLE calls ADD COLUMN place TEXT',
  'ALTER TABLE scenes ADD COLUMN place TEXT',

  'ALTER TABLE lines ADD COLUMN speaker TEXT',
  'ALTER TABLE lines ADD COLUMN place TEXT',
  'ALTER TABLE lines ADD COLUMN saidAt INTEGER',
  "UPDATE lines SET speaker = recipient WHERE mode IN ('say', 'shout')",
  // A relayed line was another's public line, with the place where it was said as its first line.
  `UPDATE lines SET mode = 'say', speaker = '', place = substr(text, 1, instr(text, char(10)) - 1),
    text = substr(text, instr(text, char(10)) + 1) WHERE mode = 'relay'`,
  // The mark is now added when a line is delivered.
  `UPDATE lines SET text = replace(substr(text, 12), char(10) || '[Practice] ', char(10))
    WHERE substr(text, 1, 11) = '[Practice] '`,

  `CREATE TABLE follows (
    recipient TEXT NOT NULL, until INTEGER NOT NULL, scene TEXT NOT NULL, since INTEGER NOT NULL,
    PRIMARY KEY (recipient, until, scene)
  ) WITHOUT ROWID`,
  'CREATE INDEX followsNow ON follows (scene) WHERE until = 9007199254740991',
];
