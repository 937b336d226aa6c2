/** Owns `claims`: the commands that other people's Stones have sent in a character's name, in its latest scene. */
import type { CharacterId, SceneId } from '../shared/ids.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';

const claims = ownTable('claims');

const findClaims = claims.rowsBy('character');

/** Oldest first. */
export function claimsOn(store: Store, character: CharacterId, scene: SceneId): string[] {
  const row = findClaims(store, character);
  return row?.scene === scene ? row.commands.split(' ') : [];
}

export function setClaims(store: Store, character: CharacterId, scene: SceneId, commands: string[]): void {
  if (commands.length > 0) claims.replace(store, { character, scene, commands: [...new Set(commands)].join(' ') });
  else claims.remove(store, { character });
}
