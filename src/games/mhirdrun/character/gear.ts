/** Weapons, shields and armor: the catalog, what players carry, and what is on a sheet because they own an item. */

import { z } from 'zod';
import { signed } from '../../../dice/roll.ts';
import {
  catalogOf,
  findWeapon,
  fullAmmo,
  inHand,
  isOnOffer,
  type Weapon,
} from '../../../rules/combat/state/catalog.ts';
import { gameOf, type Play, type View, type World } from '../../../rules/combat/state/game.ts';
import type { Sheet } from '../../../rules/combat/state/sheet.ts';
import { findItem, type Item } from '../../../rules/core/goods/items.ts';
import { copy, same } from '../../../rules/core/patch.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { damageDice } from '../../../shared/formula.ts';
import { id, words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { packed } from '../basics/packs.ts';

export const MOST_WEAPONS = 3;

const schema = z
  .strictObject({
    name: words(24),
    range: z.enum(['melee', 'ranged']).default('melee'),
    bonus: z.int().min(-5).max(10).default(0).describe('Added to damage; 0 or 1 for an ordinary weapon'),
    dice: damageDice.optional().describe("Its own damage, in place of its wielder's grit"),
    tags: z.array(id).max(8).optional().describe("For a game's formulas and conditions to ask about, such as silver"),
    piercing: z.int().min(0).max(10).default(0).describe('Armor that it ignores'),
    precise: z.boolean().default(false).describe('May Hack and Slash with DEX'),
    twoHanded: z.boolean().optional().describe('While it is in hand, a shield gives no armor'),
    ammo: z.int().min(0).max(99).default(0).describe('What a ranged weapon has after a rest'),
    game: id.optional().describe('Only players of the game of this id may choose it'),
    staffOnly: z.boolean().default(false).describe('Only staff can put it on a sheet'),
  })
  .refine(({ range, ammo }) => range === 'melee' || ammo > 0, {
    path: ['ammo'],
    message: 'a ranged weapon needs at least 1',
  });

export const weapons: CatalogKind<Weapon> = {
  label: 'Weapons',
  ...packed('weapons', schema),
};

const weaponsOf = (world: World): Record<string, Weapon> => catalogOf(world, 'weapons');

/** `Sword`, `Bow (3 ammo)` or `unarmed`. */
export function showInHand(world: World, sheet: Sheet): string {
  const held = inHand(world, sheet);
  return held?.range === 'ranged' ? `${held.name} (${sheet.ammo} ammo)` : (held?.name ?? 'unarmed');
}

/** Hands out the ammo that a newly carried weapon comes with. */
export function fillQuiver(world: World, sheet: Sheet): void {
  const more = Math.max(0, fullAmmo(world, sheet.weapons) - sheet.quiver);
  sheet.ammo += more;
  sheet.quiver += more;
}

export function describeWeapon({ range, bonus, piercing, precise, twoHanded, ammo, dice, tags = [] }: Weapon): string {
  const traits = [bonus !== 0 && `${signed(bonus)} damage`, piercing > 0 && `piercing ${piercing}`];
  return [range, dice, ...tags, ...traits, precise && 'precise', twoHanded && 'two hands', ammo > 0 && `${ammo} ammo`]
    .filter(Boolean)
    .join(', ');
}

export const weaponField = {
  schema: id,
  ask: 'Which weapon?',
  choices: (world: World) =>
    Object.entries(weaponsOf(world)).map(([value, one]) => ({ value, label: one.name, note: describeWeapon(one) })),
};

/** The weapons that a sim starts with are Mhirdrun's, until staff make something else of them. */
function isForGame(game: string, key: string, weapon: Weapon): boolean {
  const only = weapon.game ?? (same(weapon, weapons.defaults?.[key]) ? 'mhirdrun' : undefined);
  return !only || only === game;
}

/** Those that a player may choose. */
export const weaponsOnOffer = (world: World, game?: string): Weapon[] =>
  Object.entries(weaponsOf(world)).flatMap(([key, one]) => (checkWeapon(world, key, game) ? [] : one));

export function checkWeapon(world: World, key: string, game = gameOf(world).id): Refusal | undefined {
  const weapon = findWeapon(world, key);
  if (!isOnOffer(weapon) || !isForGame(game, key, weapon))
    return refuse(
      'no-such-weapon',
      `There is no weapon "${key}" in this ${weapon ? 'game' : 'sim'}. Pick one from the menu.`,
    );
  return weapon.staffOnly ? refuse('staff-only', `Only staff hand out the ${weapon.name}.`) : undefined;
}

export type Slot = 'armor' | 'shield' | `weapon:${string}`;

export function slotOf({ weapon, armor, shield }: Item): Slot | undefined {
  if (weapon) return `weapon:${weapon}`;
  if (armor > 0) return 'armor';
  return shield ? 'shield' : undefined;
}

/** The id of an item of the actor's that fills the slot. */
function ownedFor(view: View, slot: Slot): string | undefined {
  return Object.keys(view.facts.purse(view.me).items).find((key) => {
    const item = findItem(view, key);
    return item && slotOf(item) === slot;
  });
}

export function checkOwnsGear(view: View, slot: Slot, name: string): Refusal | undefined {
  if (!view.settings.ownedGear || ownedFor(view, slot)) return undefined;
  return refuse('not-owned', `In this sim gear must be owned, and you have no ${name} in your pack.`);
}

/** For gear that was taken up from the Gear menu, where it is free unless the sim says otherwise. */
export function noteOwned(play: Play, slot: Slot): void {
  const item = play.settings.ownedGear ? ownedFor(play, slot) : undefined;
  if (item) play.sheet(play.me).worn[slot] = item;
}

export function wear(world: World, sheet: Sheet, key: string, { weapon, armor, shield }: Item, slot: Slot): void {
  if (armor > 0) Object.assign(sheet, { bareArmor: sheet.worn.armor ? sheet.bareArmor : sheet.armor, armor });
  if (shield) Object.assign(sheet, { shield, shieldDropped: false });
  if (weapon) {
    Object.assign(sheet, { weapon, weapons: [...sheet.weapons, weapon] });
    fillQuiver(world, sheet);
  }
  sheet.worn[slot] = key;
}

function takeOff(sheet: Sheet, slot: string): void {
  delete sheet.worn[slot];
  if (slot === 'armor') sheet.armor = sheet.bareArmor;
  if (slot === 'shield') Object.assign(sheet, { shield: false, shieldDropped: false });
  sheet.weapons = sheet.weapons.filter((weapon) => slot !== `weapon:${weapon}`);
  if (slot === `weapon:${sheet.weapon}`) sheet.weapon = sheet.weapons[0] ?? null;
}

export function withoutLostGear(before: Sheet, owns: (item: string) => boolean): Sheet {
  const lost = Object.entries(before.worn).filter(([, item]) => !owns(item));
  if (lost.length === 0) return before;
  const sheet = copy(before);
  for (const [slot] of lost) takeOff(sheet, slot);
  return sheet;
}

/** A replacement that is no gear, or that has no room, stays in the pack. */
export function withItemReplaced(world: World, before: Sheet, from: string, to: string): Sheet {
  const [worn] = Object.entries(before.worn).find(([, item]) => item === from) ?? [];
  const item = findItem(world, to);
  const slot = item && slotOf(item);
  if (!worn || !item || !slot) return before;
  const sheet = copy(before);
  takeOff(sheet, worn);
  const isFull = item.weapon && (sheet.weapons.includes(item.weapon) || sheet.weapons.length >= MOST_WEAPONS);
  if (!isFull && !sheet.worn[slot]) wear(world, sheet, to, item, slot);
  if (before.weapon && sheet.weapons.includes(before.weapon)) sheet.weapon = before.weapon;
  return sheet;
}

/** Where staff have replaced the weapon that an item is carried as, the new weapon too comes off with the item. */
export function withWeaponSlots(world: World, sheet: Sheet): Sheet {
  const carried = sheet.weapons.map((weapon) => `weapon:${weapon}`);
  const worn = Object.entries(sheet.worn).map(([slot, key]) => {
    const now = `weapon:${findItem(world, key)?.weapon}`;
    return [carried.includes(now) && !carried.includes(slot) ? now : slot, key];
  });
  return { ...sheet, worn: Object.fromEntries(worn) };
}

export function checkGear(
  view: View,
  key: string,
  { name, weapon, armor, shield }: Item,
  slot: Slot,
): Refusal | undefined {
  const sheet = view.sheet(view.me);
  // Armor that staff have rewritten since can be put on anew.
  const isWorn = sheet.worn[slot] === key && sheet.armor === armor;
  const isOn = weapon ? sheet.weapons.includes(weapon) : shield ? sheet.shield : isWorn;
  if (isOn) return refuse('no-change', `Your ${name}, or gear just like it, is on your sheet already.`);
  const full = weapon && sheet.weapons.length >= MOST_WEAPONS;
  return full ? refuse('hands-full', 'You carry three weapons. Leave one first.') : undefined;
}
