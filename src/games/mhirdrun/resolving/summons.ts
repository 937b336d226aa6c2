/** A summoned ally. It is kept among its summoner's lasting effects, so it counts toward no side, and ends as they do. */

import { signed } from '../../../dice/roll.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import type { Lasting, Summoned } from '../character/sheet.ts';
import type { Play, View } from '../game.ts';
import type { EffectOf } from '../language/effect.ts';
import type { Action } from './action.ts';
import { rollAmount } from './amounts.ts';
import type { Blow } from './blow.ts';
import { endLasting, keep } from './lasting.ts';
import { lastingFrom } from './lasting-from.ts';

const LINES = phrases('summons', {
  comes: (by: string, name: string, hp: number) => `${who(by)} summons ${name} (${hp} HP).`,
  improved: (name: string, { hp, dice, skill, armor, guards }: Summoned) =>
    `${name} now has ${hp} HP, ${armor} armor, ${signed(skill)} to rolls and ${dice} damage${guards ? ', and stands guard' : ''}.`,
  takes: (by: string, name: string, taken: number, hp: number, maxHp: number) =>
    `${who(by)}'s ${name} takes ${taken} damage (${hp}/${maxHp} HP).`,
});

export const summonsOf = (view: View, summoner: string): (Lasting & { ally: Summoned }) | undefined =>
  view.sheet(summoner).lasting.find((one): one is Lasting & { ally: Summoned } => one.ally !== undefined);

/** One at a time: a new one sends the last away. */
export function summon(play: Play, action: Action, effect: EffectOf<'summon'>): void {
  const { by } = action;
  const { name, dice, skill, armor, guards = false } = effect;
  const hp = Math.max(1, rollAmount(play, by, effect.hp).total);
  endLasting(play, by, ({ ally }) => ally !== undefined);
  const ally = { hp, maxHp: hp, dice, skill, armor, guards, target: null };
  keep(play, by, { ...lastingFrom(play, action, by, effect), ally });
  play.say(LINES.comes(by, name, hp));
}

export function empower(play: Play, by: string, effect: EffectOf<'empower'>): void {
  const summons = summonsOf(play, by);
  if (!summons) return;
  const { ally } = summons;
  const more = effect.hp ? Math.max(0, rollAmount(play, by, effect.hp).total) : 0;
  ally.hp += more;
  ally.maxHp += more;
  ally.skill += effect.skill ?? 0;
  ally.armor += effect.armor ?? 0;
  ally.dice = effect.dice ?? ally.dice;
  ally.guards ||= effect.guards ?? false;
  play.say(LINES.improved(summons.name, ally));
}

export function woundSummons(play: Play, summoner: string, damage: Omit<NonNullable<Blow['damage']>, 'lethal'>): void {
  const summons = summonsOf(play, summoner);
  if (!summons) return;
  const { name, ally } = summons;
  const taken = Math.max(0, damage.total - (damage.ignoresArmor ? 0 : Math.max(0, ally.armor - damage.piercing)));
  ally.hp = Math.max(0, ally.hp - taken);
  play.say(LINES.takes(summoner, name, taken, ally.hp, ally.maxHp));
  if (ally.hp === 0) endLasting(play, summoner, (one) => one === summons);
}
