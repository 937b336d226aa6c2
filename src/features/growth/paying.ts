/** What time in play and fights have in common: a game's rates, and paying under a cap. */

import { nextLevelCost } from '../../rules/combat/sheets/prices.ts';
import type { CombatRuleset, World } from '../../rules/combat/state/game.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import type { Caps, Earning } from '../../rules/core/earnings.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import type { Dated } from '../../shared/calendar.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { heldBack } from '../../sim/people/characters.ts';
import { noteEarning, roomFor } from '../../sim/people/earnings.ts';
import { transfer } from '../../sim/people/ledger.ts';
import type { Character, Work } from '../../sim/work.ts';

/** A table game has its own ways to XP. */
export const isFightGame = (ruleset: Ruleset): ruleset is CombatRuleset => 'game' in ruleset;

/** What the rules of a fight game can know of this character's game. */
export const worldFor = (work: Work, character: Character): World =>
  ({ ...work.world, ruleset: work.gameOf(character) }) as unknown as World;

export const canEarn = (work: Work, character: Character): boolean =>
  !character.npc &&
  character.deletedAt === null &&
  !heldBack(work.sim, character.id) &&
  (work.sheet(character) as Sheet).condition !== 'dead';

interface Pay extends Omit<Earning, keyof Dated> {
  caps: Caps;
  /** For the ledger, and in lower case for the player. */
  reason: string;
}

/** As much of it as the caps allow. */
export function pay(work: Work, character: Character, { caps, reason, ...earning }: Pay): void {
  const { id } = character;
  const room = roomFor(work, id, earning.source, caps);
  const xp = Math.min(earning.xp, room);
  const cause = { reason, ...(earning.scene && { scene: earning.scene }) };
  if (xp === 0 || isRefusal(transfer(work, [{ holder: id, thing: 'xp', amount: xp }], cause))) return;
  noteEarning(work, id, { ...earning, xp });
  const sheet = work.sheet(work.character(id) ?? character) as Sheet;
  const cost = nextLevelCost(worldFor(work, character), sheet);
  const total = cost === undefined ? sheet.xp : `${sheet.xp}/${cost}`;
  const full = roomFor(work, id, earning.source, { ...caps, perDay: 0 }) === 0 ? 'this week' : 'today';
  const capped = xp === room ? ` That is the most for ${full}.` : '';
  tellPlayer(work, id, [`${who(id)} gains ${xp} XP for ${reason.toLowerCase()} (${total}).${capped}`]);
}
