/** What a move costs, and how often it can be made. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { counted, duration } from '../../core/text.ts';
import type { Effect } from '../definition/effect.ts';
import { costsOf, isHostile, type Move } from '../definition/move.ts';
import { barName } from '../definition/sheet.ts';
import { changeBar } from '../state/bars.ts';
import { stacksOf } from '../state/conditions.ts';
import { fighterOf, fightOf, roundOf } from '../state/fight.ts';
import { definitionOf, type Play, type View } from '../state/game.ts';
import { dropToZero } from '../state/leaving.ts';
import { barOf } from '../state/sheet.ts';
import { spendStacks } from '../state/statuses.ts';
import { expectedAmount } from './amounts.ts';

interface Price {
  /** Left out for the stacks of a lasting effect. */
  bar: string | undefined;
  name: string;
  amount: number;
}

/** Two costs in one thing are one price. */
export function pricesOf(view: View, by: string, move: Move): Price[] {
  const prices = new Map<string, Price>();
  for (const { bar, stacksOf: name = '', amount } of costsOf(move)) {
    const [known, key] = [bar && definitionOf(view).bars[bar], `${bar} ${name}`];
    const sum = (prices.get(key)?.amount ?? 0) + Math.max(0, Math.floor(expectedAmount(view, { by }, amount)));
    if (sum > 0) prices.set(key, { bar, name: bar && known ? barName(bar, known) : name, amount: sum });
  }
  return [...prices.values()];
}

function checkPrice(view: View, by: string, move: Move, { bar, name, amount }: Price): Refusal | undefined {
  const had = bar ? barOf(view.sheet(by), bar).value : stacksOf(view, by, name);
  if (had >= amount + (bar === 'hp' ? 1 : 0)) return undefined;
  const short = `${move.name} costs ${amount} ${name}, and you have ${had}.`;
  return bar === 'mana' ? refuse('no-mana', `${short} Rest first.`) : refuse('not-enough', short);
}

function checkUses(view: View, by: string, key: string, move: Move): Refusal | undefined {
  const { name, uses, refill, kind, usesPerFight = kind === 'free' ? 1 : undefined } = move;
  if (uses !== null && (view.sheet(by).used[key] ?? 0) >= uses)
    return refuse(
      'no-uses',
      `You have no use of ${name} left until ${refill === 'rest' ? 'you rest' : 'staff give you more'}.`,
    );
  const made = fighterOf(view, by)?.spent.filter((one) => one === key).length ?? 0;
  if (!usesPerFight || made < usesPerFight) return undefined;
  const often = usesPerFight === 1 ? 'once' : `${usesPerFight} times`;
  return refuse(kind === 'free' ? 'free-move-spent' : 'no-uses', `${name} works ${often} a fight.`);
}

function checkWait(view: View, by: string, key: string, move: Move): Refusal | undefined {
  const seconds = ((view.sheet(by).readyAt?.[key] ?? 0) - view.now) / 1000;
  if (move.cooldown?.seconds && seconds > 0)
    return refuse('too-soon', `${move.name} is ready again in ${duration(seconds)}.`);
  if (move.charging && !fightOf(view))
    return refuse('not-in-fight', `${move.name} is charged over your turns in a fight.`);
  const round = Math.max(move.fromRound ?? 0, fighterOf(view, by)?.readyIn?.[key] ?? 0);
  const waits = round > roundOf(view) && (fightOf(view) || isHostile(move));
  return waits ? refuse('too-soon', `${move.name} cannot be used until round ${round}.`) : undefined;
}

export const checkCost = (view: View, by: string, key: string, move: Move): Refusal | undefined =>
  pricesOf(view, by, move)
    .map((price) => checkPrice(view, by, move, price))
    .find(Boolean) ??
  checkUses(view, by, key, move) ??
  checkWait(view, by, key, move);

/** For a move that is staked, the effects that take its costs. */
export function stakeOf(view: View, by: string, move: Move): Effect[] | undefined {
  const prices = move.staked ? pricesOf(view, by, move) : [];
  const taking = ({ bar, name, amount }: Price): Effect =>
    bar
      ? { type: 'bar', to: 'self', bar, dice: `-${amount}` }
      : { type: 'spend', to: 'self', name, count: `${amount}` };
  return prices.length > 0 ? prices.map(taking) : undefined;
}

const LINES = phrases('house', {
  mana: (move: string, cost: number, left: number, most: number, bar = 'mana') =>
    `${move} costs ${cost} ${bar} (${left}/${most}).`,
  usesLeft: (move: string, left: number) => `${move}: ${counted(left, 'use')} left.`,
});

function pay(play: Play, by: string, move: Move, { bar, name, amount }: Price): void {
  if (!bar) {
    spendStacks(play, by, name, amount);
    return;
  }
  changeBar(definitionOf(play), play.sheet(by), bar, -amount);
  const { value, max } = barOf(play.sheet(by), bar);
  play.tell(by, LINES.mana(move.name, amount, value, max, name));
  if (value === 0) dropToZero(play, by, { storyteller: null, lethal: false }, bar);
}

export function payFor(play: Play, by: string, key: string, move: Move): void {
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  const { turns, seconds } = move.cooldown ?? {};
  if (!move.staked) for (const price of pricesOf(play, by, move)) pay(play, by, move, price);
  if (move.kind === 'free' || move.usesPerFight) fighter?.spent.push(key);
  if (fighter && turns !== undefined) fighter.readyIn = { ...fighter.readyIn, [key]: roundOf(play) + turns + 1 };
  if (seconds) sheet.readyAt = { ...sheet.readyAt, [key]: play.now + seconds * 1000 };
  if (move.uses === null) return;
  sheet.used[key] = (sheet.used[key] ?? 0) + 1;
  play.tell(by, LINES.usesLeft(move.name, move.uses - sheet.used[key]));
}

/** The turns that they must still spend on the move before the one in which it is made. */
export function turnsToCharge(view: View, by: string, key: string, { charging = 0 }: Move): number {
  const charged = fighterOf(view, by)?.charged;
  return charging - (charged?.move === key ? charged.turns : 0);
}
