/** The custom moves of a table, and how much of each its players may know. */

import { id } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import type { Choice } from '../core/form.ts';
import { actsAsGm } from '../core/table/gm.ts';
import type { CustomMove } from './custom-move.ts';
import type { View } from './game.ts';

export const CUSTOM_MOVES = 'custom-moves';

export interface TableMove extends CustomMove {
  id: string;
  /** Written by this table's GM, who may change it. */
  own: boolean;
}

/** The same words for a hidden move as for none, so that guessing tells a player nothing. */
export const NO_MOVE = refuse('no-move', 'There is no such move for you here. Choose one from the menu.');

export function allMoves({ scene: { state }, facts }: View): TableMove[] {
  if (!state) return [];
  // Any player can open a table, so being a GM is not enough to read the staff's secrets.
  const staffs = Object.entries(facts.catalog(CUSTOM_MOVES) as Record<string, CustomMove>).filter(
    ([, { visibility }]) => state.lent || visibility === 'revealed',
  );
  return Object.entries({ ...Object.fromEntries(staffs), ...state.moves }).map(([id, move]) => ({
    ...move,
    id,
    own: Object.hasOwn(state.moves, id),
    visibility: state.shown[id] ?? move.visibility,
  }));
}

/** Those that the actor may know the name of. */
export function knownMoves(view: View): TableMove[] {
  return allMoves(view).filter(({ visibility }) => visibility !== 'hidden' || actsAsGm(view));
}

export function playableMoves(view: View): TableMove[] {
  return allMoves(view).filter(
    ({ visibility, kind }) => visibility === 'revealed' && ['roll', 'no-roll'].includes(kind),
  );
}

export function moveIn(moves: TableMove[], wanted: unknown): TableMove | undefined {
  return moves.find((move) => move.id === wanted);
}

export function moveChoices(view: View, moves: TableMove[]): Choice[] {
  return moves.map((move) => ({
    value: move.id,
    label: move.name,
    note: actsAsGm(view) ? move.visibility : undefined,
  }));
}

/** A field that takes one of some moves, and the check that goes with it. */
export function movePicker(ask: string, among: (view: View) => TableMove[]) {
  return {
    field: { schema: id, ask, choices: (view: View) => moveChoices(view, among(view)) },
    find: (view: View, move: unknown) => moveIn(among(view), move),
    check: (view: View, { move }: { move?: string | undefined }) =>
      move === undefined || moveIn(among(view), move) ? undefined : NO_MOVE,
  };
}
