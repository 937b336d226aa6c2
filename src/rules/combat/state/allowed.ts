/** When a character may make a move of each kind, and what making one costs. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { midMove, type Prompt } from '../../core/scene.ts';
import { duration, who } from '../../core/text.ts';
import { everyone, fighterOf, fightOf } from './fight.ts';
import { definitionOf, fromExtensions, type Play, type View, type World } from './game.ts';
import { breakRest } from './resting.ts';
import type { Sheet } from './sheet.ts';
import { heldBy, victimOf } from './statuses.ts';
import { barredBy } from './traits.ts';

export const NOT_IN_FIGHT = refuse('not-in-fight', 'You are not in a fight. Attack opens one.');
const MID_MOVE = refuse('mid-move', 'A move is still being settled. Try again once it is.');
export const INTERRUPT_SPENT = refuse('interrupt-spent', 'You have used your Interrupt this round.');
export const ALREADY_INTERRUPTED = refuse(
  'already-interrupted',
  'That move has been interrupted once already. You keep your Interrupt.',
);

export const checkSettled = ({ scene }: View): Refusal | undefined => (midMove(scene) ? MID_MOVE : undefined);

export function checkAlive(view: View, character = view.me): Refusal | undefined {
  const dead = refuse('dead', 'This character is dead. You can make another from the cog.');
  return view.sheet(character).condition === 'dead' ? dead : undefined;
}

export function checkConscious(view: View, character = view.me): Refusal | undefined {
  const { condition, hp } = view.sheet(character);
  if (condition === 'unconscious') return refuse('unconscious', 'You are unconscious until you have rested.');
  if (condition === 'helpless' && hp === 0) return refuse('helpless', 'You are down, and your fate is not yet told.');
  return checkAlive(view, character);
}

export function checkUnheld(view: View, character = view.me): Refusal | undefined {
  const hold = heldBy(view, character);
  if (hold) return refuse('held', `You cannot move (${hold.name}) until you save or ${who(hold.by ?? '')} lets go.`);
  const pinned = barredBy(view, character, 'moves');
  if (pinned) return refuse('held', `You cannot make a move (${pinned}). You can still pass or yield.`);
  const victim = victimOf(view, character);
  return victim ? refuse('holding', `Holding ${who(victim)} takes all your moves. Let go first.`) : undefined;
}

/** Fit for any move at all. */
export function checkAble(view: View, character = view.me): Refusal | undefined {
  const helpless = refuse('helpless', 'You are helpless until you have rested: you can only run away, pass or yield.');
  return (
    checkConscious(view, character) ??
    (view.sheet(character).condition === 'helpless' ? helpless : checkUnheld(view, character))
  );
}

/**
 * For a move outside any fight. There each move is a scene of its own, so nothing else stops a player from leaving a
 * cost unpaid.
 */
export function checkUnoccupied(view: View): Refusal | undefined {
  const { facts, me } = view;
  if (view.sheet(me).creature?.monster) return refuse('out-of-fight', 'A monster takes part only in its own fight.');
  if (facts.isBusy(me)) return refuse('in-fight', 'You are busy in another fight, or at a table.');
  const open = facts.owesAnswer(me);
  return open ? refuse('answer-first', 'Your last move still needs an answer. Touch the HUD to give it.') : undefined;
}

export function outsideFights(view: View, what: string): Refusal | undefined {
  const fighting = fightOf(view) !== null || view.facts.isBusy(view.me);
  return fighting ? refuse('in-fight', `${what} must wait until the fight is over.`) : undefined;
}

/** For a move that is only made outside fights. */
export const checkAtPeace = (view: View, what: string): Refusal | undefined =>
  outsideFights(view, what) ?? checkAble(view) ?? checkUnoccupied(view);

export function checkFighting(view: View): Refusal | undefined {
  const fighter = fighterOf(view, view.me);
  if (!fighter) return NOT_IN_FIGHT;
  return fighter.out ? refuse('out-of-fight', 'You are out of this fight, and must wait for it to end.') : undefined;
}

/** For a roll that the story forces on someone, which takes neither their turn nor their Interrupt. */
export const checkForced = (view: View): Refusal | undefined =>
  fightOf(view) ? (checkFighting(view) ?? checkSettled(view)) : (checkConscious(view) ?? checkUnoccupied(view));

