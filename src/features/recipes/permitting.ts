/** Why a recipe may not be made now. */
import { holds } from '../../dice/evaluate.ts';
import { nameOf as spelled } from '../../dice/formula.ts';
import { inWords } from '../../dice/words.ts';
import { coinLot, lotsInWords } from '../../rules/core/goods/purse.ts';
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { counted, duration } from '../../rules/core/text.ts';
import { isEarlierDay, MINUTE_MS } from '../../shared/calendar.ts';
import { itemIdOf, MOST_HELD } from '../../shared/counted.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { AT_PLACE_METRES } from '../../sim/commands/dealing.ts';
import { findContent, nameOf } from '../../sim/content/names.ts';
import { scopeFor } from '../../sim/people/formulas.ts';
import { balanceOf } from '../../sim/people/ledger.ts';
import { checkLoad, weigh } from '../../sim/people/load.ts';
import type { Requester } from '../../sim/requester.ts';
import type { Character, Work } from '../../sim/work.ts';
import { checkNames, lotsFor, nowIn } from './book.ts';
import { propFor } from './props.ts';
import { laborOf, makingsOf } from './tables.ts';
import { largestGains } from './yields.ts';

function checkMaker(work: Work, maker: Character, recipe: Recipe): Refusal | undefined {
  const { name, level, needs, costs } = recipe;
  const [game, scope] = [work.gameOf(maker), scopeFor(work, maker)];
  if (checkNames(game, recipe)) return refuse('wrong-game', `${name} is not for characters of ${game.name}.`);
  if (!holds(`level >= ${level}`, scope)) return refuse('not-enough', `${name} needs level ${level}.`);
  if (needs && !holds(needs, scope)) return refuse('not-enough', `${name} needs this of you: ${inWords(needs)}.`);
  for (const { bar } of costs) {
    const amount = costs.reduce((sum, cost) => sum + (cost.bar === bar ? cost.amount : 0), 0);
    if (!holds(`${spelled(bar)} ${bar === 'hp' ? '>' : '>='} ${amount}`, scope))
      return refuse('not-enough', `${name} takes ${amount} ${bar}, which is more than you can spare.`);
  }
  return undefined;
}

function checkPack(work: Work, { id }: Character, recipe: Recipe): Refusal | undefined {
  const { name, tool, takes, coins, gives, pays } = recipe;
  if (tool && balanceOf(work, id, `item:${tool}`) === 0)
    return refuse('not-enough', `${name} needs a tool that you do not have: ${nameOf(work, 'items', tool)}.`);
  const taken = lotsFor(work, takes, coins);
  const short = taken.find(({ thing, amount }) => balanceOf(work, id, thing) < amount);
  if (short) {
    const [held, item] = [balanceOf(work, id, short.thing), itemIdOf(short.thing)];
    const has =
      short.thing === 'coins'
        ? coinLot(work.sim.settings, held).words
        : `${held || 'no'} ${nameOf(work, 'items', item)}`;
    return refuse('not-enough', `${name} takes ${lotsInWords(taken)}. You have ${has}.`);
  }
  if (lotsFor(work, gives, pays).some(({ thing, amount }) => balanceOf(work, id, thing) + amount > MOST_HELD))
    return refuse('too-much', `You may have ${MOST_HELD} of a thing at most.`);
  const heaviest = largestGains(recipe).map((items) => weigh(work, lotsFor(work, items)));
  return checkLoad(work, id, Math.max(...heaviest) - weigh(work, taken));
}

function checkLimits({ work, caller }: Requester, id: string, recipe: Recipe): Refusal | undefined {
  const { name, minutes, everyMinutes, mostPerDay } = recipe;
  const { sql } = work.sim;
  const [{ at: now, timeZone }, person] = [nowIn(work), work.person(caller.avatar)?.person ?? ''];
  const tries = everyMinutes + mostPerDay > 0 ? makingsOf.all(sql, { person, recipe: id }) : [];
  if (mostPerDay > 0 && tries.filter((one) => !isEarlierDay(one, { at: now, timeZone })).length >= mostPerDay) {
    const most = `${name} may be tried ${mostPerDay === 1 ? 'once' : counted(mostPerDay, 'time')} a day`;
    return refuse('too-soon', `${most}, by all your characters together. The day turns at midnight, ${timeZone} time.`);
  }
  const wait = (tries.at(-1)?.at ?? Number.NEGATIVE_INFINITY) + everyMinutes * MINUTE_MS - now;
  if (wait > 0) return refuse('too-soon', `You can try ${name} again in ${duration(wait / 1000)}.`);
  const labor = minutes > 0 ? laborOf.one(sql, { person }) : undefined;
  return (
    labor && refuse('too-soon', `You are at work on ${labor.name} for ${duration((labor.dueAt - now) / 1000)} more.`)
  );
}

/** It leaves out what refuses any purchase. */
export function checkRecipe(requester: Requester, maker: Character, id: string, recipe: Recipe): Refusal | undefined {
  const { work } = requester;
  const { name, place } = recipe;
  const retired = Object.keys(recipe.gives).find((item) => findContent(work.sim, 'items', item)?.retired);
  if (retired) return refuse('no-such-item', `${nameOf(work, 'items', retired)} is no longer made in this sim.`);
  if (place && !work.facts.placesNear(maker.id, AT_PLACE_METRES).includes(place))
    return refuse('too-far', `${name} is made at ${nameOf(work, 'places', place)}. Go there first.`);
  const prop = propFor(requester, id, recipe);
  if (isRefusal(prop)) return prop;
  return checkMaker(work, maker, recipe) ?? checkLimits(requester, id, recipe) ?? checkPack(work, maker, recipe);
}
