/** Whether someone may play a move now, and on whom. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { remembered } from '../../../shared/remembered.ts';
import { who } from '../../core/text.ts';
import { TIERS } from '../definition/checks.ts';
import { asksOfTarget } from '../definition/condition.ts';
import { type Effect, harmsTarget, isCost, isHarm, isOnSelf, isOnTarget, recipientOf } from '../definition/effect.ts';
import { conditionInWords } from '../definition/in-words.ts';
import { effectsIn, effectsOf, isAttack, isFlight, isHostile, type Move } from '../definition/move.ts';
import { barName } from '../definition/sheet.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import { checkPosted, checkVictim } from '../fight/opening.ts';
import { type Aim, namesOf } from '../state/action.ts';
import {
  checkAble,
  checkConscious,
  checkFighting,
  checkSettled,
  checkStandard,
  checkTurn,
  checkUnheld,
  checkUnoccupied,
  NOT_IN_FIGHT,
  NOT_RUNNING,
} from '../state/allowed.ts';
import { checkUnbound } from '../state/bonds.ts';
import { meets } from '../state/conditions.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { definitionOf, nameOfStat, type View } from '../state/game.ts';
import { barOf } from '../state/sheet.ts';
import {
  candidatesFor,
  checkEnemy,
  checkMelee,
  checkOpenTo,
  checkReach,
  NO_SUCH_TARGET,
  reachOf,
} from '../state/targets.ts';
import { charmedBy, checkUnbarred, forbiddenBy } from '../state/traits.ts';
import { withinSpread } from './aiming.ts';
import { changesTo } from './changes.ts';
import { canApply, checkSentPicks } from './choosing.ts';
import { checkCost } from './costs.ts';
import { actionOf, statsFor } from './playing.ts';

function barFilledBy(one: Effect): string | undefined {
  if (one.type === 'heal') return 'hp';
  if (one.type !== 'mana' && one.type !== 'bar') return undefined;
  if (isHarm(one)) return undefined;
  return one.type === 'bar' ? one.bar : 'mana';
}

/** A move that only heals, cures or refills a bar is not paid for where it could do none of them. */
function checkHurt(view: View, by: string, move: Move, target: string): Refusal | undefined {
  const effects = effectsIn(move.hit).filter((one) => !isCost(one));
  const filled = effects.map(barFilledBy).find(Boolean);
  if (!filled) return undefined;
  const action = actionOf(view, move, { by, id: '', target });
  const reached = (one: Effect): string[] => {
    if (!isOnTarget(one)) return isOnSelf(one) ? [by] : candidatesFor(view, by, recipientOf(one));
    return [target, ...(move.spread ? withinSpread(view, action, move.spread, [one]) : [])];
  };
  function isOfUse(one: Effect): boolean {
    const key = barFilledBy(one);
    if (!key) return one.type !== 'cure' || canApply(view, action, one);
    return reached(one)
      .map((id) => barOf(view.sheet(id), key))
      .some(({ value, max }) => value < max);
  }
  if (effects.some(isOfUse)) return undefined;
  const bar = definitionOf(view).bars[filled];
  const name = filled !== 'hp' && (bar ? barName(filled, bar) : filled);
  const [lacking, full] = name ? [`short of ${name}`, `at full ${name}`] : ['hurt', 'unhurt'];
  const nobody = move.spread || !effects.every((one) => isOnTarget(one) || isOnSelf(one));
  const whole = nobody
    ? `Nobody whom it reaches is ${lacking}`
    : target === by
      ? `You are ${full}`
      : `${who(target)} is ${full}`;
  return refuse('no-change', `${whole}, so ${move.name} would be wasted.`);
}

export const checkRecipient = (view: View, by: string, move: Move, target: string): Refusal | undefined =>
  checkFitFor(view, by, move, target) ?? checkHurt(view, by, move, target);

function checkFitFor(view: View, by: string, move: Move, target: string): Refusal | undefined {
  if (target === by && move.target !== 'self' && effectsOf(move).some(harmsTarget)) {
    return refuse('bad-target', `${move.name} is for using on someone else.`);
  }
  const outOfReach = move.melee && target !== by && checkMelee(view, target);
  if (outOfReach) return outOfReach;
  const heals = (one: Effect): boolean => one.type === 'heal' && (isOnTarget(one) || (isOnSelf(one) && target === by));
  // A move that can heal several, or do something else in place of healing, is still of use.
  const hasOtherUse = move.spread || effectsIn(move.hit).some(({ type }) => type === 'cure');
  if (hasOtherUse || !effectsIn(move.hit).some(heals)) return undefined;
  if (view.sheet(target).condition !== 'well') {
    return refuse('cannot-be-healed', `${who(target)} cannot be healed until they have rested.`);
  }
  const barred = checkUnbarred(view, target, 'being-healed');
  if (barred) return barred;
  const selfish = target === by && fightOf(view) && !move.healsSelf;
  return selfish ? refuse('no-self-heal', `You cannot heal yourself with ${move.name} in a fight.`) : undefined;
}

