/** The one way that a move is played: paid for, declared, rolled, chosen from, and carried out. */

import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import type { Step } from '../../core/scene.ts';
import { counted, who, withLinks } from '../../core/text.ts';
import { TIERS } from '../definition/checks.ts';
import { isAttack, isFlight, isHostile, type Move, outcomeOf } from '../definition/move.ts';
import { openFight } from '../fight/opening.ts';
import type { Aim, Declared, MoveInPlay } from '../state/action.ts';
import { makeMove, spendStandard } from '../state/allowed.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { fromExtensions, type Play, step, type View, wordingOf } from '../state/game.ts';
import { isDown } from '../state/sheet.ts';
import { noteMove } from '../state/statuses.ts';
import { reengage } from '../state/targets.ts';
import { meets, pinnedBy } from '../state/traits.ts';
import { rollAmount } from './amounts.ts';
import { resolve } from './choosing.ts';
import { type Attempt, bestStat, rollFor } from './rolling.ts';

export interface Use extends Aim {
  by: string;
  id: string;
  target: string;
}

/** The stats that the mover may roll it with. */
export function statsFor(view: View, by: string, { stat, or }: Move, target?: string): string[] {
  if (!stat || stat === 'none') return [];
  return or && meets(view, or.if, { self: by, other: target }) ? [stat, or.stat] : [stat];
}

export function attemptAt(view: View, move: Move, { by, id, target, stat }: Aim & Omit<Use, 'target'>): Attempt {
  const { spell, check, against } = move;
  const name = wordingOf(view, move.name);
  const kind = isAttack(move) ? 'attack' : undefined;
  const rolled = stat ?? bestStat(view, by, statsFor(view, by, move, target));
  return {
    by,
    id,
    name,
    spell,
    check,
    against,
    kind,
    stat: rolled,
    target: kind && target === by ? undefined : target,
  };
}

export function actionOf(view: View, move: Move, { by, id, target, picks }: Use): MoveInPlay {
  const { spell, spread, save, healsSelf, plain } = move;
  const name = wordingOf(view, move.name);
  const undefendable = spell || move.kind !== 'standard';
  return { by, target, id, name, attack: isAttack(move), spell, spread, undefendable, save, healsSelf, plain, picks };
}

/** The line to say, where an extension makes the move a hit with no roll. */
export const sureHit = (view: View, by: string, flees: boolean): Phrase | undefined =>
  fromExtensions(view, 'sureHit')
    .map((ask) => ask(view, by, { flees }))
    .find(Boolean);

const LINES = phrases('house', {
  uses: (by: string, name: string, target: string) =>
    `${who(by)} uses ${name}${target === by ? '' : ` on ${who(target)}`}.`,
  picks: (name: string, dice: Wording, total: number) => `${name}: ${worded(dice)} gives ${counted(total, 'pick')}.`,
  outcome: (name: string, text: string) => `${name}: ${withLinks(text)}`,
  mana: (move: string, cost: number, left: number, most: number) => `${move} costs ${cost} mana (${left}/${most}).`,
  usesLeft: (move: string, left: number) => `${move}: ${counted(left, 'use')} left.`,
});

/** Its stored name is from when only house moves were played so. */
export const rollTheMove = step<Use & { move: Move }>('house-move', (play, { move, ...use }) => {
  const { by, target } = use;
  const unrolled = move.stat === null ? LINES.uses(by, move.name, target) : sureHit(play, by, isFlight(move));
  if (unrolled) play.say(unrolled);
  const verdicts = Object.fromEntries(TIERS.map((tier) => [tier, wordingOf(play, outcomeOf(move, tier).verdict)]));
  const {
    tier = 'hit',
    result,
    margin,
    exposed = false,
  } = unrolled ? {} : rollFor(play, attemptAt(play, move, use), verdicts);
  const action = { ...actionOf(play, move, use), exposed, result, margin };
  const { text, ...outcome } = outcomeOf(move, tier);
  // Under the move's name, so that staff's words cannot pass for a line of the referee's.
  if (text) play.say(LINES.outcome(move.name, text));
  if (move.pickDice && tier !== 'miss' && outcome.options.length > 0) {
    const { total, shown } = rollAmount(play, action, move.pickDice);
    outcome.pick = Math.max(0, Math.min(total, outcome.options.length));
    play.say(LINES.picks(move.name, shown, outcome.pick));
  }
  resolve(play, action, outcome);
});

