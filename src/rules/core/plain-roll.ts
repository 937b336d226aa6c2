/** Dice that a player types, which belong to no move. */
import { rollFormula } from '../../dice/evaluate.ts';
import { nameOf, scopeOf } from '../../dice/formula.ts';
import { LIMITS } from '../../dice/limits.ts';
import { type Rolled, signed } from '../../dice/roll.ts';
import { type Roller, readTypedRoll } from '../../dice/typed.ts';
import { words } from '../../shared/input.ts';
import { invalid, type Refusal } from '../../shared/refusal.ts';
import { coreCommand } from './core-command.ts';
import { type Phrase, phrases } from './phrase.ts';
import type { Play, View } from './play.ts';
import type { Command } from './ruleset.ts';
import { STAFF } from './scene.ts';
import { LONG_STAT_NAMES } from './stat-names.ts';
import { type StoredPart, storedTypedRoll } from './stored-rolls.ts';
import { capitalized, who } from './text.ts';

const SHORT = 3;

/** The label comes first, so that nothing a player types can follow the result. */
function rollLine(by: string, shown: string, total: number, label: string, secret: boolean): string {
  const about = `${label && ` "${label}"`}${secret ? ' for staff alone' : ''}`;
  return `${who(by)} rolls${about && `${about}:`} ${shown} = ${total}`;
}

const LINES = phrases('dice', {
  rolled: rollLine,
  /** As 0.2.0 stored it. */
  rolls(by: string, formula: StoredPart, faces: number[], label: string, secret: boolean) {
    const { shown, total } = storedTypedRoll(formula, faces);
    return rollLine(by, shown, total, label, secret);
  },
});

/** The actor's stats, by key. */
export type StatsOf = (view: View) => [key: string, { value: number; label: string }][];

const storedStats: StatsOf = (view) =>
  Object.entries(view.sheet(view.me).stats).map(([key, value]) => [
    key,
    { value, label: key.length > SHORT ? capitalized(key) : key.toUpperCase() },
  ]);

/** A stat goes by its key, by its name, by its first three letters, or by the long name of a short key. */
function wordsFor(all: ReturnType<StatsOf>): Record<string, Rolled> {
  const stats: Record<string, Rolled> = {};
  for (const [key, { value: total, label }] of all) {
    const stat = { total, shown: `${label} (${signed(total)})` };
    stats[label.toLowerCase().replaceAll(/[ -]/g, '_')] ??= stat;
    stats[nameOf(key)] = stat;
    stats[key.slice(0, SHORT)] ??= stat;
    stats[LONG_STAT_NAMES.get(key) ?? nameOf(key)] ??= stat;
  }
  return stats;
}

/** Most rolls name no stat. The sheet is then not read, and so not copied into the journal. */
function rollerOf(view: View, usualDice: string, statsOf: StatsOf): Roller {
  return {
    usualDice,
    get names() {
      return Object.keys(wordsFor(statsOf(view)));
    },
    scope: { meaning: (name) => scopeOf(wordsFor(statsOf(view))).meaning(name) },
  };
}

export function checkPlain(
  view: View,
  text: string | undefined,
  usualDice: string,
  statsOf = storedStats,
): Refusal | undefined {
  const roll = text === undefined ? undefined : readTypedRoll(text, rollerOf(view, usualDice, statsOf));
  return typeof roll === 'string' ? invalid('notation', roll) : undefined;
}

/** For text that `checkPlain` has passed. */
export function rollPlain(
  play: Play,
  text: string,
  usualDice: string,
  secret = false,
  statsOf = storedStats,
): { total: number; line: Phrase } {
  const roller = rollerOf(play, usualDice, statsOf);
  const roll = readTypedRoll(text, roller);
  if (typeof roll === 'string') throw new Error(`Bad dice: ${roll}`);
  const { total, shown } = rollFormula(roll.formula, play.dice.roll, roller.scope);
  return { total, line: LINES.rolled(play.me, shown, total, roll.label, secret) };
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
      schema: words(LIMITS.typed),
      ask: 'Which dice? For example 2d6+1, 4d6dl1, or d20+2 and what it is for.',
    },
  },
};

/** `usualDice` are those that a stat named alone is rolled with. */
export function plainRolls(usualDice: string, statsOf = storedStats): [open: Command, secret: Command] {
  const open = coreCommand({
    ...plainRollForm,
    // Apart from any fight: it costs no turn, and a secret roll stays out of the public record.
    scene: () => null,
    onlySays: true,
    check: (view, { notation }) => checkPlain(view, notation, usualDice, statsOf),
    play: (play, { notation }) => play.say(rollPlain(play, notation, usualDice, false, statsOf).line),
  });
  const secret: Command = {
    ...open,
    id: 'roll-for-staff',
    label: 'Roll for staff',
    aliases: ['secret', 'gmroll', 'gr'],
    onlySays: false,
    mostPerHour: 20,
    help: 'Rolls dice that only you and the staff are told of.',
    play: (play, { notation }) =>
      play.tell([play.me, STAFF], rollPlain(play, String(notation), usualDice, true, statsOf).line),
  };
  return [open, secret];
}
