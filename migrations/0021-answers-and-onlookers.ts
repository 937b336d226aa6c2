import type { Migration } from './migration.ts';

export const answersAndOnlookers: Migration = [
  `CREATE TABLE standingAnswers (
    character TEXT NOT NULL, move TEXT NOT NULL, picks TEXT NOT NULL, asked TEXT NOT NULL, notIn TEXT,
    notUntil INTEGER NOT NULL, PRIMARY KEY (character, move)
  ) WITHOUT ROWID`,
  'CREATE TABLE onlookers (scene TEXT NOT NULL, avatar TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (scene, avatar)) WITHOUT ROWID',
];
