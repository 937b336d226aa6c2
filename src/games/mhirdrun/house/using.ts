/** A house move in play. It goes the same way as a basic one: declared, rolled, chosen from, and landed. */

import type { Choice } from '../../../rules/core/form.ts';
import type { MoveOutcome } from '../../../rules/core/move-data.ts';
import type { Tier } from '../../../rules/core/move-roll.ts';
import type { Phrase } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import { counted, who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, defineStep, type Play, step, type View } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { harmsOthers, isCost, natureOf } from '../language/harm.ts';
import { checkPosted, checkVictim, openFight } from '../moves/attack.ts';
import type { Action } from '../resolving/action.ts';
import {
  checkAble,
  checkFighting,
  checkSettled,
  checkStandard,
  checkUnoccupied,
  makeMove,
  NOT_RUNNING,
  spendInterrupt,
  spendStandard,
} from '../resolving/allowed.ts';
import { rollAmount } from '../resolving/amounts.ts';
import { declare, interruptAnswered } from '../resolving/interrupting.ts';
import { resolve } from '../resolving/outcome.ts';
import { checkReach, reachOf } from '../resolving/reach.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { checkEnemy, checkOpenTo, NO_SUCH_TARGET, reengage, targetChoices } from '../resolving/targets.ts';
import { checkUnbound } from '../spoils/bonds.ts';
import { effectsIn, findHouseMove, type HouseMove, moveOf, movesOf } from './catalog.ts';
import { checkCost, payFor } from './cost.ts';
import { gistOf } from './reading.ts';
import { checkNeeds, checkRecipient, isAttack } from './recipient.ts';

export interface Use {
  by: string;
  id: string;
  target: string;
}

export function houseAttempt(move: HouseMove, { by, id, target }: Omit<Use, 'target'> & Partial<Use>): Attempt {
  const kind = isAttack(move) ? 'attack' : undefined;
  const stat = move.stat === 'none' ? null : move.stat;
  return { by, id, name: move.name, spell: move.spell, stat, target: kind && target === by ? undefined : target, kind };
}

export function houseAction(move: HouseMove, { by, id, target }: Use): Action {
  const { name, spell, spread, save, healsSelf } = move;
  const undefendable = spell || move.kind !== 'standard';
  return { by, target, id, name, attack: isAttack(move), spell, spread, undefendable, save, healsSelf };
}

/** With no miss written, a miss has the cost of a 7-9 and none of its benefit. */
export function outcomeOf({ hit, partial, miss }: HouseMove, tier: Tier): MoveOutcome<Effect> {
  if (tier === 'hit') return hit;
  if (tier === 'partial') return partial ?? hit;
  if (miss) return miss;
  const { effects, options, pick } = partial ?? hit;
  const costs = options
    .map((option) => ({ ...option, effects: option.effects.filter(isCost) }))
    .filter((option) => option.effects.length > 0);
  return { text: '', effects: effects.filter(isCost), options: costs, pick: Math.min(pick, costs.length) };
}

const LINES = phrases('house', {
  uses: (by: string, name: string, target: string) =>
    `${who(by)} uses ${name}${target === by ? '' : ` on ${who(target)}`}.`,
  picks: (name: string, dice: Phrase, total: number) => `${name}: ${worded(dice)} gives ${counted(total, 'pick')}.`,
  outcome: (name: string, text: string) => `${name}: ${text}`,
});

export const rollHouseMove = step<Use & { move: HouseMove }>('house-move', (play, { move, ...use }) => {
  const { by, target } = use;
  if (move.stat === null) play.say(LINES.uses(by, move.name, target));
  const rolled = move.stat === null ? undefined : rollFor(play, houseAttempt(move, use));
  const { text, ...outcome } = outcomeOf(move, rolled?.tier ?? 'hit');
  // Under the move's name, so that staff's words cannot pass for a line of the referee's.
  if (text) play.say(LINES.outcome(move.name, text));
  if (move.pickDice && rolled?.tier !== 'miss' && outcome.options.length > 0) {
    const { total, shown } = rollAmount(play, by, move.pickDice);
    outcome.pick = Math.max(0, Math.min(total, outcome.options.length));
    play.say(LINES.picks(move.name, shown, outcome.pick));
  }
  resolve(play, { ...houseAction(move, use), exposed: rolled?.exposed ?? false, result: rolled?.result }, outcome);
});

function useHouseMove(play: Play, use: Use, move: HouseMove): void {
  payFor(play, use.by, use.id, move);
  const kind = move.kind === 'standard' || move.kind === 'interrupt' ? move.kind : 'free';
  declare(
    play,
    { ...use, name: move.name, kind, attack: isAttack(move), spell: move.spell },
    rollHouseMove({ ...use, move }),
  );
}

