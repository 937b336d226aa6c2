/** The one way that a move is played: paid for, declared, rolled, chosen from, and carried out. */

import type { Refusal } from '../../../shared/refusal.ts';
import type { Tier } from '../../core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import type { Step } from '../../core/scene.ts';
import { counted, who, withLinks } from '../../core/text.ts';
import { effectsIn, isAttack, isFlight, isHostile, type Move, outcomeOf } from '../definition/move.ts';
import { challenge, isAccepted, isStillSo, needsChallenge } from '../fight/consent.ts';
import { keepAwake } from '../fight/ending.ts';
import { checkChallenger, openFight } from '../fight/opening.ts';
import type { Aim, Declared, MoveInPlay } from '../state/action.ts';
import { makeMove, spendStandard } from '../state/allowed.ts';
import { meets } from '../state/conditions.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { definitionOf, fromExtensions, type Play, step, type View, wordingOf } from '../state/game.ts';
import { isDown } from '../state/sheet.ts';
import { noteAttacked, noteMove } from '../state/statuses.ts';
import { candidatesFor, reengage } from '../state/targets.ts';
import { pinnedBy, setOff } from '../state/traits.ts';
import { spreadOut } from './aiming.ts';
import { rollAmount } from './amounts.ts';
import { outcomeFor } from './changes.ts';
import { resolve } from './choosing.ts';
import { checkCost, payFor, stakeOf, turnsToCharge } from './costs.ts';
import { redirected } from './redirecting.ts';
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
  const { spell, tags, check, against } = move;
  const name = wordingOf(view, move.name);
  const kind = isAttack(move) ? 'attack' : undefined;
  const rolled = stat ?? bestStat(view, by, statsFor(view, by, move, target));
  return {
    by,
    id,
    name,
    spell,
    tags,
    check,
    against,
    kind,
    stat: rolled,
    target: kind && target === by ? undefined : target,
  };
}

export function actionOf(view: View, move: Move, { by, id, target, picks }: Use): MoveInPlay {
  const { spell, tags, spread, save, healsSelf, plain } = move;
  const name = wordingOf(view, move.name);
  const undefendable = spell || move.kind !== 'standard';
  return {
    by,
    target,
    id,
    name,
    attack: isAttack(move),
    spell,
    tags,
    spread,
    undefendable,
    save,
    healsSelf,
    plain,
    picks,
    stake: stakeOf(view, by, move),
  };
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
  charges: (by: string, move: string, turns: number) =>
    `${who(by)} charges ${move}. It is ready ${turns > 0 ? `after ${counted(turns, 'more turn')} of charging` : 'for their next turn'}.`,
});

type Rolling = Use & { move: Move; wide?: boolean | undefined };

const isGone = (view: View, id: string): boolean => Boolean(fighterOf(view, id)?.out) || isDown(view.sheet(id));

function rollAt(play: Play, { move, wide, ...aimed }: Rolling): void {
  const isAtAnother = isAttack(move) && aimed.target !== aimed.by;
  const use = isAtAnother ? { ...aimed, target: redirected(play, actionOf(play, move, aimed)) } : aimed;
  const { by, target } = use;
  if (isAtAnother) noteAttacked(play, target);
  const unrolled = move.stat === null ? LINES.uses(by, move.name, target) : sureHit(play, by, isFlight(move));
  if (unrolled) play.say(unrolled);
  const verdictOn = (tier: Tier): Wording | undefined => wordingOf(play, outcomeOf(move, tier).verdict);
  const verdicts = { hit: verdictOn('hit'), partial: verdictOn('partial'), miss: verdictOn('miss') };
  const rolled = unrolled ? undefined : rollFor(play, attemptAt(play, move, use), verdicts);
  const { tier = 'hit', result, margin, totals, exposed = false } = rolled ?? {};
  const action = { exposed, result, margin, totals, wide, ...actionOf(play, move, use) };
  if (move.spell) for (const one of candidatesFor(play, by, 'random')) setOff(play, action, 'sees-spell', one, by);
  const { text, first, ...outcome } = outcomeFor(play, move, action, tier);
  // Under the move's name, so that staff's words cannot pass for a line of the referee's.
  if (text) play.say(LINES.outcome(move.name, text));
  if (move.pickDice && tier !== 'miss' && outcome.options.length > 0) {
    const { total, shown } = rollAmount(play, action, move.pickDice);
    outcome.pick = Math.max(0, Math.min(total, outcome.options.length));
    play.say(LINES.picks(move.name, shown, outcome.pick));
  }
  const [question = outcome, ...later] = [...first, outcome].map((one) => ({ ...one, effects: [] }));
  resolve(play, action, { ...question, effects: outcome.effects }, later);
}

