/** The custom moves of a table, and how much of each its players may know. */

import type { Choice } from '../../rules/core/form.ts';
import { actsAsGm } from '../../rules/table/gm.ts';
import { named } from '../../rules/table/names.ts';
import { tableOf } from '../../rules/table/table.ts';
import { id } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import type { CustomMove } from './custom-move.ts';
import type { State, View } from './game.ts';

export const CUSTOM_MOVES = 'custom-moves';

export interface TableMove extends CustomMove {
  id: string;
  /** Written by this table's GM, who may change it. */
  own: boolean;
}

/** The same words for a hidden move as for none, so that guessing tells a player nothing. */
export const NO_MOVE = refuse('no-move', 'There is no such move for you here. Choose one from the menu.');

/** Any player can open a table, so being a GM is not enough to read the staff's secrets. */
const isOpenTo = ({ lent }: State, { visibility }: CustomMove): boolean => lent || visibility === 'revealed';

function findMove({ scene: { state }, facts }: View, id: unknown): TableMove | undefined {
  if (!state || typeof id !== 'string') return undefined;
  const own = Object.hasOwn(state.moves, id);
  const move = own ? state.moves[id] : (facts.item(CUSTOM_MOVES, id) as CustomMove | null);
  if (!move || !(own || isOpenTo(state, move))) return undefined;
  return { ...move, id, own, visibility: state.shown[id] ?? move.visibility };
}

/** For menus and the GM's page. */
export function allMoves(view: View): TableMove[] {
  const ids = Object.keys({ ...view.lists.catalog(CUSTOM_MOVES), ...view.scene.state?.moves });
  return ids.flatMap((id) => findMove(view, id) ?? []);
}

export function isNameTaken(view: View, name: string): boolean {
  const ids = [...Object.keys(tableOf(view).moves), ...view.facts.itemsCalled(CUSTOM_MOVES, name)];
  return (
    named(
      ids.flatMap((id) => findMove(view, id) ?? []),
      name,
    ) !== undefined
  );
}

function moveChoices(view: View, moves: TableMove[]): Choice[] {
  return moves.map((move) => ({
    value: move.id,
    label: move.name,
    note: actsAsGm(view) ? move.visibility : undefined,
  }));
}

/** A field that takes one of the moves that fit, and the check that goes with it. */
export function movePicker(ask: string, fits: (move: TableMove, view: View) => boolean = () => true) {
  function find(view: View, id: unknown): TableMove | undefined {
    const move = findMove(view, id);
    return move && fits(move, view) ? move : undefined;
  }
  return {
    field: {
      schema: id,
      ask,
      choices: (view: View) =>
        moveChoices(
          view,
          allMoves(view).filter((move) => fits(move, view)),
        ),
    },
    find,
    check: (view: View, { move }: { move?: string | undefined }) =>
      move === undefined || find(view, move) ? undefined : NO_MOVE,
  };
}

export const playable = movePicker(
  'Which move?',
  ({ visibility, kind }) => visibility === 'revealed' && ['roll', 'no-roll'].includes(kind),
);
