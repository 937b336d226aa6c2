import type { Migration } from './migration.ts';

/** So that the first page of the staff's lists of people, keys, NPCs and purses reads no more rows than it shows. */
export const newestFirst: Migration = [
  'CREATE INDEX peopleByAge ON people (createdAt DESC, avatar)',
  'CREATE INDEX unclaimedByAge ON characters (createdAt DESC, username) WHERE username IS NOT NULL',
  'CREATE INDEX keysByAge ON keys (createdAt DESC, id)',
  'CREATE INDEX npcsByAge ON characters (npc) WHERE npc = 1',
  'DROP INDEX balancesByThing',
  'CREATE INDEX balancesByAmount ON balances (thing, amount DESC, holder)',
];