export function checkTurn(view: View): Refusal | undefined {
  const turn = fightOf(view)?.turn;
  const refusal = checkFighting(view);
  if (refusal) return refusal;
  if (!turn) return refuse('not-your-turn', 'Turns begin once the order is set and the sides are locked.');
  if (turn.of !== view.me) return refuse('not-your-turn', `It is ${who(turn.of)}'s turn.`);
  if (turn.stage !== 'open') return refuse('not-your-turn', 'You have made your move, and it is being settled.');
  return checkSettled(view);
}

export const checkStandard = (view: View): Refusal | undefined => checkTurn(view) ?? checkAble(view);

export const hasInterrupt = (view: View, character: string): boolean =>
  fighterOf(view, character)?.interruptRound !== fightOf(view)?.round;

export const NOT_RUNNING = refuse('not-running', 'That must wait until the order is set and the sides are locked.');

/** For an Interrupt that a player makes unasked, and that is the turn's one interruption. */
export function checkInterrupt(view: View, { interrupts = true } = {}): Refusal | undefined {
  const fight = fightOf(view);
  const refusal = checkFighting(view) ?? checkAble(view);
  if (!fight || refusal) return refusal;
  if (!fight.turn) return NOT_RUNNING;
  if (fight.turn.of === view.me) return refuse('own-turn', "That is an Interrupt, for someone else's turn.");
  if (!hasInterrupt(view, view.me)) return INTERRUPT_SPENT;
  if (interrupts && fight.interrupted) return ALREADY_INTERRUPTED;
  return checkSettled(view);
}

/** Any move of one's own. Forced rolls are not. */
export function makeMove(play: Play, character: string): void {
  breakRest(play, character);
  const fighter = fighterOf(play, character);
  if (fighter) Object.assign(fighter, { hasMoved: true, clinging: null });
}

export function spendStandard(play: Play, { running = false } = {}): void {
  makeMove(play, play.me);
  if (!running) play.sheet(play.me).headStart = 0;
  const fight = fightOf(play);
  if (!fight) return;
  fight.beaten = [];
  for (const fighter of everyone(fight)) Object.assign(fighter, { wantsPause: false, wantsEnd: false });
  withdrawYield(play, play.me);
  delete fighterOf(play, play.me)?.charged;
  const [{ turn }, { movesPerTurn }] = [fight, definitionOf(play).fight];
  if (turn && (turn.moves ?? 0) + 1 < movesPerTurn) {
    turn.moves = (turn.moves ?? 0) + 1;
    play.newMoment();
    return;
  }
  if (turn) turn.stage = 'moved';
  play.stopClock('turn', 'warning', 'absent');
}

/** Ends the safety of an escape, which would otherwise buy two minutes in which to rob a place, and be attacked by nobody. */
export function giveUpEscape(play: Play): void {
  Object.assign(play.sheet(play.me), { escapingUntil: null, outOfReachUntil: null });
}

export function spendInterrupt(play: Play, character: string, { interrupts = true } = {}): void {
  makeMove(play, character);
  play.sheet(character).headStart = 0;
  const [fight, fighter] = [fightOf(play), fighterOf(play, character)];
  if (!fight || !fighter) return;
  fighter.interruptRound = fight.round;
  if (interrupts) fight.interrupted = true;
  dropFromInterrupts(play, character);
}

/** Takes someone off the offers that they can no longer take. An offer left with nobody lapses. */
export function dropFromOffers(play: Play, character: string, kinds: string[]): void {
  for (const prompt of play.scene.prompts.filter(({ kind, to }) => kinds.includes(kind) && to.includes(character))) {
    prompt.to = prompt.to.filter((other) => other !== character);
    if (prompt.to.length === 0) play.lapse(prompt);
  }
}

export const yieldOf =
  (character: string) =>
  ({ kind, next }: Prompt): boolean =>
    kind === 'yield' && next.data === character;

export const withdrawYield = (play: Play, character: string): void => play.withdraw(yieldOf(character));

export const dropFromInterrupts = (play: Play, character: string): void =>
  dropFromOffers(play, character, fromExtensions(play, 'offers').flat());

const HELD_MS = 15 * 60_000;

export function justFought({ now }: World, { foughtAt }: Sheet): Refusal | undefined {
  if (foughtAt === null || now >= foughtAt + HELD_MS) return undefined;
  return refuse('just-fought', `You have just been in a fight. Wait ${duration((foughtAt + HELD_MS - now) / 1000)}.`);
}