defineStep(interruptAnswered, (play, declared, { by, picks: [id] }) => {
  const fight = fightOf(play);
  const move = by && moveOf(play, by, id);
  if (!fight || !by || !id || !move) return;
  fight.beaten = play.scene.prompts.flatMap(({ kind, to }) => (kind === 'interrupt' ? to : []));
  play.withdraw(({ kind }) => kind === 'interrupt');
  spendInterrupt(play, by);
  useHouseMove(play, { by, id, target: move.target === 'self' ? by : declared.by }, move);
});

function checkTarget(view: View, move: HouseMove, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  if (!fightOf(view) && isHostile(move)) return checkVictim(view, target);
  if (target === view.me) {
    return move.target === 'enemy' ? refuse('bad-target', `${move.name} needs an enemy as its target.`) : undefined;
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

/** Outside a fight, such a move opens one. */
const isHostile = (move: HouseMove): boolean =>
  move.target === 'enemy' ||
  isAttack(move) ||
  effectsIn(move.hit).some((one) => one.type === 'lasting' && harmsOthers(one) && natureOf(one) === 'harmful');

function checkOpening(view: View, move: HouseMove): Refusal | undefined {
  if (move.kind !== 'standard' || move.target === 'self' || move.target === 'ally' || view.scene.state !== null)
    return refuse('not-in-fight', `${move.name} is for fights, and cannot open one.`);
  return checkUnbound(view, view.sheet(view.me)) ?? checkAble(view) ?? checkUnoccupied(view) ?? checkPosted(view);
}

function checkMoment(view: View, move: HouseMove): Refusal | undefined {
  if (move.kind === 'ritual') return refuse('is-ritual', `${move.name} is a ritual. Hand it in with Ritual.`);
  if (move.kind === 'passive')
    return refuse('is-passive', `${move.name} is always at work. There is nothing to press.`);
  if (move.kind === 'interrupt') return refuse('not-offered', `${move.name} is offered to you when it can be used.`);
  const fight = fightOf(view);
  if (!fight) return isHostile(move) ? checkOpening(view, move) : (checkAble(view) ?? checkUnoccupied(view));
  if (move.kind === 'standard') return checkStandard(view);
  return checkFighting(view) ?? checkAble(view) ?? (fight.turn ? checkSettled(view) : NOT_RUNNING);
}

export const ownMove = (view: View, key: unknown): HouseMove | undefined => moveOf(view, view.me, key);

export const NO_SUCH_MOVE = refuse('no-such-move', 'You do not have that move. Your sheet lists those you have.');

function moveChoices(view: View): Choice[] {
  return movesOf(view, view.sheet(view.me)).map(([value, move]) => ({
    value,
    label: move.name,
    note: gistOf(view, move),
  }));
}

/** Why the actor may not play a house move now, whether or not it is one of their own: an item's, say. */
export function checkHouseMove(view: View, key: string, target: string | undefined): Refusal | undefined {
  const move = findHouseMove(view, key);
  if (!move) return NO_SUCH_MOVE;
  return (
    checkMoment(view, move) ??
    checkCost(view, view.me, key, move) ??
    (target ? (checkTarget(view, move, target) ?? checkRecipient(view, view.me, move, target)) : undefined) ??
    checkNeeds(view, view.me, move, target)
  );
}

/** The actor plays a house move that `checkHouseMove` allows. It takes their turn, or opens a fight, as its kind says. */
export function playHouseMove(play: Play, key: string, target: string): void {
  const move = findHouseMove(play, key);
  if (!move) return;
  if (!fightOf(play) && isHostile(move)) openFight(play, target);
  if (move.kind === 'standard') spendStandard(play);
  else makeMove(play, play.me);
  reengage(play, target);
  useHouseMove(play, { by: play.me, id: key, target }, move);
}

/** Outside a fight the user comes first, and nobody else is picked for them, since that could open a fight. */
export function recipientChoices(view: View): Choice[] {
  if (fightOf(view)) return targetChoices(view);
  return [{ value: view.me, label: who(view.me) }, ...targetChoices(view).map((one) => ({ ...one, deliberate: true }))];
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
      choices: recipientChoices,
    },
  },
  check(view, { move, target }) {
    if (!move) return undefined;
    return ownMove(view, move) ? checkHouseMove(view, move, target) : NO_SUCH_MOVE;
  },
  odds(view, { move: key, target }) {
    const move = ownMove(view, key);
    return key && move?.stat ? oddsOf(view, houseAttempt(move, { by: view.me, id: key, target })) : undefined;
  },
  play: (play, { move, target }) => playHouseMove(play, move, target),
});
