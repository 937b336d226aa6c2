/** Makes a sim old: characters through the roster import, rules through a pack, and one real fight copied many times. */
import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { type BenchSim, Duel, newPlayer } from './players.ts';
import { Wire } from './wire.ts';

export interface Size {
  characters: number;
  entries: number;
  /** Of each kind: house moves, and items. */
  rules: number;
}

const FIGHT_LENGTH = 50;
/** So that a longer history goes further back, as a real one does. */
const BETWEEN_FIGHTS_MS = 4 * 3600_000;

const numbered = (count: number, item: (n: number) => object): object =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`made-up-${n}`, item(n)]));

/** One move comes with its class and the rest are learned, since a character with more moves is a different character. */
const packOf = (count: number): object => ({
  format: 'obelisk-pack',
  version: 1,
  catalog: {
    'house-moves': numbered(count, (n) => ({
      name: `Spell ${n}`,
      classes: ['wizard'],
      gained: n === 1 ? 'always' : 'level-up',
      stat: 'int',
      hit: { effects: [{ type: 'damage', dice: '1d6' }] },
    })),
    items: numbered(count, (n) => ({ name: `Trinket ${n}` })),
  },
});

/** They have two classes, ten levels and two weapons, so that in either sim a list of those who use a thing is full. */
function villager(n: number): string {
  const build = [['fighter', 'wizard'][n % 2], 1 + ((n >> 2) % 10), ['sword', 'bow'][(n >> 1) % 2]];
  return `${randomUUID()},Villager ${n},3,${1 + (n % 97)},Trinket 1: 1,${build}`;
}

/** Leaves the sim with its characters, its rules and one finished fight. */
export async function populate(sim: BenchSim, { characters, rules }: Size): Promise<void> {
  const { id, server } = sim;
  await server.api('POST', `/sims/${id}/packs/import`, packOf(rules));
  const rows = Array.from({ length: characters }, (_, n) => villager(n));
  const heading = 'avatar,name,xp,coins,items,class,level,weapons';
  await server.api('POST', `/sims/${id}/characters/import`, [heading, ...rows].join('\n'));
  const wire = new Wire(server.port);
  const duel = await new Duel(await newPlayer(sim, wire), await newPlayer(sim, wire)).open(wire);
  for (let move = 0; move < FIGHT_LENGTH; move++) await duel.move(wire);
  wire.close();
  await server.api('POST', `/sims/${id}/fights/scene-1/commands`, {
    command: 'end',
    reason: 'It has gone on long enough',
  });
}

/**
 * With the server stopped. Each copy has its XP, a dead monster and its row in the audit log, and each avatar gets a key. The copies
 * would not verify, but they weigh on the tables and indexes as real fights do.
 */
export function copyFights(file: string, { characters, entries }: Size): void {
  const database = openDatabase(file);
  database.pragma('journal_mode = OFF');
  const length = database.prepare('SELECT count(*) FROM entries').pluck().get() as number;
  const last = Math.ceil(entries / length);
  const copies = `WITH RECURSIVE copies(k, at) AS (
    SELECT 2, ${Date.now() - last * BETWEEN_FIGHTS_MS} UNION ALL SELECT k + 1, at + ${BETWEEN_FIGHTS_MS} FROM copies WHERE k < ${last}
  )`;
  const fighter = `'char-' || (1 + (2 * k + side) % ${characters})`;
  const sides = '(SELECT 0 AS side UNION SELECT 1)';
  database.exec(`
    BEGIN;
    ${copies} INSERT INTO scenes (n, id, ruleset, version, kind, zone, opener, over, openedAt, movedAt, seq, head, seeds, counter, data, bytes)
      SELECT k, 'scene-' || k, ruleset, version, kind, zone, opener, over, at, at, seq, head, seeds, counter, data, bytes
      FROM copies CROSS JOIN scenes WHERE n = 1;
    ${copies} INSERT INTO entries SELECT k, seq, json FROM copies CROSS JOIN entries WHERE scene = 1;
    ${copies} INSERT INTO members SELECT ${fighter}, k, 0 FROM copies, ${sides};
    UPDATE ledger SET at = 0;
    ${copies} INSERT INTO ledger (holder, amount, reason, scene, at) SELECT ${fighter}, 1, 'A miss', 'scene-' || k, at FROM copies, ${sides};
    UPDATE ledger SET transfer = n WHERE transfer = 0;
    ${copies} INSERT INTO audit (at, staff, name, action, target, detail, flagged)
      SELECT copies.at, staff, name, action, 'scene-' || k, detail, flagged FROM copies CROSS JOIN audit WHERE target = 'scene-1';
    ${copies} INSERT INTO characters (id, npc, monster, name, likeness, ruleset, sheet, build, rolled, createdAt)
      SELECT 'monster-' || k, 1, 1, 'Rat 1', 'rat1', ruleset, sheet, build, 1, at FROM copies CROSS JOIN characters WHERE n = 1;
    INSERT INTO keys (id, secret, kind, owner, createdAt)
      SELECT 'hud-' || hex(randomblob(8)), hex(randomblob(16)), 'hud', avatar, createdAt FROM people;
    COMMIT;
  `);
  database.close();
}
