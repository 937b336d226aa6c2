/** A house move in play. It goes the same way as a basic one: declared, rolled, chosen from, and landed. */

import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Choice } from '../../core/form.ts';
import type { MoveOutcome } from '../../core/move-data.ts';
import type { Tier } from '../../core/move-roll.ts';
import { counted, who } from '../../core/text.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, type Play, step, type View } from '../game.ts';
import {
  checkAble,
  checkFighting,
  checkSettled,
  checkStandard,
  checkUnoccupied,
  makeMove,
  NOT_RUNNING,
  spendStandard,
} from '../resolving/allowed.ts';
import { type Effect, harmsTarget, isCost, isOnTarget } from '../resolving/effects.ts';
import { declare } from '../resolving/interrupting.ts';
import { resolve } from '../resolving/outcome.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { checkEnemy, checkMelee, checkOpenTo, NO_SUCH_TARGET, reengage, targetChoices } from '../resolving/targets.ts';
import { effectsIn, effectsOf, type HouseMove, movesOf } from './catalog.ts';

interface Use {
  by: string;
  id: string;
  target: string;
}

const isAttack = (move: HouseMove): boolean =>
  move.target !== 'self' && effectsIn(move.hit).some((one) => one.type === 'damage' && isOnTarget(one));

function attempt(move: HouseMove, by: string, target: string | undefined): Attempt {
  const kind = isAttack(move) ? 'attack' : undefined;
  return { by, name: move.name, stat: move.stat === 'none' ? null : move.stat, target, kind };
}

/** With no miss written, a miss has the cost of a 7-9 and none of its benefit. */
function outcomeOf({ hit, partial, miss }: HouseMove, tier: Tier): MoveOutcome<Effect> {
  if (tier === 'hit') return hit;
  if (tier === 'partial') return partial ?? hit;
  if (miss) return miss;
  const { effects, options, pick } = partial ?? hit;
  const costs = options
    .map((option) => ({ ...option, effects: option.effects.filter(isCost) }))
    .filter((option) => option.effects.length > 0);
  return { text: '', effects: effects.filter(isCost), options: costs, pick: Math.min(pick, costs.length) };
}

export const rollHouseMove = step<Use & { move: HouseMove }>('house-move', (play, { by, target, move }) => {
  const { name, save, healsSelf } = move;
  if (move.stat === null) play.say(`${who(by)} uses ${name}${target === by ? '' : ` on ${who(target)}`}.`);
  const { tier, exposed } =
    move.stat === null ? { tier: 'hit' as const, exposed: false } : rollFor(play, attempt(move, by, target));
  const { text, ...outcome } = outcomeOf(move, tier);
  // Under the move's name, so that staff's words cannot pass for a line of the referee's.
  if (text) play.say(`${name}: ${text}`);
  const undefendable = move.spell || move.kind !== 'standard';
  resolve(play, { by, target, name, exposed, undefendable, save, healsSelf }, outcome);
});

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

export function payFor(play: Play, by: string, key: string, move: HouseMove): void {
  const sheet = play.sheet(by);
  sheet.mana -= move.mana;
  if (move.mana > 0) play.tell(by, `${move.name} costs ${move.mana} mana (${sheet.mana}/${sheet.maxMana}).`);
  if (move.kind === 'free') fighterOf(play, by)?.spent.push(key);
  if (move.uses === null) return;
  sheet.used[key] = (sheet.used[key] ?? 0) + 1;
  play.tell(by, `${move.name}: ${counted(move.uses - sheet.used[key], 'use')} left.`);
}

export function useHouseMove(play: Play, use: Use, move: HouseMove): void {
  payFor(play, use.by, use.id, move);
  const kind = move.kind === 'ritual' ? 'free' : move.kind;
  declare(
    play,
    { ...use, name: move.name, kind, attack: isAttack(move), spell: move.spell },
    rollHouseMove({ ...use, move }),
  );
}

