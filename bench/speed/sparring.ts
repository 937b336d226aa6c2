/** What the panel's sparring does in a browser: one class of the starter pack against all the others. */
import { mhirdrun } from '../../src/games/mhirdrun/index.ts';
import { playableClasses, series } from '../../src/games/mhirdrun/sparring/spar.ts';

export const STARTER_CATALOG = Object.fromEntries(
  Object.entries(mhirdrun.catalog).map(([kind, { schema, defaults, starter }]) => [
    kind,
    Object.fromEntries(Object.entries({ ...defaults, ...starter }).map(([id, item]) => [id, schema.parse(item)])),
  ]),
);

/** From cold, as a page runs them. Every class has its share, at level 3. */
export function secondsFor(duels: number): number {
  const opponents = playableClasses(STARTER_CATALOG);
  const share = Math.ceil(duels / opponents.length);
  const start = performance.now();
  const scores = opponents.flatMap((own) => [
    ...series({ catalog: STARTER_CATALOG, build: { class: own, level: 3 }, opponents, duels: share }),
  ]);
  return ((performance.now() - start) / 1000) * (duels / scores.length);
}
