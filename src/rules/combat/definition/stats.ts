/** What a character has picked, and what their stats and picks cost. */

import { nameOf, type Scope } from '../../../dice/formula.ts';
import { remembered } from '../../../shared/remembered.ts';
import { idOf, namesUsed } from './names.ts';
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
  const picked: Entry[] = [];
  for (const list of only === undefined ? Object.keys(picks) : [only])
    for (const key of build.picks[list] ?? []) {
      const entry = picks[list]?.entries[key];
      if (entry) picked.push(entry);
    }
  return picked;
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
    const derived = parts.figures[idOf(name)];
    return derived ? [name, ...namesReached(parts, derived.formula)] : name;
  });

const withheldIn = remembered(({ withheld, picks }: SheetParts) => {
  const entries = Object.values(picks).flatMap((list) => Object.values(list.entries));
  return new Set([...withheld, ...entries.flatMap(({ moves }) => moves)]);
});

/** Whether only some characters have this move. */
export const isWithheld = (parts: SheetParts, move: string): boolean => withheldIn(parts).has(move);

export const tablesOf = remembered(
  ({ tables }: SheetParts): NonNullable<Scope['tables']> =>
    Object.fromEntries(Object.entries(tables).map(([key, rows]) => [nameOf(key), rows])),
);
