/** Forgets the catalog as it was before any fight that may still read it. */
import { scenesInPlay, scenesOpenedSince } from '../../store/scenes.ts';
import { catalogVersion, dropCatalogBefore } from '../content/catalog.ts';
import type { Sim } from '../sim.ts';
import { storedScene } from '../stored.ts';

/** Fights opened since `openedSince` count though they are over, since an undo may reopen them. */
export function dropUnusedCatalog(sim: Sim, openedSince: number): void {
  const [latest, floor] = [catalogVersion(sim), sim.meta('catalogFloor') ?? 0];
  if (latest <= floor) return;
  const rows = [...scenesInPlay.all(sim.sql, {}), ...scenesOpenedSince.all(sim.sql, { since: openedSince })];
  const oldest = rows.reduce((version, row) => {
    const { state } = storedScene(sim, row).scene;
    return Math.min(version, (state === null ? undefined : sim.games.of(row).catalogVersion?.(state)) ?? latest);
  }, latest);
  if (oldest > floor) dropCatalogBefore(sim, oldest);
}