const rollApart = step<Rolling>('roll-apart', (play, rolling) => {
  if (!isGone(play, rolling.by) && !isGone(play, rolling.target)) rollAt(play, rolling);
});

/** Its stored name is from when only house moves were played so. */
export const rollTheMove = step<Rolling>('house-move', (play, rolling) => {
  if (!rolling.move.spread?.apart) return rollAt(play, rolling);
  const { spread, ...move } = rolling.move;
  const each = rollApart({ ...rolling, move });
  play.push(spreadOut({ action: actionOf(play, move, rolling), effects: [...effectsIn(move.hit)], spread, each }));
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
  const { by, target, name } = declared;
  const helpless = play.sheet(by).condition === 'helpless' && !declared.flees;
  const stopped = isGone(play, by) || helpless || pinnedBy(play, by) || (target && isGone(play, target));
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

export function beginMove(play: Play, use: Use, move: Move): void {
  const { by, id, target } = use;
  payFor(play, by, id, move);
  const kind = move.kind === 'standard' || move.kind === 'interrupt' ? move.kind : 'free';
  const [name, { spell }] = [wordingOf(play, move.name), move];
  declare(
    play,
    { by, id, target, name, kind, spell, attack: isAttack(move), flees: isFlight(move) },
    rollTheMove({ move, ...use }),
  );
}

/** A Free Move leaves the turn to be played, and so does a move in a turn that holds several. */
const menuAgain = step<string>('menu-again', (play, by) => {
  const turn = fightOf(play)?.turn;
  if (turn?.of === by && turn.stage === 'open') play.openMenu(by);
});

function makeTheMove(play: Play, id: string, move: Move, { target = play.me, stat, picks }: Aim): void {
  if (!fightOf(play) && isHostile(move)) {
    openFight(play, target);
    if (definitionOf(play).fight.opening === 'none') return;
  }
  const toCharge = turnsToCharge(play, play.me, id, move);
  if (move.kind === 'standard') spendStandard(play, { running: isFlight(move) });
  else makeMove(play, play.me);
  const fighter = fighterOf(play, play.me);
  if (fighter && move.kind === 'standard' && isHostile(move)) fighter.lastAttack = { move: id, target };
  if (fightOf(play)?.turn?.stage === 'open') play.push(menuAgain(play.me));
  if (fighter && toCharge > 0) {
    fighter.charged = { move: id, turns: (move.charging ?? 0) - toCharge + 1 };
    play.say(LINES.charges(play.me, move.name, toCharge - 1));
    return;
  }
  reengage(play, target);
  beginMove(play, { by: play.me, id, target, stat, picks }, move);
}

const challengeAnswered = step<Rolling>('challenge-answered', (play, { move, id, by, ...aim }, answer) => {
  const stillCan = (): Refusal | undefined => checkChallenger(play, aim.target) ?? checkCost(play, by, id, move);
  play.actAs(by, () => {
    if (!isAccepted(play, by, answer) || !isStillSo(play, [by, aim.target], stillCan)) return;
    makeTheMove(play, id, move, aim);
    keepAwake(play);
  });
});

/** The actor plays a move that `checkMove` allows. It takes their turn, or opens a fight, as its kind says. */
export function playMove(play: Play, id: string, move: Move, aim: Aim): void {
  const { target = play.me, stat, picks } = aim;
  if (!isHostile(move) || !needsChallenge(play, target)) makeTheMove(play, id, move, aim);
  else challenge(play, target, challengeAnswered({ by: play.me, id, target, stat, picks, move }));
}
