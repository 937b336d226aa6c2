/** What a character has picked, and what their stats and picks cost. */

import { namesUsed } from './names.ts';
import type { Entry, SheetParts } from './sheet.ts';

/** What a player chooses. A stat that is left out has not been bought. */
export interface Build {
  stats: Record<string, number>;
  /** By list: the ids of its entries. */
  picks: Record<string, string[]>;
}

export const poolsOf = ({ points, pools }: SheetParts): SheetParts['pools'] => ({
  points: { name: 'points', points },
  ...pools,
});

/** In the order of the lists. An entry that the game no longer has is left out. */
export function entriesOf({ picks }: SheetParts, build: Pick<Build, 'picks'>, only?: string): Entry[] {
  return Object.entries(picks).flatMap(([list, { entries }]) =>
    (only ?? list) === list ? (build.picks[list] ?? []).flatMap((key) => entries[key] ?? []) : [],
  );
}

export function spentFrom(parts: SheetParts, build: Build, pool: string): number {
  const onStats = Object.entries(parts.stats).map(([key, { from, least, price }]) =>
    from === pool ? ((build.stats[key] ?? least) - least) * price : 0,
  );
  const onPicks = Object.entries(parts.picks).flatMap(([list, { from }]) =>
    from === pool ? entriesOf(parts, build, list).map(({ price }) => price) : [],
  );
  return [...onStats, ...onPicks].reduce((sum, one) => sum + one, 0);
}

/** The names that a formula rests on, through any derived figures. */
export const namesReached = (parts: SheetParts, text: string): string[] =>
  namesUsed(text).flatMap((name) => {
    const derived = parts.figures[name.replaceAll('_', '-')];
    return derived ? [name, ...namesReached(parts, derived.formula)] : name;
  });

/** Whether only some characters have this move. */
export const isWithheld = ({ withheld, picks }: SheetParts, move: string): boolean =>
  withheld.includes(move) ||
  Object.values(picks).some(({ entries }) => Object.values(entries).some(({ moves }) => moves.includes(move)));
