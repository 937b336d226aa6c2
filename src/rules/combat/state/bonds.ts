/** What being beaten or bound keeps a character from. Each ends at its stored time, even if no clock runs then. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { duration, who } from '../../core/text.ts';
import type { World } from './game.ts';
import type { Sheet } from './sheet.ts';

export const DEEDS = ['searched', 'bound'] as const;
export type Deed = (typeof DEEDS)[number];

export const timeTo = ({ now }: World, time: number): string => duration((time - now) / 1000);

export const bondsOf = ({ now }: World, { bound }: Sheet): Sheet['bound'] =>
  bound && bound.until > now ? bound : null;

const defeatOf = ({ now }: World, { beaten }: Sheet): Sheet['beaten'] => (beaten && beaten.until > now ? beaten : null);

export function checkUnbound(world: World, sheet: Sheet): Refusal | undefined {
  const bonds = bondsOf(world, sheet);
  if (!bonds) return undefined;
  const held = `You are ${who(bonds.by)}'s captive for up to ${timeTo(world, bonds.until)}`;
  return refuse('bound', `${held}, and cannot attack or run. You can try to Slip free once an hour.`);
}

export function unbind({ now }: World, sheet: Sheet): void {
  if (sheet.bound) Object.assign(sheet, { bound: null, freedAt: Math.min(now, sheet.bound.until) });
}

/** The freed are safe for as long as they were held. */
export function safeUntil({ bound, boundAt, freedAt }: Sheet): number {
  const freed = bound?.until ?? freedAt;
  return freed === null || boundAt === null ? 0 : freed + (freed - boundAt);
}

/** What the winners may still do to a loser. */
export function openTo(world: World, sheet: Sheet): Deed[] {
  const defeat = defeatOf(world, sheet);
  if (!defeat || sheet.condition === 'dead') return [];
  const { searching, captiveHours } = world.settings;
  const may = {
    searched: searching && sheet.searchedAt === null,
    bound: captiveHours > 0 && safeUntil(sheet) < defeat.until,
  };
  return DEEDS.filter((deed) => may[deed] && (defeat[deed] ?? defeat.until) > world.now);
}

const awaitsEnd = ({ now }: World, { awaitsEndUntil }: Sheet): boolean => (awaitsEndUntil ?? 0) > now;

/** A loser may not part with anything, or they would hand it all to a friend before they were searched. */
export function checkParting(world: World, sheet: Sheet): Refusal | undefined {
  if (!world.settings.searching) return undefined;
  if (awaitsEnd(world, sheet))
    return refuse(
      'just-beaten',
      'The fight that you are out of goes on. What you have must stay with you until it ends.',
    );
  if (!sheet.beaten || !openTo(world, sheet).includes('searched')) return undefined;
  const wait = timeTo(world, sheet.beaten.searched ?? sheet.beaten.until);
  return refuse(
    'just-beaten',
    `You have just lost a fight. What you have must stay with you for ${wait} more, or until you are searched.`,
  );
}

export function checkDeleting(world: World, sheet: Sheet): Refusal | undefined {
  if (awaitsEnd(world, sheet))
    return refuse('just-beaten', 'The fight that this character is out of goes on. Wait for it to end.');
  const defeat = defeatOf(world, sheet);
  return defeat
    ? refuse('just-beaten', `This character has just lost a fight. Wait ${timeTo(world, defeat.until)}.`)
    : undefined;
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
