/**
 * Makes a sim old: 20,000 characters through the roster import, and its own fights copied until the journal holds a
 * million entries.
 */
import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { type BenchSim, Duel, newPlayer } from './players.ts';
import { Wire } from './wire.ts';

export const CHARACTERS = 20_000;
export const ENTRIES = 1_000_000;
const FIGHT_LENGTH = 50;

/** Leaves the sim with its characters and one finished fight. */
export async function populate(sim: BenchSim): Promise<void> {
  const { id, server } = sim;
  const rows = Array.from({ length: CHARACTERS }, (_, n) => `${randomUUID()},Villager ${n},3`);
  await server.api('POST', `/sims/${id}/characters/import`, ['avatar,name,xp', ...rows].join('\n'));
  const wire = new Wire(server.port);
  const duel = await new Duel(await newPlayer(sim, wire), await newPlayer(sim, wire)).open(wire);
  for (let move = 0; move < FIGHT_LENGTH; move++) await duel.move(wire);
  wire.close();
  await server.api('POST', `/sims/${id}/fights/scene-1/commands`, {
    command: 'end',
    reason: 'It has gone on long enough',
  });
}

/** With the server stopped. The copies would not verify, but they weigh on the tables and indexes as real fights do. */
export function copyFights(file: string): void {
  const database = openDatabase(file);
  database.pragma('journal_mode = OFF');
  const length = database.prepare('SELECT count(*) FROM entries').pluck().get() as number;
  const copies = `WITH RECURSIVE copies(k) AS (SELECT 2 UNION ALL SELECT k + 1 FROM copies WHERE k < ${Math.ceil(ENTRIES / length)})`;
  database.exec(`
    BEGIN;
    ${copies} INSERT INTO scenes (n, id, ruleset, kind, zone, opener, over, openedAt, movedAt, seq, head, seeds, counter, data, known)
      SELECT k, 'scene-' || k, ruleset, kind, zone, opener, over, openedAt, movedAt, seq, head, seeds, counter, data, known FROM copies CROSS JOIN scenes WHERE n = 1;
    ${copies} INSERT INTO entries SELECT k, seq, json FROM copies CROSS JOIN entries WHERE scene = 1;
    ${copies} INSERT INTO members SELECT 'char-' || (1 + (2 * k + side) % ${CHARACTERS}), k, 0 FROM copies, (SELECT 0 AS side UNION SELECT 1);
    COMMIT;
  `);
  database.close();
}
