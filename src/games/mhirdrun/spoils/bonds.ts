/** What being beaten or bound keeps a character from. Each ends at its stored time, even if no clock runs then. */

import { duration, who } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Sheet } from '../character/sheet.ts';
import type { World } from '../game.ts';

export const HOUR_MS = 3600_000;

export const timeTo = ({ now }: World, time: number): string => duration((time - now) / 1000);

export const bondsOf = ({ now }: World, { bound }: Sheet): Sheet['bound'] =>
  bound && bound.until > now ? bound : null;

export const defeatOf = ({ now }: World, { beaten }: Sheet): Sheet['beaten'] =>
  beaten && beaten.until > now ? beaten : null;

export function checkUnbound(world: World, sheet: Sheet): Refusal | undefined {
  const bonds = bondsOf(world, sheet);
  if (!bonds) return undefined;
  const held = `You are ${who(bonds.by)}'s captive for up to ${timeTo(world, bonds.until)}`;
  return refuse('bound', `${held}, and cannot attack or run. You can try to Slip free once an hour.`);
}

/** A loser may not part with anything, or they would hand it all to a friend before they were searched. */
export function checkParting(world: World, sheet: Sheet): Refusal | undefined {
  const defeat = defeatOf(world, sheet);
  if (!defeat || !world.settings.searching) return undefined;
  const wait = timeTo(world, defeat.until);
  return refuse('just-beaten', `You have just lost a fight. What you have must stay with you for ${wait} more.`);
}

/** When they may next be searched or bound, given when they last were. */
export const nextTime = (last: number | null): number => (last === null ? 0 : last + 24 * HOUR_MS);

/** What the winners may still do to a loser. */
export function openTo(world: World, sheet: Sheet): ('searched' | 'bound')[] {
  const defeat = defeatOf(world, sheet);
  if (!defeat || sheet.condition === 'dead') return [];
  const { searching, captiveHours } = world.settings;
  return [
    ...(searching && nextTime(sheet.searchedAt) < defeat.until ? ['searched' as const] : []),
    ...(captiveHours > 0 && nextTime(sheet.boundAt) < defeat.until ? ['bound' as const] : []),
  ];
}

/** For the HUD: what can be done to them, or has been, and until when. The most pressing is last. */
export function plight(world: World, sheet: Sheet): { text: string; until: number }[] {
  const [bonds, open] = [bondsOf(world, sheet), openTo(world, sheet)];
  return [
    ...(bonds ? [{ text: `Captive of ${who(bonds.by)}`, until: bonds.until }] : []),
    ...(sheet.beaten && open.length > 0 ? [{ text: `May be ${open.join(' or ')}`, until: sheet.beaten.until }] : []),
  ];
}

export const plightInWords = (world: World, sheet: Sheet): string[] =>
  plight(world, sheet).map(({ text, until }) => `${text}: ${timeTo(world, until)} left`);
