/** What a player is asked when making a character. */

import type { Args, Fields } from '../../../rules/core/form.ts';
import type { Advice } from '../../../rules/core/stat-array.ts';
import { statArray } from '../../../rules/core/stat-array.ts';
import { id, words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { World } from '../game.ts';
import { isOnOffer } from './catalog.ts';
import { classInBrief, classInFull, suggestedStats } from './class-advice.ts';
import { classesOf, findClass } from './classes.ts';
import { STAT_ARRAY, STATS, statName } from './stats.ts';
import { describeWeapon, findWeapon, weaponsOf } from './weapons.ts';

function advise(world: World, answers: Args): Advice {
  const key = String(answers.class);
  const chosen = findClass(world, key);
  return chosen ? { about: `${chosen.name}: ${classInFull(key, chosen)}`, order: suggestedStats(key, chosen) } : {};
}

const array = statArray(Object.fromEntries(STATS.map((key) => [key, statName(key)])), STAT_ARRAY, advise);

const classAndStats: Fields<World> = {
  class: {
    schema: id,
    ask: 'Which class?',
    choices: (world) =>
      Object.entries(classesOf(world)).map(([value, one]) => ({
        value,
        label: one.name,
        note: classInBrief(value, one),
      })),
  },
  ...array.fields,
};

export const weaponField = {
  schema: id,
  ask: 'Which weapon?',
  choices: (world: World) =>
    Object.entries(weaponsOf(world)).map(([value, one]) => ({ value, label: one.name, note: describeWeapon(one) })),
};

export function checkWeapon(world: World, key: string): Refusal | undefined {
  const weapon = findWeapon(world, key);
  if (!isOnOffer(weapon))
    return refuse('no-such-weapon', `There is no weapon "${key}" in this sim. Pick one from the menu.`);
  return weapon.staffOnly ? refuse('staff-only', `Only staff hand out the ${weapon.name}.`) : undefined;
}

export const making = {
  fields: {
    ...classAndStats,
    weapon: { ...weaponField, schema: id.optional() },
    race: { schema: words(40, 0).optional(), ask: 'What is their race? You may leave this empty.', beside: 'Race' },
  },
  check(world: World, answers: Args): Refusal | undefined {
    if (typeof answers.class === 'string') {
      const chosen = findClass(world, answers.class);
      if (!isOnOffer(chosen) || chosen.prestige)
        return refuse('no-such-class', 'Nobody starts in that class. Pick another.');
    }
    return (
      array.check(answers) ?? (typeof answers.weapon === 'string' ? checkWeapon(world, answers.weapon) : undefined)
    );
  },
  toFields: (answers: Args, world: World): Args => ({
    class: answers.class,
    stats: array.toStats(world, answers),
    ...(answers.weapon ? { weapon: answers.weapon } : {}),
    ...(answers.race ? { race: answers.race } : {}),
  }),
};
