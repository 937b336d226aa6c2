import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import type { Args } from '../../rules/core/form.ts';
import type { SheetRules } from '../../rules/core/ruleset.ts';
import { statArray } from '../../rules/core/stat-array.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { distinctNames } from '../../rules/table/names.ts';
import { STAT_ARRAY, showStats, statsSchema } from '../../rules/table/stats.ts';
import { checked, words } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { type HopeAndFear, type Sheet, storedSheet, TRAITS, type World } from './game.ts';

export const MOST = { counter: 99, experiences: 9 };
export const experienceName = words(40);
export const experienceBonus = z.int().min(1).max(9);

const STARTING_HOPE = 2;
const counter = (least: number) => z.int().min(least).max(MOST.counter).optional();

const fields = z.strictObject({
  stats: statsSchema(TRAITS).optional().describe('The six traits'),
  hope: counter(0).describe('Hope in hand'),
  hp: counter(0).describe('HP left'),
  maxHp: counter(1).describe('HP when unhurt'),
  stress: counter(0).describe('Stress marked'),
  maxStress: counter(1).describe('The most Stress that can be marked'),
  evasion: counter(0).describe('Evasion'),
  experiences: z
    .array(z.strictObject({ name: experienceName, bonus: experienceBonus }))
    .max(MOST.experiences)
    .refine(distinctNames, 'two have the same name')
    .optional()
    .describe('Each adds its bonus to a roll for 1 Hope'),
  level: counter(1).describe('Level'),
  xp: z.int().min(0).max(1_000_000).optional().describe('XP, which these rules never mark'),
});

function edit({ settings }: World, sheet: Sheet, input: Args): Sheet | Refusal {
  const given = checked(fields, input);
  if (isRefusal(given)) return given;
  const next = { ...sheet, ...given, stats: { ...sheet.stats, ...given.stats } };
  if ((given.hp ?? 0) > next.maxHp) return invalid('hp', `may be ${next.maxHp} at most, which is maxHp`);
  if ((given.stress ?? 0) > next.maxStress)
    return invalid('stress', `may be ${next.maxStress} at most, which is maxStress`);
  if (next.hope > Math.max(sheet.hope, settings.maxHope))
    return invalid('hope', `may be ${settings.maxHope} at most, which is this sim's maxHope`);
  return { ...next, hp: Math.min(next.hp, next.maxHp), stress: Math.min(next.stress, next.maxStress) };
}

export function showCounters({ settings }: World, { hope, hp, maxHp, stress, maxStress }: Sheet): string {
  return `Hope ${hope}/${settings.maxHope}, HP ${hp}/${maxHp}, Stress ${stress}/${maxStress}`;
}

const traits = statArray(TRAITS, STAT_ARRAY);

export const sheet: SheetRules<HopeAndFear> = {
  stats: keysOf(TRAITS),
  fields,
  create(world, input) {
    const fresh: Sheet = {
      ...storedSheet.parse({}),
      hope: Math.min(STARTING_HOPE, world.settings.maxHope),
      // Brought down to whatever maxHp is given.
      hp: MOST.counter,
    };
    return edit(world, fresh, input);
  },
  edit,
  show: (_, one) => ({ ...one }),
  making: {
    fields: traits.fields,
    check: (_, answers) => traits.check(answers),
    toFields: (answers, world) => ({ stats: traits.toStats(world, answers) }),
  },
  describe: (world, one) => [
    `${showCounters(world, one)}, Evasion ${one.evasion}`,
    showStats(TRAITS, one.stats),
    `Experiences: ${one.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join(', ') || 'none yet'}`,
  ],
  condition: showCounters,
};
