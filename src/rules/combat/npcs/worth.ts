/** What a move is expected to do, in HP: damage to enemies and healing to friends, less the reverse. */

import { signed } from '../../../dice/roll.ts';
import { remembered } from '../../../shared/remembered.ts';
import { type Modifier, sumModifiers, type Tier } from '../../core/move-roll.ts';
import { firstLegal } from '../../core/prompts.ts';
import { asksOfMove } from '../definition/condition.ts';
import { type Effect, type EffectOf, isHarm, isOnSelf, recipientOf, type Trigger } from '../definition/effect.ts';
import { isBurden, ROLLS, type StandingModifier } from '../definition/modifier.ts';
import { effectsOf, type Move } from '../definition/move.ts';
import { MOST_IN_A_BAR } from '../definition/sheet.ts';
import { settled, withinSpread } from '../moves/aiming.ts';
import { additionsTo, expected, expectedAmount } from '../moves/amounts.ts';
import { damageTo } from '../moves/blow.ts';
import { summonsOf } from '../moves/casting.ts';
import { outcomeFor } from '../moves/changes.ts';
import { type Consequences, canApply, effectsPicked, isOfUse } from '../moves/choosing.ts';
import { pricesOf, turnsToCharge } from '../moves/costs.ts';
import { ailmentsOf } from '../moves/curing.ts';
import { actionOf, attemptAt, type Use } from '../moves/playing.ts';
import { chancesOf } from '../moves/rolling.ts';
import { saveAttempt } from '../moves/saving-throw.ts';
import { type MoveInPlay, occasionOf } from '../state/action.ts';
import { meets, stacksOf } from '../state/conditions.ts';
import { fighterOf } from '../state/fight.ts';
import { definitionOf, type View } from '../state/game.ts';
import { barOf, isBonus, isExposed, statusesOn } from '../state/sheet.ts';
import { candidatesFor } from '../state/targets.ts';

/** Whatever lasts is counted for so many rounds. */
const ROUNDS = 3;
/** Rough prices of what is not HP: an enemy's lost move, +1 to one roll, and how often a blow lands. */
const MOVE = 4;
const POINT = 0.6;
const LANDS = 0.8;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function blowTo(view: View, action: MoveInPlay, on: string, parts: EffectOf<'damage'>[]): number {
  const { by, plain } = action;
  const added: Modifier[] =
    plain || on === by ? [] : expected(view, additionsTo(view, occasionOf(action, by, on), ['damage']));
  const total =
    sum(parts.map(({ dice }) => expectedAmount(view, { ...action, target: on }, dice))) + sumModifiers(added);
  const damage = { total, piercing: 0, ignoresArmor: parts.some((one) => one.ignoresArmor), lethal: true };
  return damageTo(view, { action, damage, riders: [] }, on, on !== by && isExposed(view.sheet(on)));
}

/** What a modifier is worth for one round, to whoever has it. */
function modifierWorth(view: View, by: string, { on, amount, edge }: StandingModifier): number {
  const size =
    (amount ? expectedAmount(view, { by }, amount) : 0) + (edge ? (edge === 'disadvantage' ? -1.5 : 1.5) : 0);
  const price = (ROLLS as readonly string[]).includes(on) ? POINT : on.startsWith('healing') ? 0 : LANDS;
  return size * price * (isBurden(on) ? -1 : 1);
}

/** What a trigger is worth each time that it goes off, to whoever has it. */
function triggerWorth(view: View, by: string, { chance = 1, effects }: Trigger): number {
  const each = (one: Effect): number => {
    if (one.type === 'cancel') return MOVE;
    const size = one.type === 'damage' || one.type === 'heal' ? expectedAmount(view, { by }, one.dice) : POINT;
    return isOnSelf(one) && isHarm(one) ? -size : size;
  };
  return (sum(effects.map(each)) * (7 - chance)) / 6;
}

