import { z } from 'zod';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { words } from '../../../shared/input.ts';
import type { World } from '../game.ts';
import { catalogItem, catalogOf } from './catalog.ts';
import type { Sheet } from './sheet.ts';

const schema = z
  .strictObject({
    name: words(24),
    range: z.enum(['melee', 'ranged']).default('melee'),
    bonus: z.int().min(-5).max(10).default(0).describe('Added to damage; 0 or 1 for an ordinary weapon'),
    piercing: z.int().min(0).max(10).default(0).describe('Armor that it ignores'),
    precise: z.boolean().default(false).describe('May Hack and Slash with DEX'),
    ammo: z.int().min(0).max(99).default(0).describe('What a ranged weapon has after a rest'),
    staffOnly: z.boolean().default(false).describe('Only staff can put it on a sheet'),
  })
  .refine(({ range, ammo }) => range === 'melee' || ammo > 0, {
    path: ['ammo'],
    message: 'a ranged weapon needs at least 1',
  });

export type Weapon = z.output<typeof schema>;

const weapon = (fields: z.input<typeof schema>): Weapon => schema.parse(fields);

export const weapons: CatalogKind<Weapon> = {
  label: 'Weapons',
  schema,
  starter: { claws: { name: 'Claws', staffOnly: true } },
  defaults: {
    sword: weapon({ name: 'Sword' }),
    axe: weapon({ name: 'Axe' }),
    mace: weapon({ name: 'Mace' }),
    staff: weapon({ name: 'Staff' }),
    dagger: weapon({ name: 'Dagger', precise: true }),
    spear: weapon({ name: 'Spear', piercing: 1 }),
    greatsword: weapon({ name: 'Greatsword', bonus: 1 }),
    bow: weapon({ name: 'Bow', range: 'ranged', ammo: 3 }),
    crossbow: weapon({ name: 'Crossbow', range: 'ranged', bonus: 1, ammo: 2 }),
  },
};

export const weaponsOf = (world: World): Record<string, Weapon> => catalogOf(world, 'weapons');

export const findWeapon = (world: World, key: string): Weapon | undefined => catalogItem(world, 'weapons', key);

/** A weapon that staff have since deleted fights on as a plain one. */
export function weaponOf(world: World, id: string): Weapon {
  return findWeapon(world, id) ?? weapon({ name: id.slice(0, 24) });
}

export const inHand = (world: World, sheet: Sheet): Weapon | null =>
  sheet.weapon ? weaponOf(world, sheet.weapon) : null;

/** `Sword`, `Bow (3 ammo)` or `unarmed`. */
export function showInHand(world: World, sheet: Sheet): string {
  const held = inHand(world, sheet);
  return held?.range === 'ranged' ? `${held.name} (${sheet.ammo} ammo)` : (held?.name ?? 'unarmed');
}

export const fullAmmo = (world: World, carried: readonly string[]): number =>
  Math.max(0, ...carried.map((id) => weaponOf(world, id).ammo));

/** Hands out the ammo that a newly carried weapon comes with. */
export function fillQuiver(world: World, sheet: Sheet): void {
  const more = Math.max(0, fullAmmo(world, sheet.weapons) - sheet.quiver);
  sheet.ammo += more;
  sheet.quiver += more;
}

export function describeWeapon({ range, bonus, piercing, precise, ammo }: Weapon): string {
  const traits = [bonus !== 0 && `${bonus > 0 ? '+' : ''}${bonus} damage`, piercing > 0 && `piercing ${piercing}`];
  return [range, ...traits, precise && 'precise', ammo > 0 && `${ammo} ammo`].filter(Boolean).join(', ');
}
