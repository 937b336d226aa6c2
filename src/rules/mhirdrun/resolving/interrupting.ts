/** The moment between declaring a move and rolling it, in which house Interrupts are offered. */
import type { Step } from '../../core/scene.ts';
import { listed, who } from '../../core/text.ts';
import { isDown } from '../character/sheet.ts';
import { type Fighter, fighterOf, fightOf, standing } from '../fight/fight.ts';
import { type Play, step, type View } from '../game.ts';
import { type HouseMove, movesOf } from '../house/catalog.ts';
import { checkCost, checkRecipient, useHouseMove } from '../house/using.ts';
import { checkAble, hasInterrupt, spendInterrupt } from './allowed.ts';
import { heldBy } from './lasting.ts';

export interface Declared {
  id: string;
  name: string;
  by: string;
  target?: string | undefined;
  kind: 'standard' | 'interrupt' | 'free';
  attack?: boolean;
  spell?: boolean;
}

interface Pending {
  declared: Declared;
  /** The move itself, and what happens in its place if it is stopped. */
  roll: Step;
  otherwise?: Step | undefined;
  cancelled?: boolean;
}

/** Takes someone off the offers that they can no longer take. An offer left with nobody lapses. */
export function dropFromOffers(play: Play, character: string, kinds: string[]): void {
  for (const prompt of play.scene.prompts.filter(({ kind, to }) => kinds.includes(kind) && to.includes(character))) {
    prompt.to = prompt.to.filter((other) => other !== character);
    if (prompt.to.length === 0) play.lapse(prompt);
  }
}

function answers(view: View, fighter: Fighter, move: HouseMove, declared: Declared): boolean {
  if (move.kind !== 'interrupt' || (declared.kind === 'interrupt' && !move.interruptsInterrupts)) return false;
  const names = [declared.id, declared.kind, declared.attack && 'attack', declared.spell && 'spell'];
  if (!move.answers.some((name) => names.includes(name))) return false;
  if (move.target === 'self') return declared.target === fighter.character;
  const allied = fighterOf(view, declared.by)?.side === fighter.side;
  if (move.target !== 'anyone' && allied !== (move.target === 'ally')) return false;
  return !checkRecipient(view, fighter.character, move, declared.by);
}

const answered = step<Declared>('interrupt-answered', (play, declared, { by, picks: [pick] }) => {
  const fight = fightOf(play);
  const found = by && movesOf(play, play.sheet(by)).find(([id]) => id === pick);
  if (!fight || !by || !found) return;
  const [id, move] = found;
  fight.beaten = play.scene.prompts.flatMap(({ kind, to }) => (kind === 'interrupt' ? to : []));
  play.withdraw(({ kind }) => kind === 'interrupt');
  spendInterrupt(play, by);
  useHouseMove(play, { by, id, target: move.target === 'self' ? by : declared.by }, move);
});

function offerInterrupts(play: Play, declared: Declared): string[] {
  const fight = fightOf(play);
  if (!fight || declared.kind === 'free' || (declared.kind === 'standard' && fight.interrupted)) return [];
  const mover = fight.turn?.of ?? fight.initiator;
  return standing(fight).flatMap((fighter) => {
    const { character } = fighter;
    if (character === mover || !hasInterrupt(play, character) || checkAble(play, character)) return [];
    const moves = movesOf(play, play.sheet(character)).filter(
      ([id, move]) => answers(play, fighter, move, declared) && !checkCost(play, character, id, move),
    );
    if (moves.length === 0) return [];
    // A prompt each, since each has their own moves. The first to interrupt closes the rest.
    play.ask({
      kind: 'interrupt',
      to: [character],
      text: `${who(declared.by)} is about to use ${declared.name}. Do you interrupt?`,
      options: [...moves.map(([id, { name }]) => ({ id, label: name })), { id: 'decline', label: 'Decline' }],
      fallback: ['decline'],
      seconds: play.settings.defendSeconds,
      next: answered(declared),
    });
    return [character];
  });
}

const proceed = step<Pending>('proceed', (play, { declared, roll, otherwise, cancelled }) => {
  const gone = (id: string): boolean => Boolean(fighterOf(play, id)?.out) || isDown(play.sheet(id));
  const { by, target, name } = declared;
  const helpless = play.sheet(by).condition === 'helpless' && declared.id !== 'run-away';
  const stopped = gone(by) || helpless || heldBy(play, by) || (target && gone(target));
  if (!cancelled && !stopped) return play.push(roll);
  play.say(`${who(by)}'s ${name} ${cancelled ? 'is cancelled' : 'comes to nothing'}.`);
  if (otherwise) play.push(otherwise);
});

export function declare(play: Play, declared: Declared, roll: Step, otherwise?: Step): void {
  play.push(proceed({ declared, roll, otherwise }));
  const offered = offerInterrupts(play, declared);
  if (offered.length === 0) return;
  const aim = declared.target && declared.target !== declared.by ? ` on ${who(declared.target)}` : '';
  play.say(`${who(declared.by)} begins ${declared.name}${aim}. ${listed(offered.map(who))} may interrupt.`);
}

/** The interrupted move is the nearest one down the stack that has yet to be rolled. */
export function cancelInterrupted(play: Play): void {
  const waiting = play.scene.steps.findLast(({ kind }) => kind === 'proceed');
  if (waiting) (waiting.data as Pending).cancelled = true;
}
