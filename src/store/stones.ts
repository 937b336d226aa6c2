/** Owns `stones`: which Stone is tied to which scene, and when it was last heard from. */
import type { KeyId, SceneId } from '../shared/ids.ts';
import { find } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type Stone = Row<'stones'>;

const stones = ownTable('stones');

export const stoneOfScene = stones.rowsBy('scene');

const sceneOfKey = cached((store, key: KeyId) => find(store, 'stones', { key })?.scene);

export function stoneOfKey(store: Store, key: KeyId): Stone | undefined {
  const scene = sceneOfKey(store, key);
  return scene === undefined ? undefined : stoneOfScene(store, scene);
}

export const tieStone = (store: Store, stone: Stone): void => stones.replace(store, stone);

export const updateStone = (store: Store, scene: SceneId, changes: Partial<Stone>): void =>
  stones.update(store, { scene }, changes);

export const removeStone = (store: Store, key: KeyId): void => stones.remove(store, { key });

export const dropOldStones = stones.deleting((deletion, p: { before: number }) =>
  deletion.where('seenAt', '<', p.before),
);
