/** What a house move costs its user. */

import { phrases } from '../../../rules/core/phrase.ts';
import { counted } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { fighterOf } from '../fight/fight.ts';
import type { Play, View } from '../game.ts';
import type { HouseMove } from './catalog.ts';

export function checkCost(view: View, by: string, key: string, move: HouseMove): Refusal | undefined {
  const { mana, used } = view.sheet(by);
  if (mana < move.mana)
    return refuse('no-mana', `${move.name} costs ${move.mana} mana, and you have ${mana}. Rest first.`);
  if (move.uses !== null && (used[key] ?? 0) >= move.uses) {
    const refill = move.refill === 'rest' ? 'you rest' : 'staff give you more';
    return refuse('no-uses', `You have no use of ${move.name} left until ${refill}.`);
  }
  const spent = move.kind === 'free' && fighterOf(view, by)?.spent.includes(key);
  return spent ? refuse('free-move-spent', `${move.name} works once a fight.`) : undefined;
}

const LINES = phrases('house', {
  mana: (move: string, cost: number, left: number, most: number) => `${move} costs ${cost} mana (${left}/${most}).`,
  usesLeft: (move: string, left: number) => `${move}: ${counted(left, 'use')} left.`,
});

export function payFor(play: Play, by: string, key: string, move: HouseMove): void {
  const sheet = play.sheet(by);
  sheet.mana -= move.mana;
  if (move.mana > 0) play.tell(by, LINES.mana(move.name, move.mana, sheet.mana, sheet.maxMana));
  if (move.kind === 'free') fighterOf(play, by)?.spent.push(key);
  if (move.uses === null) return;
  sheet.used[key] = (sheet.used[key] ?? 0) + 1;
  play.tell(by, LINES.usesLeft(move.name, move.uses - sheet.used[key]));
}
