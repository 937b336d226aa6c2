/** Adding one admin's unsaved changes to a game that another has saved meanwhile. */
import { RENAMABLE, type Renames } from '../../../src/rules/combat/definition/renames.ts';
import { rebased } from '../form/edits.ts';
import type { Values } from '../form/schema.ts';
import { valuesOf } from './definition-schema.ts';
import { type Draft, renamesSince, withIds } from './renaming.ts';

type Pair = [from: string, to: string];

/** Without those that would take the place of another part. */
function possible(all: unknown, pairs: Pair[]): Record<string, string> {
  const has = (id: string): boolean => Object.hasOwn(valuesOf(all), id);
  const kept = pairs.filter(([from, to]) => has(from) && (!has(to) || pairs.some(([leaving]) => leaving === to)));
  return kept.length < pairs.length ? possible(all, kept) : Object.fromEntries(kept.filter(([a, b]) => a !== b));
}

/** Both began as `start`. All three are first given the same ids, so that a change follows a part that the other renamed. */
export function merged(start: Values, mine: Draft, theirs: Draft): Draft {
  const [myIds, theirIds] = [renamesSince(start, mine), renamesSince(start, theirs)];
  const games = { start, mine: mine.game, theirs: theirs.game };
  const renames: Renames = {};
  for (const part of RENAMABLE) {
    const [my, their] = [myIds[part] ?? {}, theirIds[part] ?? {}];
    const final = Object.entries({ ...their, ...my });
    if (final.length === 0) continue;
    const reaching = (game: Values, now: Record<string, string>): Record<string, string> =>
      possible(
        game[part],
        final.map(([first, last]): Pair => [now[first] ?? first, last]),
      );
    const sinceTheirs = reaching(games.theirs, their);
    renames[part] = sinceTheirs;
    games.start = withIds(games.start, part, reaching(games.start, {}));
    games.mine = withIds(games.mine, part, reaching(games.mine, my));
    games.theirs = withIds(games.theirs, part, sinceTheirs);
  }
  // What either has removed comes back as undefined.
  return { game: JSON.parse(JSON.stringify(rebased(games.start, games.mine, games.theirs))) as Values, renames };
}
