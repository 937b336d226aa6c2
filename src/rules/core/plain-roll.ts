/** Dice that a player types, which belong to no move. */
import { type Part, readTypedRoll, TYPED_LIMITS, type TypedRoll } from '../../dice/typed-notation.ts';
import { rollTyped } from '../../dice/typed-roll.ts';
import { words } from '../../shared/input.ts';
import { invalid, type Refusal } from '../../shared/refusal.ts';
import { coreCommand } from './core-command.ts';
import { type Phrase, phrases } from './phrase.ts';
import type { Play, View } from './play.ts';
import type { Command } from './ruleset.ts';
import { STAFF } from './scene.ts';
import { LONG_STAT_NAMES } from './stat-names.ts';
import { capitalized, who } from './text.ts';

const SHORT = 3;

/** The label comes first, so that nothing a player types can follow the result. */
function rollLine(by: string, formula: Part, faces: number[], label: string, secret: boolean): string {
  const left = [...faces];
  const { shown, total } = rollTyped(formula, () => left.shift() ?? 0);
  const about = `${label && ` "${label}"`}${secret ? ' for staff alone' : ''}`;
  return `${who(by)} rolls${about && `${about}:`} ${shown} = ${total}`;
}

const LINES = phrases('dice', { rolls: rollLine });

/** A stat goes by its key, by its first three letters, or by the long name of a short key. */
function read(view: View, text: string, usualDice: string): TypedRoll | string {
  return readTypedRoll(text, {
    usualDice,
    stat(word) {
      const found = Object.entries(view.sheet(view.me).stats).find(([key]) =>
        [key, key.slice(0, SHORT), LONG_STAT_NAMES.get(key)].includes(word),
      );
      return (
        found && { name: found[0].length > SHORT ? capitalized(found[0]) : found[0].toUpperCase(), value: found[1] }
      );
    },
  });
}

export function checkPlain(view: View, text: string | undefined, usualDice: string): Refusal | undefined {
  const roll = text === undefined ? undefined : read(view, text, usualDice);
  return typeof roll === 'string' ? invalid('notation', roll) : undefined;
}

/** For text that `checkPlain` has passed. */
export function rollPlain(
  play: Play,
  text: string,
  usualDice: string,
  secret = false,
): { total: number; line: Phrase } {
  const roll = read(play, text, usualDice);
  if (typeof roll === 'string') throw new Error(`Bad dice: ${roll}`);
  const faces: number[] = [];
  const { total } = rollTyped(roll.formula, (sides) => {
    const face = play.dice.roll(sides);
    faces.push(face);
    return face;
  });
  return { total, line: LINES.rolls(play.me, roll.formula, faces, roll.label, secret) };
}

export const plainRollForm = {
  id: 'roll-dice',
  label: 'Roll dice',
  menu: 'Cog/Dice',
  aliases: ['roll', 'dice', 'r'],
  sheetless: true,
  help: 'Rolls any dice aloud, and costs no turn. Try 2d6+1, d%, 4d6dl1, 3d6!, a stat of yours, or 1d20+6 adv with a label after it.',
  fields: {
    notation: {
      schema: words(TYPED_LIMITS.length),
      ask: 'Which dice? For example 2d6+1, 4d6dl1, or d20+2 and what it is for.',
    },
  },
};

/** `usualDice` are those that a stat named alone is rolled with. */
export function plainRolls(usualDice: string): [open: Command, secret: Command] {
  const open = coreCommand({
    ...plainRollForm,
    // A scene of its own: it costs no turn, and a secret roll stays out of any fight's public record.
    scene: () => null,
    check: (view, { notation }) => checkPlain(view, notation, usualDice),
    play: (play, { notation }) => play.say(rollPlain(play, notation, usualDice).line),
  });
  const secret: Command = {
    ...open,
    id: 'roll-for-staff',
    label: 'Roll for staff',
    aliases: ['secret', 'gmroll', 'gr'],
    mostPerHour: 20,
    help: 'Rolls dice that only you and the staff are told of.',
    play: (play, { notation }) => play.tell([play.me, STAFF], rollPlain(play, String(notation), usualDice, true).line),
  };
  return [open, secret];
}
