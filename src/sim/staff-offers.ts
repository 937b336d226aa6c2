/** The commands that staff can send to a scene now, for the panel's buttons. */
import { z } from 'zod';
import type { Choice } from '../rules/core/form.ts';
import { commandsOf, refusalOf } from '../rules/core/referee.ts';
import { staffCommands } from './actions/staff.ts';
import { rulesetOf } from './games.ts';
import type { Reading, StoredScene } from './reading.ts';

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
  fields: OfferedField[];
}

/** Each field's choices are those allowed before any other is filled in, so a combination may still be refused. */
export function offersTo(reading: Reading, stored: StoredScene, character?: string): Offer[] {
  const ruleset = rulesetOf(stored.row);
  if (character && reading.character(character)?.ruleset !== ruleset.id) return [];
  const view = reading.view(ruleset, stored, { kind: 'staff', character });
  const commands = character
    ? commandsOf(ruleset).filter(({ by = 'player', menu, scene }) => by === 'player' && menu !== undefined && !scene)
    : staffCommands(ruleset);
  return commands.flatMap((command) => {
    if (refusalOf(view, command, {})) return [];
    const fields = Object.entries(command.fields ?? {}).flatMap(([name, field]): OfferedField[] => {
      const ask = typeof field.ask === 'function' ? field.ask(view, {}) : field.ask;
      if (ask === undefined) return [];
      const allowed = field.choices?.(view, {}).filter(({ value }) => !refusalOf(view, command, { [name]: value }));
      const choices = allowed?.map(({ value, label }) => ({ value, label: reading.named(label) })) ?? null;
      return [
        {
          name,
          ask: reading.named(ask),
          choices,
          schema: z.toJSONSchema(field.schema, { io: 'input', unrepresentable: 'any' }),
        },
      ];
    });
    return fields[0]?.choices?.length === 0 ? [] : { command: command.id, label: command.label, fields };
  });
}
