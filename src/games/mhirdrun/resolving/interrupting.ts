/** The moment between declaring a move and rolling it, in which house Interrupts are offered. */
import { phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import type { Step } from '../../../rules/core/scene.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { isDown } from '../character/sheet.ts';
import { type Fighter, fighterOf, fightOf, isAbsent, standing } from '../fight/fight.ts';
import { declareStep, type Play, step, type View } from '../game.ts';
import { type HouseMove, movesHeld } from '../house/catalog.ts';
import { checkCost } from '../house/cost.ts';
import { checkNeeds, checkRecipient } from '../house/recipient.ts';
import { checkAble, hasInterrupt } from './allowed.ts';
import { noteMove } from './lasting.ts';
import { pinnedBy } from './occasion.ts';
import { isInReach } from './reach.ts';

export interface Declared {
  id: string;
  name: Wording;
  by: string;
  target?: string | undefined;
  kind: 'standard' | 'interrupt' | 'free';
  attack?: boolean;
  spell?: boolean;
}

interface Unrolled {
  declared: Declared;
  /** The move itself, and what happens in its place if it is stopped. */
  roll: Step;
  otherwise?: Step | undefined;
  cancelled?: boolean;
}

function answers(view: View, fighter: Fighter, move: HouseMove, declared: Declared): boolean {
  if (move.kind !== 'interrupt' || (declared.kind === 'interrupt' && !move.interruptsInterrupts)) return false;
  const names = [declared.id, declared.kind, declared.attack && 'attack', declared.spell && 'spell'];
  if (!move.answers.some((name) => names.includes(name))) return false;
  if (move.target === 'self') return declared.target === fighter.character;
  const allied = fighterOf(view, declared.by)?.side === fighter.side;
  if (move.target !== 'anyone' && allied !== (move.target === 'ally')) return false;
  const { character } = fighter;
  return !checkRecipient(view, character, move, declared.by) && isInReach(view, character, [declared.by], !move.melee);
}

/** Defined with the house moves, which are themselves declared here and can be interrupted in turn. */
export const interruptAnswered = declareStep<Declared>('interrupt-answered');

const LINES = phrases('interrupt', {
  ask: (by: string, move: Wording) => `${who(by)} is about to use ${worded(move)}. Do you interrupt?`,
  stopped: (by: string, move: Wording, cancelled: boolean | undefined) =>
    `${who(by)}'s ${worded(move)} ${cancelled ? 'is cancelled' : 'comes to nothing'}.`,
  may: (by: string, move: Wording, offered: string[], target: string | undefined) => {
    const aim = target && target !== by ? ` on ${who(target)}` : '';
    return `${who(by)} begins ${worded(move)}${aim}. ${listed(offered.map(who))} may interrupt.`;
  },
});

function offerInterrupts(play: Play, declared: Declared): string[] {
  const fight = fightOf(play);
  if (!fight || declared.kind === 'free' || (declared.kind === 'standard' && fight.interrupted)) return [];
  const mover = fight.turn?.of ?? fight.initiator;
  return standing(fight).flatMap((fighter) => {
    const { character } = fighter;
    if (
      character === mover ||
      isAbsent(fight, character) ||
      !hasInterrupt(play, character) ||
      checkAble(play, character)
    )
      return [];
    const moves = movesHeld(play, character, 'interrupt').filter(
      ([id, move]) =>
        answers(play, fighter, move, declared) &&
        !checkCost(play, character, id, move) &&
        !checkNeeds(play, character, move, declared.by),
    );
    if (moves.length === 0) return [];
    // A prompt each, since each has their own moves. The first to interrupt closes the rest.
    play.ask({
      kind: 'interrupt',
      to: [character],
      text: LINES.ask(declared.by, declared.name),
      options: [...moves.map(([id, { name }]) => ({ id, label: name })), { id: 'decline' }],
      fallback: ['decline'],
      seconds: play.settings.defendSeconds,
      next: interruptAnswered(declared),
    });
    return [character];
  });
}

const proceed = step<Unrolled>('proceed', (play, { declared, roll, otherwise, cancelled }) => {
  const gone = (id: string): boolean => Boolean(fighterOf(play, id)?.out) || isDown(play.sheet(id));
  const { by, target, name } = declared;
  const helpless = play.sheet(by).condition === 'helpless' && declared.id !== 'run-away';
  const stopped = gone(by) || helpless || pinnedBy(play, by) || (target && gone(target));
  if (!cancelled && !stopped) return play.push(roll);
  play.say(LINES.stopped(by, name, cancelled));
  if (otherwise) play.push(otherwise);
});

export function declare(play: Play, declared: Declared, roll: Step, otherwise?: Step): void {
  noteMove(play, declared);
  play.push(proceed({ declared, roll, otherwise }));
  const offered = offerInterrupts(play, declared);
  if (offered.length === 0) return;
  play.say(LINES.may(declared.by, declared.name, offered, declared.target));
}

/** The interrupted move is the nearest one down the stack that has yet to be rolled. */
export function cancelInterrupted(play: Play): void {
  const waiting = play.scene.steps.findLast(({ kind }) => kind === 'proceed');
  if (waiting) (waiting.data as Unrolled).cancelled = true;
}
