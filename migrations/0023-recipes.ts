import type { Migration } from './migration.ts';

export const recipes: Migration = [
  'CREATE TABLE makings (avatar TEXT NOT NULL, recipe TEXT NOT NULL, at INTEGER NOT NULL, timeZone TEXT NOT NULL, prop TEXT)',
  'CREATE INDEX makingsByAvatar ON makings (avatar, recipe, at)',
  'CREATE INDEX makingsByProp ON makings (prop, at) WHERE prop IS NOT NULL',
  'CREATE TABLE touches (avatar TEXT PRIMARY KEY, recipe TEXT NOT NULL, prop TEXT NOT NULL, place TEXT, at INTEGER NOT NULL)',
  `CREATE TABLE labors (
    avatar TEXT PRIMARY KEY, character TEXT NOT NULL, name TEXT NOT NULL, dueAt INTEGER NOT NULL, outcome TEXT NOT NULL
  )`,
  'CREATE INDEX laborsByDue ON labors (dueAt)',
];
