/** Owns `titles`: the line and the colour that a player has chosen for a character's titler. */
import type { CharacterId } from '../shared/ids.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const titles = ownTable('titles');

export const findTitle = titles.rowsBy('character');

export function changeTitle(store: Store, character: CharacterId, changes: Partial<Row<'titles'>>): void {
  titles.replace(store, { character, line: '', colour: '', ...findTitle(store, character), ...changes });
}

export const removeTitle = (store: Store, character: CharacterId): void => titles.remove(store, { character });

export const rewriteTitles = (store: Store, from: string, to: string): void =>
  titles.update(store, { line: from }, { line: to });