/** The move's own conditions, and whatever bars its user from such moves. Those about a target wait for one. */
export function checkNeeds(
  view: View,
  by: string,
  id: string,
  move: Move,
  target: string | undefined,
): Refusal | undefined {
  const { name, spell, tags } = move;
  const known = (move.if ?? []).filter((one) => target || !asksOfTarget(one));
  const ban =
    forbiddenBy(view, by, namesOf({ id, name, spell, tags, attack: isAttack(move) })) ??
    (isHostile(move) ? charmedBy(view, by, target) : undefined);
  const lack = move.needs?.find((need) => !meets(view, need.if, { self: by }));
  const unmet = known.find((one) => !meets(view, [one], { self: by, other: target }));
  return (
    (spell ? checkUnbarred(view, by, 'spells') : undefined) ??
    (isAttack(move) ? checkUnbarred(view, by, 'attacks') : undefined) ??
    (isFlight(move) ? checkUnbarred(view, by, 'running') : undefined) ??
    (ban && refuse('prevented', `You cannot use ${move.name} for now (${ban.name}).`)) ??
    (lack && refuse(lack.code, lack.otherwise)) ??
    (unmet &&
      refuse(
        'condition-unmet',
        `${move.name} works only if ${conditionInWords(unmet, namerIn(definitionOf(view), String))}.`,
      ))
  );
}

function checkTarget(view: View, move: Move, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  if (!fightOf(view) && isHostile(move)) return checkVictim(view, target);
  if (target === view.me) {
    return move.target === 'enemy' ? refuse('bad-target', `${move.name} needs a target on the other side.`) : undefined;
  }
  if (move.target === 'self') return refuse('bad-target', `${move.name} works only on yourself.`);
  if (!fightOf(view)) return checkOpenTo(view, target, reachOf(view, !move.melee));
  const [me, other] = [fighterOf(view, view.me), fighterOf(view, target)];
  if (move.target === 'enemy' || (move.target === 'anyone' && other?.side !== me?.side))
    return checkEnemy(view, target) ?? checkReach(view, target, !move.melee);
  const isAlly = other?.side === me?.side && !other?.out;
  return isAlly
    ? checkReach(view, target, !move.melee)
    : refuse('bad-target', `${move.name} needs an ally who is still in the fight.`);
}

function checkOpening(view: View, move: Move): Refusal | undefined {
  if (move.kind !== 'standard' || move.target === 'self' || move.target === 'ally' || view.scene.state !== null)
    return refuse('not-in-fight', `${move.name} is for fights, and cannot open one.`);
  return checkUnbound(view, view.sheet(view.me)) ?? checkAble(view) ?? checkUnoccupied(view) ?? checkPosted(view);
}

function checkMoment(view: View, move: Move): Refusal | undefined {
  if (move.kind === 'ritual') return refuse('is-ritual', `${move.name} is a ritual. Hand it in with Ritual.`);
  if (move.kind === 'passive')
    return refuse('is-passive', `${move.name} is always at work. There is nothing to press.`);
  if (move.kind === 'interrupt') return refuse('not-offered', `${move.name} is offered to you when it can be used.`);
  const fight = fightOf(view);
  if (!fight && isFlight(move)) return NOT_IN_FIGHT;
  if (!fight) return isHostile(move) ? checkOpening(view, move) : (checkAble(view) ?? checkUnoccupied(view));
  if (move.kind === 'standard' && isFlight(move)) return checkTurn(view) ?? checkConscious(view) ?? checkUnheld(view);
  if (move.kind === 'standard') return checkStandard(view);
  return checkFighting(view) ?? checkAble(view) ?? (fight.turn ? checkSettled(view) : NOT_RUNNING);
}

export const NO_SUCH_MOVE = refuse('no-such-move', 'You do not have that move. Your sheet lists those you have.');

const optionsOf = remembered((move: Move) => TIERS.flatMap((tier) => move[tier]?.options ?? []));

/** What the player sent, apart from the target. */
function checkAim(view: View, id: string, move: Move, { target, stat, picks }: Aim): Refusal | undefined {
  if (stat && !statsFor(view, view.me, move, target).includes(stat))
    return refuse('wrong-stat', `You cannot roll ${move.name} with ${nameOfStat(view, stat)} now.`);
  const own = optionsOf(move);
  if (!checkSentPicks(own, picks)) return undefined;
  const changes = changesTo(view, actionOf(view, move, { by: view.me, id, target: view.me }));
  const added = [...changes, ...changes.map(({ asks }) => asks)].flatMap((one) => one?.options ?? []);
  return checkSentPicks([...own, ...added], picks);
}

/** Why the actor may not play the move now, whether or not it is one of their own: an item's, say. */
export function checkMove(view: View, key: string, move: Move | undefined, aim: Aim): Refusal | undefined {
  if (!move) return NO_SUCH_MOVE;
  const { target } = aim;
  return (
    checkMoment(view, move) ??
    checkCost(view, view.me, key, move) ??
    (target ? (checkTarget(view, move, target) ?? checkRecipient(view, view.me, move, target)) : undefined) ??
    checkNeeds(view, view.me, key, move, target) ??
    checkAim(view, key, move, aim)
  );
}
