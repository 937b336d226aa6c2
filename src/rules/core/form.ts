/**
 * A form describes a command's fields once. The same description checks a request's shape, builds the menus, and
 * reads a typed command, so that no route can differ from another.
 */
import { z } from 'zod';
import type { Refusal } from '../../shared/refusal.ts';

export type Args = Record<string, unknown>;

export interface Choice {
  /** Undefined leaves an optional field out. */
  value: string | number | boolean | undefined;
  /** May mention characters. */
  label: string;
  /** Shown beside the label in the dialog: a distance, a cost, the odds. */
  note?: string;
  /** It is not taken without asking, even where it is alone. */
  deliberate?: boolean;
}

export interface Field<Context> {
  schema: z.ZodType;
  /** The menu's question. With none, or where the function gives none, menus leave the field out. */
  ask?: string | ((context: Context, args: Args) => string | undefined);
  /** The candidates; menus show those that `check` accepts. Without them the answer is typed. */
  choices?(context: Context, args: Args): Choice[] | undefined;
  /** A lone choice is taken without asking. */
  skipIfAlone?: boolean;
  /** A menu says that the move is "on" its lone choice, and not "against". */
  friendly?: boolean;
  /** Where it makes no difference which, the first choice is taken without asking. */
  anyWillDo?(context: Context, args: Args): boolean;
  /** The choices are only the usual answers, and a typed command may give any other. */
  orTyped?: boolean;
  /** Menus take it that it has a legal answer, and do not search. For a form with too many ways through it. */
  unsearched?: boolean;
  /** Its answer is left out of a dialog's heading. */
  unshown?: boolean;
  /** Its answer is the last, and the dice's modifier, so its dialog gives the odds of each choice. */
  decidesOdds?: boolean;
  /**
   * An optional field that is not asked, but stands beside the question before it: as one button with this label, or
   * with `true` as a button for each choice.
   */
  beside?: string | true;
}

export type Fields<Context> = Record<string, Field<Context>>;

export type ArgsOf<F extends Record<string, { schema: z.ZodType }>> = {
  [Name in keyof F]: z.output<F[Name]['schema']>;
};

export interface Form<Context, F extends Fields<Context> = Fields<Context>> {
  id: string;
  /** At most 24 bytes. */
  label: string;
  /**
   * Where its button stands: `''` for the main menu, or a path such as `Cog` or `GM/Fear`. With none it has no button.
   */
  menu?: string;
  /** Menus leave it out just now, since another button does as much. It can still be typed. */
  unlisted?(context: Context): boolean;
  /** What it does, for `/7 help`. */
  help?: string | undefined;
  /** It is offered to a GM who has no character, though it is not for the GM alone. */
  sheetless?: boolean;
  /** Nobody picks it by name. It is sent by a prompt's dialog, the panel's sheet, a newly rezzed Stone or the server. */
  sentBy?: 'prompt' | 'panel' | 'stone' | 'server';
  /** Other words that mean it when typed. */
  aliases?: string[];
  /** Its first field's choices may be typed without its name. */
  bare?: boolean;
  /** In the order they are asked. */
  fields?: F;
  /**
   * Why it may not be done now. Menus call it with only the fields answered so far, so it must refuse as soon as it can
   * tell, and never for a field that is merely missing. It changes nothing.
   */
  check?(context: Context, args: Partial<ArgsOf<F>>): Refusal | undefined;
  /** The chances, for a player to read before rolling. */
  odds?(context: Context, args: Partial<ArgsOf<F>>): string | undefined;
}

const shapes = new WeakMap<object, z.ZodType<Args>>();
const NO_FIELDS = {};

/** Drops what it does not know: a newer script may send more. */
export function argsSchema(fields: Record<string, { schema: z.ZodType }> = NO_FIELDS): z.ZodType<Args> {
  let shape = shapes.get(fields);
  if (!shape) {
    shape = z.object(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.schema])));
    shapes.set(fields, shape);
  }
  return shape;
}

/** Gives commands their sentences for `/7 help`, which a game keeps together in one file. */
export function withHelp<One extends Pick<Form<never>, 'id' | 'help'>>(
  commands: One[],
  help: Record<string, string>,
): One[] {
  return commands.map((command) => ({ ...command, help: command.help ?? help[command.id] }));
}
