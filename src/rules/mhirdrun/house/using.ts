/** A house move in play. It goes the same way as a basic one: declared, rolled, chosen from, and landed. */
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Choice } from '../../core/form.ts';
import type { MoveOutcome } from '../../core/move-data.ts';
import type { Tier } from '../../core/move-roll.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, defineStep, type Play, step, type View } from '../game.ts';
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
import { type Effect, isCost, isOnTarget } from '../resolving/effects.ts';
import { declare, interruptAnswered } from '../resolving/interrupting.ts';
import { resolve } from '../resolving/outcome.ts';
import { checkReach, reachOf } from '../resolving/reach.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { checkEnemy, checkOpenTo, NO_SUCH_TARGET, reengage, targetChoices } from '../resolving/targets.ts';
import { effectsIn, type HouseMove, moveOf, movesOf } from './catalog.ts';
import { checkCost, payFor } from './cost.ts';
import { checkRecipient } from './recipient.ts';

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

const LINES = phrases('house', {
  uses: (by: string, name: string, target: string) =>
    `${who(by)} uses ${name}${target === by ? '' : ` on ${who(target)}`}.`,
  outcome: (name: string, text: string) => `${name}: ${text}`,
});

export const rollHouseMove = step<Use & { move: HouseMove }>('house-move', (play, { by, target, move }) => {
  const { name, save, healsSelf } = move;
  if (move.stat === null) play.say(LINES.uses(by, name, target));
  const { tier, exposed } =
    move.stat === null ? { tier: 'hit' as const, exposed: false } : rollFor(play, attempt(move, by, target));
  const { text, ...outcome } = outcomeOf(move, tier);
  // Under the move's name, so that staff's words cannot pass for a line of the referee's.
  if (text) play.say(LINES.outcome(name, text));
  const undefendable = move.spell || move.kind !== 'standard';
  resolve(play, { by, target, name, exposed, undefendable, save, healsSelf }, outcome);
});

export function useHouseMove(play: Play, use: Use, move: HouseMove): void {
  payFor(play, use.by, use.id, move);
  const kind = move.kind === 'ritual' ? 'free' : move.kind;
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

export const ownMove = (view: View, key: unknown): HouseMove | undefined => moveOf(view, view.me, key);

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
