/** From an effect as a move writes it to the status that a sheet keeps: a bonus, a lasting effect or a summoned ally. */

import { z } from 'zod';
import { signed } from '../../../dice/roll.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { statusRules } from '../definition/definition.ts';
import { type Effect, type EffectOf, natureOf } from '../definition/effect.ts';
import { namesUsed } from '../definition/names.ts';
import { type Blow, type MoveInPlay, moveIdOf } from '../state/action.ts';
import { figureNow } from '../state/conditions.ts';
import { definitionOf, type Play, type View } from '../state/game.ts';
import { type Status, type Summoned, statusesOn } from '../state/sheet.ts';
import { type Cast, endStatuses, keep } from '../state/statuses.ts';
import { rollAmount } from './amounts.ts';

/** The caster's level and stats that these amounts name. Left out where there are none. */
function figuresFor(play: Play, action: MoveInPlay, amounts: (string | undefined)[]): Pick<Status, 'figures'> {
  const figures = amounts
    .flatMap((amount) => (amount ? namesUsed(amount) : []))
    .flatMap((name) => {
      // A bar is the bearer's, as it stands at the time.
      const own =
        name.replace(/^(max|temp)_/, '').replaceAll('_', '-') in definitionOf(play).bars
          ? undefined
          : figureNow(play, action.by, name);
      return own ? [[name, action.figures?.[name] ?? own.value]] : [];
    });
  return figures.length > 0 ? { figures: Object.fromEntries(figures) } : {};
}

export function bonusFrom(
  play: Play,
  action: MoveInPlay,
  effect: Extract<Effect, { lasts: unknown }>,
): Omit<Status, 'at'> {
  const { by, name, spell, about = action.target } = action;
  const { on, lasts, againstTarget } = effect;
  const given = {
    name: moveIdOf(action),
    source: name,
    move: moveIdOf(action),
    lasts,
    ...(spell && { spell }),
    ...(againstTarget && { versus: about }),
    ...(action.amplified === 'double' && { count: 2 }),
  };
  if (effect.type !== 'bonus') return { ...given, rules: { modifiers: [{ on, edge: effect.type }] } };
  const { value, dice, againstMover } = effect;
  return {
    ...given,
    value,
    rules: { modifiers: [{ on, amount: dice }] },
    ...figuresFor(play, action, [dice]),
    ...(againstMover && { against: by }),
  };
}

const MOST_ROUNDS = 20;

/** Picks the rules out of an effect. */
const RULES = z.object(statusRules.shape);

export function lastingFrom(play: Play, action: MoveInPlay, on: string, effect: EffectOf<'lasting' | 'summon'>): Cast {
  const { by, spell, about = action.target } = action;
  const holds = effect.type === 'lasting' && effect.holds;
  const { rounds: written, charges, ...rules } = RULES.parse(effect);
  const rolled = (text: string): number =>
    Math.max(0, rollAmount(play, { ...action, amplified: undefined }, text).total);
  const { roundsDice, count: stacks } =
    effect.type === 'lasting' ? effect : { roundsDice: undefined, count: undefined };
  const rounds = roundsDice ? Math.max(1, Math.min(rolled(roundsDice), MOST_ROUNDS)) : written;
  const count = (stacks ? rolled(stacks) : 1) * (action.amplified === 'double' ? 2 : 1);
  const { modifiers = [], triggers = [] } = rules;
  const dice = triggers.flatMap(({ effects }) => effects).map((one) => ('dice' in one ? one.dice : undefined));
  return {
    name: effect.name,
    by,
    holds,
    // Nobody is asked to save against what helps them.
    save: effect.type === 'summon' || natureOf(rules) === 'helpful' ? null : (action.save ?? null),
    move: moveIdOf(action),
    ...figuresFor(play, action, [...modifiers.map(({ amount }) => amount), ...dice]),
    ...(spell && { spell }),
    ...(rounds && { rounds }),
    ...(count !== 1 && { count }),
    ...(rules.hours && { endsAt: play.now + Math.round(rules.hours * 3600_000) }),
    ...(charges && { charges: Math.max(1, rollAmount(play, { by }, charges).total) }),
    ...(Object.keys(rules).length > 0 && { rules, about: on === about ? by : about }),
    ...(rules.upkeep && typeof action.name === 'string' && { moveName: action.name }),
  };
}

const LINES = phrases('summons', {
  comes: (by: string, name: string, hp: number) => `${who(by)} summons ${name} (${hp} HP).`,
  improved: (name: string, { hp, dice, skill, armor, guards }: Summoned) =>
    `${name} now has ${hp} HP, ${armor} armor, ${signed(skill)} to rolls and ${dice} damage${guards ? ', and stands guard' : ''}.`,
  healed: (by: string, name: string, healed: number, hp: number, maxHp: number) =>
    `${who(by)}'s ${name} regains ${healed} HP (${hp}/${maxHp}).`,
  takes: (by: string, name: string, taken: number, hp: number, maxHp: number) =>
    `${who(by)}'s ${name} takes ${taken} damage (${hp}/${maxHp} HP).`,
});

export const summonsOf = (view: View, summoner: string): (Status & { ally: Summoned }) | undefined =>
  statusesOn(view.sheet(summoner)).find((one): one is Status & { ally: Summoned } => one.ally !== undefined);

/** One at a time: a new one sends the last away. */
export function summon(play: Play, action: MoveInPlay, effect: EffectOf<'summon'>): void {
  const { by } = action;
  const { name, dice, skill, armor, guards = false } = effect;
  const hp = Math.max(1, rollAmount(play, { by }, effect.hp).total);
  endStatuses(play, by, ({ ally }) => ally !== undefined);
  const ally = { hp, maxHp: hp, dice, skill, armor, guards, target: null };
  keep(play, by, { ...lastingFrom(play, action, by, effect), ally });
  play.say(LINES.comes(by, name, hp));
}

export function empower(play: Play, by: string, effect: EffectOf<'empower'>): void {
  const summons = summonsOf(play, by);
  if (!summons) return;
  const { ally } = summons;
  const more = effect.hp ? Math.max(0, rollAmount(play, { by }, effect.hp).total) : 0;
  ally.hp += more;
  ally.maxHp += more;
  ally.skill += effect.skill ?? 0;
  ally.armor += effect.armor ?? 0;
  ally.dice = effect.dice ?? ally.dice;
  ally.guards ||= effect.guards ?? false;
  play.say(LINES.improved(summons.name, ally));
}

export function healSummons(play: Play, summoner: string, amount: number): void {
  const summons = summonsOf(play, summoner);
  if (!summons) return;
  const { name, ally } = summons;
  const healed = Math.max(0, Math.min(amount, ally.maxHp - ally.hp));
  ally.hp += healed;
  if (healed > 0) play.say(LINES.healed(summoner, name, healed, ally.hp, ally.maxHp));
}

export function woundSummons(play: Play, summoner: string, damage: Omit<NonNullable<Blow['damage']>, 'lethal'>): void {
  const summons = summonsOf(play, summoner);
  if (!summons) return;
  const { name, ally } = summons;
  const taken = Math.max(0, damage.total - (damage.ignoresArmor ? 0 : Math.max(0, ally.armor - damage.piercing)));
  ally.hp = Math.max(0, ally.hp - taken);
  play.say(LINES.takes(summoner, name, taken, ally.hp, ally.maxHp));
  if (ally.hp === 0) endStatuses(play, summoner, (one) => one === summons);
}
