/** Who may do what at a table. */

import { id } from '../../shared/input.ts';
import { invalid, type Refusal, refuse } from '../../shared/refusal.ts';
import { characterChoices } from '../core/character-choices.ts';
import type { Field, Fields } from '../core/form.ts';
import type { Phrase } from '../core/phrase.ts';
import type { Play, View } from '../core/play.ts';
import type { Command } from '../core/ruleset.ts';
import { STAFF } from '../core/scene.ts';
import { who } from '../core/text.ts';
import { isEmpty, isGm, isSeated, players, seated, type TableGame } from './table.ts';

type AnyView = View<TableGame>;

export function mustSit({ scene, me }: AnyView): Refusal | undefined {
  if (scene.state && isSeated(scene.state, me)) return undefined;
  return refuse('no-table', 'You are not at a table. Open one or join one first.');
}

export function mustBeSeated(view: AnyView, character: string | undefined): Refusal | undefined {
  const table = view.scene.state;
  if (character === undefined || (table && isSeated(table, character) && view.exists(character))) return undefined;
  return refuse('not-seated', 'That character is not at this table. Choose someone who is.');
}

export function actsAsGm(view: AnyView): boolean {
  return view.scene.state !== null && (view.actor.kind === 'staff' || isGm(view, view.me));
}

function mustBeGm(view: AnyView): Refusal | undefined {
  const table = view.scene.state;
  if (!table)
    return refuse('not-gm', "Only a table's GM can do that. Open a table, or go back to yours with Join table.");
  if (!actsAsGm(view)) return refuse('not-gm', `Only the GM can do that. Ask ${who(table.gm)}.`);
  return isEmpty(table) ? refuse('table-empty', 'Everyone has stood up. Someone must sit down first.') : undefined;
}

/** A command for the GM or staff. Nobody else gets as far as its questions or choices, which may name secrets. */
export function gmCommand<G extends TableGame>(command: Command<G>): Command<G> {
  const guarded = ({ ask, choices, ...field }: Field<View<G>>): Field<View<G>> => ({
    ...field,
    ask: typeof ask === 'function' ? (view, args) => (actsAsGm(view) ? ask(view, args) : undefined) : ask,
    choices: choices && ((view, args) => (actsAsGm(view) ? choices(view, args) : [])),
  });
  const fields: Fields<View<G>> = Object.fromEntries(
    Object.entries(command.fields ?? {}).map(([name, field]) => [name, guarded(field)]),
  );
  return { ...command, by: 'either', fields, check: (view, args) => mustBeGm(view) ?? command.check?.(view, args) };
}

/** For the eyes of whoever sent a GM's command. Staff may be acting as a player, who must not be told. */
export function tellSender(play: Play<TableGame>, text: Phrase): void {
  play.tell(play.actor.kind === 'staff' ? STAFF : play.me, text);
}

export function playerField(ask: string): Field<AnyView> & { schema: typeof id } {
  return {
    schema: id,
    ask,
    choices: (view) => characterChoices(view.scene.state ? players(view) : []),
  };
}

/** For a change that players make to their own sheet anywhere, and the GM to any sheet at the table. */
export const sheetField = {
  schema: id.optional(),
  ask: (view: AnyView) => (actsAsGm(view) ? 'Whose sheet?' : undefined),
  choices: ({ scene }: AnyView) => characterChoices(scene.state ? seated(scene.state) : []),
  skipIfAlone: true,
};

export function checkSheetChange(view: AnyView, target: string | undefined): Refusal | undefined {
  if (target === undefined && view.me === '') return invalid('target', 'is missing');
  if (target === undefined || target === view.me) return undefined;
  return mustBeGm(view) ?? mustBeSeated(view, target);
}

/** Skips `check` while a GM has yet to say whose sheet it is. */
export function onceNamed<Context extends AnyView, Args extends object>(
  check: (view: Context, args: Args) => Refusal | undefined,
): typeof check {
  return (view, args) => (Object.keys(args).length === 0 && actsAsGm(view) ? undefined : check(view, args));
}
