/** Owns `games`: every version of each of the sim's own games. A version is never changed. */
import type { Renames } from '../../rules/combat/definition/renames.ts';
import type { Sim } from '../../sim/sim.ts';
import { find, query } from '../../store/query.ts';
import { lastScene } from '../../store/scenes.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    games: {
      game: string;
      /** Counts from 1 in each game. */
      version: number;
      /** As staff wrote it. */
      definition: string;
      /** Of the version before. */
      renames: string;
      /** The last scene that had begun. Later ones are played by this version, until there is another. */
      afterScene: number;
      at: number;
    };
  }
}

export type Version = Row<'games'>;
export type Written = Record<string, unknown>;

const table = ownTable('games');

const headings = query((db) =>
  db.selectFrom('games').select(['game', 'version', 'renames', 'afterScene', 'at']).orderBy('version').orderBy('at'),
);

const allVersions = cached((store) => {
  const games = new Map<string, Omit<Version, 'definition'>[]>();
  for (const row of headings.all(store, {})) games.set(row.game, [...(games.get(row.game) ?? []), row]);
  return games;
});

/** By game, oldest first, without their definitions. */
export const versionsOf = (sim: Sim): ReadonlyMap<string, Omit<Version, 'definition'>[]> => allVersions(sim.sql);

export const latestVersion = (sim: Sim, game: string): number => versionsOf(sim).get(game)?.length ?? 0;

const textOf = cached((store, key: string) => {
  const [game = '', version] = key.split(' ');
  return find(store, 'games', { game, version: Number(version) })?.definition;
});

/** As JSON. */
export const definitionText = (sim: Sim, game: string, version = latestVersion(sim, game)): string | undefined =>
  textOf(sim.sql, `${game} ${version}`);

export function addVersion(sim: Sim, game: string, definition: Written, renames: Renames): void {
  table.insert(sim.sql, {
    game,
    version: latestVersion(sim, game) + 1,
    definition: JSON.stringify(definition),
    renames: JSON.stringify(renames),
    afterScene: lastScene.one(sim.sql, {})?.n ?? 0,
    at: sim.now(),
  });
}

export const removeVersions = (sim: Sim, game: string): void => table.remove(sim.sql, { game });
