/** The commands that staff can send to a scene now, for the panel's buttons. */
import { z } from 'zod';
import type { Args, Choice } from '../../rules/core/form.ts';
import { commandsOf, refusalOf } from '../../rules/core/referee.ts';
import { moveToUndo, undo } from '../../rules/core/undo.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { StoredScene } from '../performed.ts';
import { CLOSINGS, closingBy } from '../play/set-aside.ts';
import { whyNotOffered } from '../play/transfers.ts';
import type { Work } from '../work.ts';
import { staffCommands } from './staff.ts';

export interface OfferedField {
  name: string;
  ask: string;
  /** Null where the answer is typed. */
  choices: Choice[] | null;
  schema: z.core.JSONSchema.BaseSchema;
}

export interface Offer {
  command: string;
  label: string;
  /** As the command declares them. */
  effect: string | null;
  grave: boolean;
  timely: boolean;
  fields: OfferedField[];
}

function closingOffers(work: Work, stored: StoredScene): Offer[] {
  return CLOSINGS.filter(({ command }) => !isRefusal(closingBy(work, stored, command))).map(
    ({ command, label, effect }) => ({ command, label, effect, grave: true, timely: false, fields: [] }),
  );
}

/** What a field asks and offers can depend on the fields before it, whose `answers` so far are given by command. */
export function offersTo(
  work: Work,
  stored: StoredScene,
  character?: string,
  answers: Record<string, Args> = {},
): Offer[] {
  if (stored.unreadable) return character ? [] : closingOffers(work, stored);
  const ruleset = work.gameOf(stored.row);
  if (character && work.character(character)?.ruleset !== ruleset.id) return [];
  if (character && work.facts.sceneOf(character)?.id !== stored.row.id) return [];
  const view = work.view(ruleset, stored, { kind: 'staff', character });
  const commands = character
    ? commandsOf(ruleset).filter(({ by = 'player', menu, scene }) => by === 'player' && menu !== undefined && !scene)
    : staffCommands(ruleset);
  return commands.flatMap((command) => {
    if (whyNotOffered(work, view, command, {})) return [];
    const earlier: Args = {};
    const fields = Object.entries(command.fields ?? {}).flatMap(([name, field]): OfferedField[] => {
      const ask = typeof field.ask === 'function' ? field.ask(view, earlier) : field.ask;
      if (ask === undefined) return [];
      const accepted = (value: unknown): boolean => !refusalOf(view, command, { ...earlier, [name]: value });
      const allowed = field.choices?.(view, earlier)?.filter(({ value }) => accepted(value));
      const answer = field.schema.safeParse(answers[command.id]?.[name]).data;
      if (answer !== undefined && accepted(answer)) earlier[name] = answer;
      const choices = allowed?.map(({ value, label }) => ({ value, label: work.named(label) })) ?? null;
      return [
        {
          name,
          ask: work.named(ask),
          choices,
          schema: z.toJSONSchema(field.schema, { io: 'input', unrepresentable: 'any' }),
        },
      ];
    });
    const { id, label, effect = null, grave = false, timely = false } = command;
    return fields[0]?.choices?.length === 0 ? [] : { command: id, label, effect, grave, timely, fields };
  });
}

/** Undo is shown even when it cannot work, with the reason. */
export function undoOffer(work: Work, stored: StoredScene): { move: string | null; whyNot: string | null } {
  if (stored.unreadable) return { move: null, whyNot: 'It can only be ended or voided.' };
  const view = work.view(work.gameOf(stored.row), stored, { kind: 'staff' });
  const [move, refusal] = [moveToUndo(view), whyNotOffered(work, view, undo, {})];
  return { move: move ? work.named(move) : null, whyNot: refusal ? work.named(refusal.message) : null };
}
