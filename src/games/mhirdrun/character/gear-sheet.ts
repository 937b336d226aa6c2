/** What gear adds to the sheet of any game that has it. */

import { z } from 'zod';
import { listing } from '../../../rules/combat/sheets/sheet-rules.ts';
import { findWeapon, weaponOf } from '../../../rules/combat/state/catalog.ts';
import type { Combat, World } from '../../../rules/combat/state/game.ts';
import type { Sheet } from '../../../rules/combat/state/sheet.ts';
import type { SheetRules } from '../../../rules/core/ruleset.ts';
import { id } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, isRefusal, type Refusal } from '../../../shared/refusal.ts';
import {
  checkWeapon,
  fillQuiver,
  MOST_WEAPONS,
  weaponField,
  weaponsOnOffer,
  withItemReplaced,
  withoutLostGear,
  withWeaponSlots,
} from './gear.ts';

const GEAR_FIELDS = z
  .strictObject({
    shield: z.boolean().describe('Holds a shield, for 1 more armor'),
    weapon: reference('weapons', undefined, 'unset').nullable().describe('The weapon in hand'),
    weapons: z.array(reference('weapons')).max(MOST_WEAPONS).describe('The weapons carried'),
    ammo: z.int().min(0).max(1000).describe('Ammo'),
  })
  .partial();

export type GearFields = z.output<typeof GEAR_FIELDS>;

function unknownWeapon(world: World, before: Sheet, fields: GearFields): Refusal | undefined {
  const isNew = (key: string): boolean => !before.weapons.includes(key) && !findWeapon(world, key);
  if (fields.weapon && isNew(fields.weapon)) return invalid('weapon', `there is no weapon "${fields.weapon}"`);
  const weapon = fields.weapons?.find(isNew);
  return weapon ? invalid('weapons', `there is no weapon "${weapon}"`) : undefined;
}

function arm(world: World, sheet: Sheet, fields: GearFields): Refusal | undefined {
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

export function carries(world: World, sheet: Sheet): string[] {
  const weapons = sheet.weapons.map((key) => weaponOf(world, key).name + (key === sheet.weapon ? ' (in hand)' : ''));
  return listing('Carries', [...weapons, ...(sheet.quiver > 0 || sheet.ammo > 0 ? [`${sheet.ammo} ammo`] : [])]);
}

export function withGear(rules: SheetRules<Combat>, game: string): SheetRules<Combat> {
  const { making } = rules;
  const ask = (world: World) => (weaponsOnOffer(world, game).length > 0 ? weaponField.ask : undefined);

  function edit(world: World, before: Sheet, given: GearFields): Sheet | Refusal {
    const sheet = unknownWeapon(world, before, given) ?? rules.edit(world, before, given);
    if (isRefusal(sheet)) return sheet;
    if (sheet.armor !== before.armor) delete sheet.worn.armor;
    return arm(world, sheet, given) ?? sheet;
  }

  return {
    ...rules,
    fields: rules.fields.extend(GEAR_FIELDS.shape),
    edit,
    create(world, given: GearFields) {
      const bare = rules.create(world, {});
      const { weapon = given.weapons?.[0] ?? null } = given;
      return isRefusal(bare) ? bare : edit(world, bare, { ...given, weapon });
    },
    follow: (world, sheet) => withWeaponSlots(world, rules.follow?.(world, sheet) ?? sheet),
    show(world, sheet) {
      const { shield, weapon, weapons, ammo } = sheet;
      return { ...rules.show(world, sheet), shield, weapon, weapons, ammo };
    },
    describe: (world, sheet) => [...rules.describe(world, sheet), ...carries(world, sheet)],
    making: {
      ...making,
      fields: { ...making.fields, weapon: { ...weaponField, ask, schema: id.optional() } },
      check: (world, answers) =>
        making.check?.(world, answers) ??
        (typeof answers.weapon === 'string' ? checkWeapon(world, answers.weapon) : undefined),
      toFields: (answers, world) => ({
        ...making.toFields(answers, world),
        ...(answers.weapon ? { weapon: answers.weapon } : {}),
      }),
    },
    withoutLostGear,
    withItemReplaced,
  };
}
