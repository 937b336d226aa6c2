/** Gear that is on a sheet because its owner has an item. It comes off when the last of that item leaves their pack. */

import { findItem, type Item } from '../../../rules/core/goods/items.ts';
import { copy } from '../../../rules/core/patch.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Sheet } from '../character/sheet.ts';
import type { Play, View } from '../game.ts';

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

function takeOff(sheet: Sheet, slot: string): void {
  delete sheet.worn[slot];
  if (slot === 'armor') sheet.armor = sheet.bareArmor;
  if (slot === 'shield') Object.assign(sheet, { shield: false, shieldDropped: false });
  sheet.weapons = sheet.weapons.filter((weapon) => slot !== `weapon:${weapon}`);
  if (slot === `weapon:${sheet.weapon}`) sheet.weapon = null;
}

export function withoutLostGear(before: Sheet, owns: (item: string) => boolean): Sheet {
  const lost = Object.entries(before.worn).filter(([, item]) => !owns(item));
  if (lost.length === 0) return before;
  const sheet = copy(before);
  for (const [slot] of lost) takeOff(sheet, slot);
  return sheet;
}