function lastingWorth(view: View, by: string, one: EffectOf<'lasting'>): number {
  const { modifiers = [], triggers = [], prevents = [], until = [], stats = {}, forbids, redirects, charges } = one;
  const rounds = Math.min(
    one.rounds ?? ROUNDS,
    ROUNDS,
    until.includes('takes-damage') || until.includes('attacks') ? 1 : ROUNDS,
  );
  const times = charges ? Math.min(rounds, expectedAmount(view, { by }, charges)) : rounds;
  const stopped = prevents.includes('moves') || prevents.includes('attacks') ? -MOVE : 0;
  const hampered = (forbids ? -POINT : 0) + (redirects ? (redirects === 'to-giver' ? POINT : -POINT) : 0);
  const each =
    stopped +
    hampered +
    sum(Object.values(stats)) * POINT +
    sum(modifiers.map((modifier) => modifierWorth(view, by, modifier)));
  return each * rounds + times * sum(triggers.map((trigger) => triggerWorth(view, by, trigger)));
}

const fells = (view: View, bar: string): boolean =>
  bar === 'hp' || (definitionOf(view).bars[bar]?.atZero ?? 'plays-on') !== 'plays-on';

/** Only what keeps a fighter standing counts: the rest is there to be spent. No move is worth being put out for. */
function priceOf(view: View, by: string, move: Move): number {
  const each = (move.staked ? [] : pricesOf(view, by, move)).map(({ bar, amount }) => {
    if (!bar || !fells(view, bar)) return 0;
    return amount < barOf(view.sheet(by), bar).value ? amount : MOST_IN_A_BAR;
  });
  return sum(each);
}

/** What one effect is worth to whoever gets it. */
function goodOf(view: View, action: MoveInPlay, on: string, one: Effect): number {
  const [{ by }, sheet] = [action, view.sheet(on)];
  switch (one.type) {
    case 'heal':
      if (sheet.condition !== 'well' || (on === by && !action.healsSelf) || one.transfer) return 0;
      return Math.min(expectedAmount(view, action, one.dice), sheet.maxHp - sheet.hp);
    case 'lasting':
      return stacksOf(view, on, one.name) >= (one.stacks ?? 1) ? 0 : lastingWorth(view, by, one);
    case 'temp-hp':
      return Math.max(0, expectedAmount(view, action, one.dice) - sheet.tempHp) * LANDS;
    case 'bar': {
      const { value, max } = barOf(sheet, one.bar);
      const change = Math.max(-value, Math.min(expectedAmount(view, { ...action, target: on }, one.dice), max - value));
      return change * (fells(view, one.bar) ? 1 : POINT);
    }
    case 'summon':
      return summonsOf(view, by) ? 0 : expectedAmount(view, { by }, one.dice) * LANDS * ROUNDS;
    case 'bonus':
    case 'advantage':
    case 'disadvantage':
    case 'reroll': {
      if (statusesOn(sheet).some((status) => isBonus(status) && status.move === action.id)) return 0;
      const size = one.type === 'bonus' ? { amount: `${one.dice ?? '0'}${signed(one.value)}` } : { edge: one.type };
      return modifierWorth(view, by, { on: one.on, ...size }) * (one.lasts === 'ongoing' ? ROUNDS : 1);
    }
    case 'cure':
      return ailmentsOf(view, on, one).length > 0 && one.what !== 'spell' ? POINT : 0;
    default:
      return isHarm(one) && canApply(view, action, one) ? -POINT * 2 : 0;
  }
}

function recipientsOf(view: View, action: MoveInPlay, one: Effect): string[] {
  const { by, target, spread } = action;
  const to = recipientOf(one);
  if (to === 'self') return [by];
  if (to !== 'target')
    return candidatesFor(view, by, to, target).slice(0, ['ally', 'random', 'target-ally'].includes(to) ? 1 : undefined);
  const others = spread ? withinSpread(view, action, spread, [one]) : [];
  return [target, ...others].slice(
    0,
    spread?.most ? Math.max(1, expectedAmount(view, { by }, spread.most)) : undefined,
  );
}