interface Unrolled {
  declared: Declared;
  /** The move itself, and what happens in its place if it is stopped. */
  roll: Step;
  otherwise?: Step | undefined;
  cancelled?: boolean;
}

const INTERRUPT_LINES = phrases('interrupt', {
  stopped: (by: string, move: Wording, cancelled: boolean | undefined) =>
    `${who(by)}'s ${worded(move)} ${cancelled ? 'is cancelled' : 'comes to nothing'}.`,
});

const proceed = step<Unrolled>('proceed', (play, { declared, roll, otherwise, cancelled }) => {
  const gone = (id: string): boolean => Boolean(fighterOf(play, id)?.out) || isDown(play.sheet(id));
  const { by, target, name } = declared;
  const helpless = play.sheet(by).condition === 'helpless' && !declared.flees;
  const stopped = gone(by) || helpless || pinnedBy(play, by) || (target && gone(target));
  if (!cancelled && !stopped) return play.push(roll);
  play.say(INTERRUPT_LINES.stopped(by, name, cancelled));
  if (otherwise) play.push(otherwise);
});

/** Announces a move, so that it can be interrupted before `roll` runs. */
export function declare(play: Play, declared: Declared, roll: Step, otherwise?: Step): void {
  noteMove(play, declared);
  play.push(proceed({ declared, roll, otherwise }));
  for (const moveDeclared of fromExtensions(play, 'moveDeclared')) moveDeclared(play, declared);
}

export function payFor(play: Play, by: string, key: string, move: Move): void {
  const sheet = play.sheet(by);
  sheet.mana -= move.mana;
  if (move.mana > 0) play.tell(by, LINES.mana(move.name, move.mana, sheet.mana, sheet.maxMana));
  if (move.kind === 'free') fighterOf(play, by)?.spent.push(key);
  if (move.uses === null) return;
  sheet.used[key] = (sheet.used[key] ?? 0) + 1;
  play.tell(by, LINES.usesLeft(move.name, move.uses - sheet.used[key]));
}

export function beginMove(play: Play, use: Use, move: Move): void {
  const { by, id, target } = use;
  payFor(play, by, id, move);
  const kind = move.kind === 'standard' || move.kind === 'interrupt' ? move.kind : 'free';
  const [name, { spell }] = [wordingOf(play, move.name), move];
  declare(
    play,
    { by, id, target, name, kind, spell, attack: isAttack(move), flees: isFlight(move) },
    rollTheMove({ ...use, move }),
  );
}

/** A Free Move leaves the turn to be played. */
const menuAgain = step<string>('menu-again', (play, by) => {
  const turn = fightOf(play)?.turn;
  if (turn?.of === by && turn.stage === 'open') play.openMenu(by);
});

/** The actor plays a move that `checkMove` allows. It takes their turn, or opens a fight, as its kind says. */
export function playMove(play: Play, id: string, move: Move, { target = play.me, stat, picks }: Aim): void {
  if (!fightOf(play) && isHostile(move)) openFight(play, target);
  if (move.kind === 'standard') spendStandard(play, { running: isFlight(move) });
  else makeMove(play, play.me);
  reengage(play, target);
  const fighter = fighterOf(play, play.me);
  if (fighter && move.kind === 'standard' && isHostile(move)) fighter.lastAttack = { move: id, target };
  if (fighter && move.kind === 'free') play.push(menuAgain(play.me));
  beginMove(play, { by: play.me, id, target, stat, picks }, move);
}
