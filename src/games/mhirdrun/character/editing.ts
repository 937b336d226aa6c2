/** What staff may set on a sheet, and what follows from it. */

import { z } from 'zod';
import { copy } from '../../../rules/core/patch.ts';
import { damageDice } from '../../../shared/damage-dice.ts';
import { words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import type { World } from '../game.ts';
import { bondsOf, HOUR_MS, unbind } from '../spoils/bonds.ts';
import { isOnOffer } from './catalog.ts';
import { classOf, findClass } from './classes.ts';
import { withFigures } from './figures.ts';
import { CONDITIONS, MOST_WEAPONS, type Sheet, storedSheet } from './sheet.ts';
import { DEBILITIES } from './stats.ts';
import { fillQuiver, findWeapon } from './weapons.ts';

const modifier = z.int().min(-20).max(20);

export const sheetFields = z
  .strictObject({
    class: reference('classes').describe('Gives base HP, grit and mana'),
    race: words(40, 0).describe('Race'),
    level: z.int().min(1).max(1000).describe('Level'),
    xp: z.int().min(0).max(1_000_000).describe('XP'),
    stats: z
      .strictObject({ str: modifier, dex: modifier, con: modifier, int: modifier, wis: modifier, cha: modifier })
      .partial()
      .describe('Modifiers'),
    maxHp: z.int().min(1).max(10_000).nullable().describe("Maximum HP; empty for the class's base plus twice CON"),
    hp: z.int().min(0).max(10_000).nullable().describe('HP; empty for full'),
    maxMana: z
      .int()
      .min(0)
      .max(10_000)
      .nullable()
      .describe("Maximum mana; empty for the class's, and 1 for each later level"),
    mana: z.int().min(0).max(10_000).nullable().describe('Mana; empty for full'),
    grit: damageDice.nullable().describe("Damage dice, such as 1d8; empty for the class's"),
    armor: z.int().min(0).max(3).describe('Armor, without the shield'),
    shield: z.boolean().describe('Holds a shield, for 1 more armor'),
    weapon: reference('weapons', undefined, 'unset').nullable().describe('The weapon in hand'),
    weapons: z.array(reference('weapons')).max(MOST_WEAPONS).describe('The weapons carried'),
    ammo: z.int().min(0).max(1000).describe('Ammo'),
    faction: reference('factions').nullable().describe('Faction'),
    guardOf: reference('domains').nullable().describe('The domain that they guard'),
    rulerOf: reference('domains').nullable().describe('The domain that they rule'),
    moves: z.array(reference('house-moves')).max(200).describe('House moves learned or granted'),
    namedMoves: z.array(words(80)).max(1000).describe('Moves taken at a new level that are not house moves'),
    used: z
      .record(reference('house-moves'), z.int().min(0).max(1000))
      .describe('Uses spent of each limited house move'),
    condition: z.enum(CONDITIONS).describe('Condition'),
    debilities: z.array(z.enum(DEBILITIES)).max(DEBILITIES.length).describe('Debilities'),
    vulnerable: z.boolean().describe('The next attack on them gets +1 and ignores armor'),
    boundBy: reference('characters').nullable().describe('The name or id of their captor; empty for nobody'),
  })
  .partial();

export type SheetFields = z.output<typeof sheetFields>;

function commoner(world: World): Sheet {
  const { hp, grit, mana } = classOf(world, 'commoner');
  return storedSheet.parse({ maxHp: hp, maxMana: mana, mana, grit });
}

function unknownIn(world: World, before: Sheet, fields: SheetFields): Refusal | undefined {
  if (fields.class && fields.class !== before.class && !findClass(world, fields.class)) {
    return invalid('class', `there is no class "${fields.class}"`);
  }
  const isNew = (key: string): boolean => !before.weapons.includes(key) && !findWeapon(world, key);
  if (fields.weapon && isNew(fields.weapon)) return invalid('weapon', `there is no weapon "${fields.weapon}"`);
  const weapon = fields.weapons?.find(isNew);
  return weapon ? invalid('weapons', `there is no weapon "${weapon}"`) : undefined;
}

function arm(world: World, sheet: Sheet, fields: SheetFields): Refusal | undefined {
  sheet.weapons = [...new Set(sheet.weapons)];
  if (sheet.weapon && !sheet.weapons.includes(sheet.weapon)) {
    if (!fields.weapon) sheet.weapon = sheet.weapons[0] ?? null;
    else if (fields.weapons || sheet.weapons.length >= MOST_WEAPONS) {
      return invalid(
        'weapon',
        `"${fields.weapon}" must be among the weapons carried, of which there are three at most`,
      );
    } else sheet.weapons.push(sheet.weapon);
  }
  fillQuiver(world, sheet);
  sheet.ammo = fields.ammo ?? sheet.ammo;
  if (fields.shield) sheet.shieldDropped = false;
  return undefined;
}

/** Where players may not bind, staff's bonds last a day. */
function setCaptor(world: World, sheet: Sheet, by: string | null): void {
  const { now, settings } = world;
  unbind(world, sheet);
  if (by === null) return;
  Object.assign(sheet, {
    bound: { by, until: now + Math.round((settings.captiveHours || 24) * HOUR_MS) },
    boundAt: now,
  });
}

export function editSheet(world: World, before: Sheet, fields: SheetFields): Sheet | Refusal {
  const unknown = unknownIn(world, before, fields);
  if (unknown) return unknown;
  const { maxHp, maxMana, grit, hp, mana, stats, boundBy, ...others } = copy(fields);
  const edited: Sheet = { ...copy(before), ...others, stats: { ...before.stats, ...stats } };
  // Only when asked, since a fight's catalog may be older than a latecomer's figures.
  const refigure = [maxHp, maxMana, grit, fields.class, fields.level, stats?.con].some((one) => one !== undefined);
  const sheet = refigure ? withFigures(world, edited, { maxHp, maxMana, grit }) : edited;
  sheet.hp = hp === null ? sheet.maxHp : (hp ?? Math.min(sheet.hp, sheet.maxHp));
  sheet.mana = mana === null ? sheet.maxMana : (mana ?? Math.min(sheet.mana, sheet.maxMana));
  if (sheet.hp > sheet.maxHp) return invalid('hp', `may not be more than maxHp, which is ${sheet.maxHp}`);
  if (sheet.mana > sheet.maxMana) return invalid('mana', `may not be more than maxMana, which is ${sheet.maxMana}`);
  sheet.debilities = [...new Set(sheet.debilities)];
  if (sheet.armor !== before.armor) delete sheet.worn.armor;
  if (boundBy !== undefined && boundBy !== (bondsOf(world, before)?.by ?? null)) setCaptor(world, sheet, boundBy);
  return arm(world, sheet, fields) ?? sheet;
}

export function createSheet(world: World, fields: SheetFields): Sheet | Refusal {
  const usual = isOnOffer(findWeapon(world, 'sword')) ? 'sword' : null;
  const first = fields.weapons ? (fields.weapons[0] ?? null) : usual;
  return editSheet(world, commoner(world), { ...fields, weapon: fields.weapon === undefined ? first : fields.weapon });
}