function effectsWorth(view: View, move: MoveInPlay, written: Effect[]): number {
  if (written.length === 0) return 0;
  const { action, effects } = settled(view, move, written);
  const { by, save } = action;
  const lots = new Map<string, Effect[]>();
  for (const one of effects)
    for (const on of recipientsOf(view, action, one))
      if (!one.if || meets(view, one.if, occasionOf(action, by, on === by ? action.target : on)))
        lots.set(on, [...(lots.get(on) ?? []), one]);
  const lotWorth = ([on, lot]: [string, Effect[]]): number => {
    const parts = lot.filter((one) => one.type === 'damage');
    const others = sum(lot.map((one) => (one.type === 'damage' ? 0 : goodOf(view, action, on, one))));
    const good = others - (parts.length > 0 ? blowTo(view, action, on, parts) : 0);
    if (fighterOf(view, on)?.side === fighterOf(view, by)?.side) return good;
    const saves = save ? chancesOf(view, saveAttempt(view, on, save.stat)).filter(({ tier }) => tier === 'hit') : [];
    return -good * (1 - sum(saves.map(({ chance }) => chance)));
  };
  return sum([...lots].map(lotWorth));
}

/** The picks that are best for whoever makes them, and what the outcome is then worth to the mover. */
export function bestPicks(
  view: View,
  action: MoveInPlay,
  rules: Consequences & { chooser?: string | undefined },
  count: number,
): { picks: string[]; worth: number } {
  const worthWith = (picks: string[]): number => effectsWorth(view, action, effectsPicked(rules, picks));
  const open = rules.options.filter((option) => isOfUse(view, action, option));
  // The options of a group are all worth the same.
  const distinct = open.filter(({ group }, at) => !group || open.findIndex((other) => other.group === group) === at);
  const isFoes =
    rules.chooser &&
    rules.chooser !== 'self' &&
    fighterOf(view, action.target)?.side !== fighterOf(view, action.by)?.side;
  const ranked = distinct
    .map((option) => ({ option, worth: worthWith([option.id]) }))
    .sort((a, b) => (b.worth - a.worth) * (isFoes ? -1 : 1));
  const picks = firstLegal({ options: ranked.map(({ option }) => option), pick: count });
  const alone = picks.length === 1 ? ranked.find(({ option }) => option.id === picks[0]) : undefined;
  return { picks, worth: alone?.worth ?? worthWith(picks) };
}

/** Results of one tier are worth the same, unless an effect asks which it was. */
const asksResult = remembered((move: Move) => effectsOf(move).some((one) => asksOfMove(one.if)));

export function moveWorth(view: View, move: Move, use: Use): number {
  const odds = move.stat
    ? chancesOf(view, attemptAt(view, move, use))
    : [{ tier: 'hit' as const, result: undefined, chance: 1 }];
  const worths = new Map<string | undefined, number>();
  function worthOn(tier: Tier, result: string | undefined): number {
    // The dice are not known beforehand, so an amount that names them is counted at the least that hits.
    const rolled = { result, margin: tier === 'miss' ? -1 : 1, totals: [1, 0] };
    const action = Object.assign(actionOf(view, move, use), rolled);
    const outcome = outcomeFor(view, move, action, tier);
    return bestPicks(view, action, outcome, outcome.pick).worth;
  }
  const worth = sum(
    odds.map(({ tier, result, chance }) => {
      const key = asksResult(move) ? result : tier;
      if (!worths.has(key)) worths.set(key, worthOn(tier, result));
      return chance * (worths.get(key) ?? 0);
    }),
  );
  return (worth - priceOf(view, use.by, move)) / (1 + turnsToCharge(view, use.by, use.id, move));
}
