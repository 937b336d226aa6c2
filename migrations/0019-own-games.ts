import type { Migration } from './migration.ts';

export const ownGames: Migration = [
  `CREATE TABLE games (
    game TEXT NOT NULL, version INTEGER NOT NULL, renames TEXT NOT NULL, afterScene INTEGER NOT NULL, at INTEGER NOT NULL,
    definition TEXT NOT NULL, PRIMARY KEY (game, version)
  )`,
];
