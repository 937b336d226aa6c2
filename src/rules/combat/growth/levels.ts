/** Buying a level, in any game. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { nextLevelCost } from '../sheets/prices.ts';
import { checkAlive, outsideFights } from '../state/allowed.ts';
import type { Play, View } from '../state/game.ts';
import type { Purchase } from '../state/sheet.ts';

const LINES = phrases('level', { reason: (level: number) => `Level ${level}` });

export function checkXp(view: View, what: string, cost: number): Refusal | undefined {
  const { xp } = view.sheet(view.me);
  return xp < cost ? refuse('not-enough-xp', `${what} costs ${cost} XP, and you have ${xp}.`) : undefined;
}

export function checkLevelUp(view: View): Refusal | undefined {
  const refusal = outsideFights(view, 'Levelling up') ?? checkAlive(view);
  if (refusal) return refusal;
  const sheet = view.sheet(view.me);
  const cost = nextLevelCost(view, sheet);
  if (cost === undefined) return refuse('at-most', `Level ${sheet.level} is as high as XP takes you.`);
  return checkXp(view, `Level ${sheet.level + 1}`, cost);
}

/** `brings` is what else the caller puts on the sheet for it, which a refund takes off again. */
export function buyLevel(play: Play, brings: Pick<Purchase, 'move' | 'namedMove' | 'mana'> = {}): void {
  const sheet = play.sheet(play.me);
  const xp = nextLevelCost(play, sheet) ?? 0;
  play.markXp(play.me, -xp, LINES.reason(sheet.level + 1));
  sheet.level += 1;
  sheet.bought = [...(sheet.bought ?? []), { kind: 'level', xp, ...brings }];
}
