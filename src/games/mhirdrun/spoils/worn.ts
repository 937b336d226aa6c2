/** Gear that is on a sheet because its owner has an item. It comes off when the last of that item leaves their pack. */

import { findItem, type Item } from '../../../rules/core/goods/items.ts';
import { copy } from '../../../rules/core/patch.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { MOST_WEAPONS, type Sheet } from '../character/sheet.ts';
import { fillQuiver } from '../character/weapons.ts';
import type { Play, View, World } from '../game.ts';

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
