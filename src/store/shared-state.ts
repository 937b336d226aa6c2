/** Owns `shared`: the rules' state that outlasts scenes and belongs to no sheet. */
import type { Store } from './store.ts';
import { ownTable } from './table.ts';

const shared = ownTable('shared');
const byKey = shared.rowsBy('key');

export const readShared = (store: Store, key: string): unknown => JSON.parse(byKey(store, key)?.data ?? '{}');

export const writeShared = (store: Store, key: string, value: unknown): void =>
  shared.replace(store, { key, data: JSON.stringify(value) });
