/** An entry holds only the reads that a replay could not work out from earlier ones. */
import type { Played } from '../../rules/core/referee.ts';
import type { SceneId } from '../../shared/ids.ts';
import { notes, type Store } from '../../store/store.ts';

/** What each open scene's journal gives a replay. After a restart, the next entry simply holds all that it read. */
const knownIn = notes(() => new Map<SceneId, Map<string, unknown>>());

/** The order of keys counts, since it decides the order of patches. */
const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The reads for an entry that is about to be written. */
export function freshReads(store: Store, { reads, changed }: Played, over: boolean): Record<string, unknown> {
  const scenes = knownIn(store);
  const known = scenes.get(changed.scene.id) ?? new Map<string, unknown>();
  const fresh: Record<string, unknown> = {};
  for (const [key, read] of reads) {
    if (known.has(key) && isSame(known.get(key), read)) continue;
    fresh[key] = read;
    known.set(key, read);
  }
  for (const key in changed) known.set(key, changed[key]);
  if (over) scenes.delete(changed.scene.id);
  else scenes.set(changed.scene.id, known);
  return fresh;
}