export function checkRecipient(view: View, by: string, move: HouseMove, target: string): Refusal | undefined {
  if (target === by && move.target !== 'self' && effectsOf(move).some(harmsTarget)) {
    return refuse('bad-target', `${move.name} is for using on someone else.`);
  }
  const outOfReach = move.melee && target !== by && checkMelee(view, target);
  if (outOfReach) return outOfReach;
  if (!effectsIn(move.hit).some((one) => one.type === 'heal' && (isOnTarget(one) || target === by))) return undefined;
  if (view.sheet(target).condition !== 'well') {
    return refuse('cannot-be-healed', `${who(target)} cannot be healed until they have rested.`);
  }
  const selfish = target === by && fightOf(view) && !move.healsSelf;
  return selfish ? refuse('no-self-heal', `You cannot heal yourself with ${move.name} in a fight.`) : undefined;
}

function checkTarget(view: View, move: HouseMove, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  if (target === view.me) {
    return move.target === 'enemy' ? refuse('bad-target', `${move.name} needs an enemy as its target.`) : undefined;
  }
  if (move.target === 'self') return refuse('bad-target', `${move.name} works only on yourself.`);
  if (!fightOf(view)) return checkOpenTo(view, target);
  const [me, other] = [fighterOf(view, view.me), fighterOf(view, target)];
  if (move.target === 'enemy' || (move.target === 'anyone' && other?.side !== me?.side))
    return checkEnemy(view, target);
  const isAlly = other?.side === me?.side && !other?.out;
  return isAlly ? undefined : refuse('bad-target', `${move.name} needs an ally who is still in the fight.`);
}

function checkMoment(view: View, move: HouseMove): Refusal | undefined {
  if (move.kind === 'ritual') return refuse('is-ritual', `${move.name} is a ritual. Hand it in with Ritual.`);
  if (move.kind === 'interrupt') return refuse('not-offered', `${move.name} is offered to you when it can be used.`);
  const fight = fightOf(view);
  if (!fight) {
    const hostile = move.target === 'enemy' || isAttack(move);
    if (hostile) return refuse('not-in-fight', `${move.name} is for fights. Attack opens one.`);
    return checkAble(view) ?? checkUnoccupied(view);
  }
  if (move.kind === 'standard') return checkStandard(view);
  return checkFighting(view) ?? checkAble(view) ?? (fight.turn ? checkSettled(view) : NOT_RUNNING);
}

export const ownMove = (view: View, key: unknown): HouseMove | undefined =>
  movesOf(view, view.sheet(view.me)).find(([other]) => other === key)?.[1];

export const NO_SUCH_MOVE = refuse('no-such-move', 'You do not have that move. Your sheet lists those you have.');

function moveChoices(view: View): Choice[] {
  return movesOf(view, view.sheet(view.me)).map(([value, { name, kind, mana }]) => ({
    value,
    label: name,
    note: mana > 0 ? `${kind}, ${mana} mana` : kind,
  }));
}

export const useMove = command({
  id: 'house-move',
  label: 'Moves',
  menu: '',
  aliases: ['cast', 'use'],
  bare: true,
  fields: {
    move: { schema: id, ask: 'Which move?', choices: moveChoices },
    target: {
      schema: id,
      ask: 'On whom?',
      skipIfAlone: true,
      choices: (view) => [...(fightOf(view) ? [] : [{ value: view.me, label: who(view.me) }]), ...targetChoices(view)],
    },
  },
  check(view, args) {
    if (!args.move) return undefined;
    const move = ownMove(view, args.move);
    if (!move) return NO_SUCH_MOVE;
    const { target } = args;
    return (
      checkMoment(view, move) ??
      checkCost(view, view.me, args.move, move) ??
      (target ? (checkTarget(view, move, target) ?? checkRecipient(view, view.me, move, target)) : undefined)
    );
  },
  odds(view, args) {
    const move = ownMove(view, args.move);
    return move?.stat ? oddsOf(view, attempt(move, view.me, args.target)) : undefined;
  },
  play(play, args) {
    const move = ownMove(play, args.move);
    if (!move) return;
    const { target } = args;
    if (move.kind === 'standard') spendStandard(play);
    else makeMove(play, play.me);
    reengage(play, target);
    useHouseMove(play, { by: play.me, id: args.move, target }, move);
  },
});
