/** What Mhirdrun adds to a sheet: a class, a race, a level, gear and moves; and how a player makes one. */

import { z } from 'zod';
import { signed } from '../../../dice/roll.ts';
import { statName } from '../../../rules/combat/definition/in-words.ts';
import { derivedFields } from '../../../rules/combat/sheets/editing.ts';
import { howTheyStand, listing, showSheet } from '../../../rules/combat/sheets/sheet-rules.ts';
import { findWeapon, holdsShield, isOnOffer, movesOf } from '../../../rules/combat/state/catalog.ts';
import type { Combat, Extension, World } from '../../../rules/combat/state/game.ts';
import { hasStatus, type Sheet, statOf, statusesOn } from '../../../rules/combat/state/sheet.ts';
import { isMeant } from '../../../rules/combat/state/traits.ts';
import type { Args, Fields } from '../../../rules/core/form.ts';
import { copy } from '../../../rules/core/patch.ts';
import type { SheetRules } from '../../../rules/core/ruleset.ts';
import { type Advice, statArray } from '../../../rules/core/stat-array.ts';
import { damageDice } from '../../../shared/formula.ts';
import { id, words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../../shared/refusal.ts';
import { DEBILITIES, STAT_ARRAY, STATS } from '../basics/stats.ts';
import {
  classes,
  classesOf,
  classInBrief,
  classInFull,
  classOf,
  findClass,
  levelCost,
  suggestedStats,
} from './classes.ts';
import { encounters } from './encounters.ts';
import { checkWeapon, weaponField, weapons } from './gear.ts';
import { carries, withGear } from './gear-sheet.ts';
import { heldMoves, houseMoves } from './house-moves.ts';
import { npcTemplates } from './npc-templates.ts';
import { checkRace, raceField, raceNamed, races } from './races.ts';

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

const making = {
  fields: {
    ...classAndStats,
    weapon: { ...weaponField, schema: id.optional() },
    race: { ...raceField, schema: words(40, 0).optional(), beside: 'Race' },
  },
  check(world: World, answers: Args): Refusal | undefined {
    if (typeof answers.class === 'string') {
      const chosen = findClass(world, answers.class);
      if (!isOnOffer(chosen) || chosen.prestige)
        return refuse('no-such-class', 'Nobody starts in that class. Pick another.');
    }
    return (
      array.check(answers) ??
      checkRace(world, answers.race) ??
      (typeof answers.weapon === 'string' ? checkWeapon(world, answers.weapon) : undefined)
    );
  },
  toFields: (answers: Args, world: World): Args => ({
    class: answers.class,
    stats: array.toStats(world, answers),
    ...(answers.weapon ? { weapon: answers.weapon } : {}),
    ...(answers.race ? { race: raceNamed(world, `${answers.race}`) } : {}),
  }),
};

function withOwnFields({ shape }: z.ZodObject): z.ZodObject {
  const { xp, stats, maxHp, hp, maxMana, mana, faction, guardOf, rulerOf, condition, boundBy } = shape;
  const { level, shield, weapon, weapons, ammo, tags } = shape;

  return z
    .strictObject({
      class: reference('classes').describe('Gives base HP, grit and mana'),
      race: words(40, 0).describe('Race'),
      level,
      xp,
      stats: stats.describe('Modifiers'),
      maxHp: maxHp.describe("Maximum HP; empty for the class's base plus twice CON"),
      hp,
      maxMana: maxMana.describe("Maximum mana; empty for the class's, and 1 for each later level"),
      mana,
      grit: damageDice.nullable().describe("Damage dice, such as 1d8; empty for the class's"),
      armor: shape.armor.describe('Armor, without the shield: 3 at most, unless from a template'),
      shield,
      weapon,
      weapons,
      ammo,
      faction,
      guardOf,
      rulerOf,
      tags,
      moves: z.array(reference('house-moves')).max(200).describe('House moves learned or granted'),
      namedMoves: z.array(words(80)).max(1000).describe('Moves taken at a new level that are not house moves'),
      used: z
        .record(reference('house-moves'), z.int().min(0).max(1000))
        .describe('Uses spent of each limited house move'),
      condition,
      debilities: z.array(z.enum(DEBILITIES)).max(DEBILITIES.length).describe('Debilities'),
      vulnerable: z.boolean().describe('The next attack on them gets +1 and ignores armor'),
      boundBy,
    })
    .partial();
}

type SheetFields = Partial<
  Pick<Sheet, 'class' | 'weapon' | 'weapons' | 'ammo' | 'shield'> & ReturnType<typeof troublesOn>
>;

const troublesOn = (sheet: Sheet): { debilities: string[]; vulnerable: boolean } => ({
  debilities: statusesOn(sheet).flatMap((status) => (isMeant(status, { tag: 'debility' }) ? status.name : [])),
  vulnerable: hasStatus(sheet, 'vulnerable'),
});

const unknownClass = (world: World, before: Sheet, { class: key }: SheetFields): Refusal | undefined =>
  key && key !== before.class && !findClass(world, key) ? invalid('class', `there is no class "${key}"`) : undefined;

function describe(world: World, sheet: Sheet): string[] {
  const kind = `${sheet.race} ${classOf(world, sheet.class).name}`.trim();
  const armor = `${sheet.armor}${holdsShield(world, sheet) ? ' +1 shield' : sheet.shield ? ', shield slung' : ''}`;
  return [
    `Level ${sheet.level} ${kind}, XP ${sheet.xp}/${levelCost(world, sheet)}`,
    STATS.map((key) => `${statName(key)} ${signed(statOf(sheet, key))}`).join(', '),
    `HP ${sheet.hp}/${sheet.maxHp}, mana ${sheet.mana}/${sheet.maxMana}, grit ${sheet.grit}, armor ${armor}`,
    ...carries(world, sheet),
    ...listing('Moves', [...movesOf(world, sheet).map(([, move]) => move.name), ...sheet.namedMoves]),
    ...listing('Tags', sheet.tags),
    ...howTheyStand(world, sheet),
  ];
}

function extended(rules: SheetRules<Combat>): SheetRules<Combat> {
  const fields = withOwnFields(rules.fields);

  function edit(world: World, before: Sheet, given: SheetFields): Sheet | Refusal {
    const { debilities, vulnerable, ...others } = { ...troublesOn(before), ...copy(given) };
    const statuses = [...debilities, ...(vulnerable ? ['vulnerable'] : [])];
    return unknownClass(world, before, given) ?? rules.edit(world, before, { ...others, statuses });
  }

  return {
    ...rules,
    fields,
    edit,
    create(world, given: SheetFields) {
      const usual = isOnOffer(findWeapon(world, 'sword')) ? 'sword' : null;
      const first = given.weapons ? (given.weapons[0] ?? null) : usual;
      const commoner = rules.create(world, { class: 'commoner' });
      return isRefusal(commoner)
        ? commoner
        : edit(world, commoner, { ...given, weapon: given.weapon === undefined ? first : given.weapon });
    },
    derived: derivedFields,
    show: (world, sheet) => ({ ...showSheet(world, sheet, fields), ...troublesOn(sheet) }),
    making,
    describe,
  };
}

export const characters: Extension = {
  catalog: { classes, races, weapons, 'house-moves': houseMoves, npcs: npcTemplates, encounters },
  numbers: {
    class_hp: (world, sheet) => classOf(world, sheet.class).hp,
    class_mana: (world, sheet) => classOf(world, sheet.class).mana,
  },
  gritOf: (world, sheet) => classOf(world, sheet.class).grit,
  moves: heldMoves,
  sheet: (rules, game) => extended(withGear(rules, game)),
};
