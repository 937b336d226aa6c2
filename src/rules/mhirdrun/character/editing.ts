/** What staff may set on a sheet, and what follows from it. */
import { z } from 'zod';
import { id, notation, words } from '../../../shared/input.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { copy } from '../../core/patch.ts';
import type { World } from '../game.ts';
import { classOf, findClass } from './classes.ts';
import { CONDITIONS, MOST_WEAPONS, type Sheet, storedSheet } from './sheet.ts';
import { DEBILITIES, STATS } from './stats.ts';
import { fillQuiver, findWeapon } from './weapons.ts';

const modifier = z.int().min(-20).max(20);

export const sheetFields = z
  .strictObject({
    class: id.describe('Gives base HP, grit and mana'),
    race: words(40, 0).describe('Race'),
    level: z.int().min(1).max(1000).describe('Level'),
    xp: z.int().min(0).max(1_000_000).describe('XP'),
    stats: z
      .strictObject({ str: modifier, dex: modifier, con: modifier, int: modifier, wis: modifier, cha: modifier })
      .partial()
      .describe('Modifiers'),
    maxHp: z.int().min(1).max(10_000).describe("Maximum HP; the class's base plus twice CON unless set"),
    hp: z.int().min(0).max(10_000).describe('HP'),
    maxMana: z.int().min(0).max(10_000).describe('Maximum mana'),
    mana: z.int().min(0).max(10_000).describe('Mana'),
    grit: notation.describe('Damage dice, such as 1d8'),
    armor: z.int().min(0).max(3).describe('Armor, without the shield'),
    shield: z.boolean().describe('Holds a shield, for 1 more armor'),
    weapon: id.nullable().describe('The weapon in hand'),
    weapons: z.array(id).max(MOST_WEAPONS).describe('The weapons carried'),
    ammo: z.int().min(0).max(1000).describe('Ammo'),
    faction: words(64).nullable().describe('Faction'),
    guardOf: words(64).nullable().describe('The domain that they guard'),
    rulerOf: words(64).nullable().describe('The domain that they rule'),
    moves: z.array(id).max(200).describe('House moves learned or granted'),
    namedMoves: z.array(words(80)).max(1000).describe('Moves taken at a new level that are not house moves'),
    used: z.record(id, z.int().min(0).max(1000)).describe('Uses spent of each limited house move'),
    condition: z.enum(CONDITIONS).describe('Condition'),
    debilities: z.array(z.enum(DEBILITIES)).max(DEBILITIES.length).describe('Debilities'),
    vulnerable: z.boolean().describe('The next attack on them gets +1 and ignores armor'),
  })
  .partial();

export type SheetFields = z.output<typeof sheetFields>;

const baseHp = (world: World, sheet: Sheet): number => classOf(world, sheet.class).hp + 2 * sheet.stats.con;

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

/** What is not set follows the class, CON and level; someone at full HP or mana stays full. */
export function editSheet(world: World, before: Sheet, fields: SheetFields): Sheet | Refusal {
  const unknown = unknownIn(world, before, fields);
  if (unknown) return unknown;
  const sheet: Sheet = Object.assign(copy(before), copy(fields), { stats: { ...before.stats } });
  for (const key of STATS) sheet.stats[key] = fields.stats?.[key] ?? before.stats[key];
  const [was, is] = [classOf(world, before.class), classOf(world, sheet.class)];
  if (sheet.class !== before.class) sheet.grit = fields.grit ?? is.grit;
  sheet.maxHp = fields.maxHp ?? Math.max(1, before.maxHp + baseHp(world, sheet) - baseHp(world, before));
  sheet.maxMana = fields.maxMana ?? Math.max(0, before.maxMana + is.mana - was.mana + sheet.level - before.level);
  sheet.hp = fields.hp ?? (before.hp === before.maxHp ? sheet.maxHp : Math.min(before.hp, sheet.maxHp));
  sheet.mana = fields.mana ?? (before.mana === before.maxMana ? sheet.maxMana : Math.min(before.mana, sheet.maxMana));
  if (sheet.hp > sheet.maxHp) return invalid('hp', `may not be more than maxHp, which is ${sheet.maxHp}`);
  if (sheet.mana > sheet.maxMana) return invalid('mana', `may not be more than maxMana, which is ${sheet.maxMana}`);
  sheet.debilities = [...new Set(sheet.debilities)];
  return arm(world, sheet, fields) ?? sheet;
}

export function createSheet(world: World, fields: SheetFields): Sheet | Refusal {
  const usual = findWeapon(world, 'sword') ? 'sword' : null;
  const first = fields.weapons ? (fields.weapons[0] ?? null) : usual;
  return editSheet(world, commoner(world), { ...fields, weapon: fields.weapon === undefined ? first : fields.weapon });
}
