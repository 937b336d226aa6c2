/** The counters on a sheet, which its player and the GM change by hand. Every change is announced. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { checkSheetChange, onceNamed, sheetField } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { refuse } from '../../shared/refusal.ts';
import { command, type Sheet, type View, type World } from './game.ts';
import { MOST } from './sheet.ts';

const COUNTERS = {
  hp: 'HP',
  stress: 'Stress',
  hope: 'Hope',
  evasion: 'Evasion',
  maxHp: 'Max HP',
  maxStress: 'Max Stress',
};
type Counter = keyof typeof COUNTERS;

function range({ settings }: World, sheet: Sheet, counter: Counter): [least: number, most: number] {
  if (counter === 'maxHp' || counter === 'maxStress') return [1, MOST.counter];
  // A sim may have lowered maxHope under what a character holds, and they can still spend it one at a time.
  const hope = Math.max(settings.maxHope, sheet.hope);
  return [0, { hp: sheet.maxHp, stress: sheet.maxStress, hope, evasion: MOST.counter }[counter]];
}

const sheetOf = (view: View, target: unknown): Sheet | undefined => {
  const character = typeof target === 'string' ? target : view.me;
  return character && !checkSheetChange(view, character) ? view.sheet(character) : undefined;
};

const LINES = phrases('hf.counter', {
  changed: (target: string, own: boolean, counter: Counter, from: number, to: number) =>
    `${own ? `${who(target)} changes their` : `The GM changes ${who(target)}'s`} ${COUNTERS[counter]} from ${from} to ${to}.`,
});

export const changeField = {
  schema: z
    .int()
    .min(-1000)
    .max(1000)
    .refine((change) => change !== 0, 'must not be 0'),
  ask: 'By how much?',
  choices: () => [-1, -2, -3, -4, 1, 2, 3, 4].map((value) => ({ value, label: signed(value) })),
};

export const adjust = command({
  id: 'adjust',
  label: 'Adjust counter',
  menu: '',
  by: 'either',
  fields: {
    target: sheetField,
    counter: {
      schema: z.enum(keysOf(COUNTERS)),
      ask: 'Which counter?',
      choices: (view, { target }) =>
        keysOf(COUNTERS).map((value) => ({
          value,
          label: COUNTERS[value],
          note: sheetOf(view, target)?.[value].toString(),
        })),
    },
    change: changeField,
  },
  check: onceNamed(
    (view: View, { target, counter, change }: { target?: string; counter?: Counter; change?: number }) => {
      const sheet = sheetOf(view, target);
      if (!sheet || !counter || !change) return checkSheetChange(view, target);
      const [least, most] = range(view, sheet, counter);
      if (sheet[counter] + change >= least && sheet[counter] + change <= most) return undefined;
      return refuse(
        'out-of-range',
        `${COUNTERS[counter]} is ${sheet[counter]}, and must stay from ${least} to ${most}.`,
      );
    },
  ),
  play(play, { target = play.me, counter, change }) {
    const sheet = play.sheet(target);
    const before = sheet[counter];
    sheet[counter] += change;
    sheet.hp = Math.min(sheet.hp, sheet.maxHp);
    sheet.stress = Math.min(sheet.stress, sheet.maxStress);
    play.say(LINES.changed(target, target === play.me, counter, before, sheet[counter]));
  },
});
