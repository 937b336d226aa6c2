/** Owns `titles`: the line and the colour that a player has chosen for a character's titler. */

import type { CharacterId } from '../../shared/ids.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import { textsIn } from '../../store/query.ts';
import type { Store } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    titles: { character: CharacterId; line: string; colour: string };
  }
}

const titles = ownTable('titles');

export const findTitle = titles.rowsBy('character');

export function changeTitle(store: Store, character: CharacterId, changes: Partial<Row<'titles'>>): void {
  titles.replace(store, { character, line: '', colour: '', ...findTitle(store, character), ...changes });
}

export const removeTitle = (store: Store, character: CharacterId): void => titles.remove(store, { character });

personalData({
  forget({ sim }, { characters }) {
    for (const character of characters) removeTitle(sim.sql, character);
  },
  texts: {
    where: "A player's title",
    all: ({ sim }) => textsIn(sim.sql, 'titles', 'line'),
    rewrite: ({ sim }, from, to) => titles.update(sim.sql, { line: from }, { line: to }),
  },
});
