/** The moment between declaring a move and rolling it, in which Interrupts are offered. */

import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { wantsOffer } from '../../core/standing-answers.ts';
import { listed, sentences, who } from '../../core/text.ts';
import { type Effect, isOnSelf } from '../definition/effect.ts';
import { costsInWords } from '../definition/in-words.ts';
import type { Move } from '../definition/move.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import type { Declared } from '../state/action.ts';
import { checkAble, hasInterrupt, spendInterrupt } from '../state/allowed.ts';
import { findMove, moveOf, movesHeld, noteOn } from '../state/catalog.ts';
import { type Fighter, fighterOf, fightOf, isAbsent, standing } from '../state/fight.ts';
import { definitionOf, type Extension, type Play, step, type View } from '../state/game.ts';
import { isInReach } from '../state/targets.ts';
import { expectedAmount } from './amounts.ts';
import { checkCost } from './costs.ts';
import { checkNeeds, checkRecipient } from './permitting.ts';
import { beginMove } from './playing.ts';

function answers(view: View, fighter: Fighter, move: Move, declared: Declared): boolean {
  if (move.kind !== 'interrupt' || (declared.kind === 'interrupt' && !move.interruptsInterrupts)) return false;
  const names = [declared.id, declared.kind, declared.attack && 'attack', declared.spell && 'spell'];
  if (!move.answers.some((name) => names.includes(name))) return false;
  if (move.target === 'self') return declared.target === fighter.character;
  const allied = fighterOf(view, declared.by)?.side === fighter.side;
  if (move.target !== 'anyone' && allied !== (move.target === 'ally')) return false;
  const { character } = fighter;
  return !checkRecipient(view, character, move, declared.by) && isInReach(view, character, [declared.by], !move.melee);
}

const LINES = phrases('interrupt', {
  ask(by: string, move: Wording, target?: string, damage?: number, doing?: string) {
    const aim = `${target && target !== by ? ` on ${who(target)}` : ''}${damage ? `, for about ${damage} damage` : ''}`;
    return sentences(`${who(by)} is about to use ${worded(move)}${aim}`, doing, 'Do you interrupt?');
  },
  note: (costs: string[], doing: string) => `costs ${listed(['your Interrupt', ...costs])}. ${doing}`,
  may: (by: string, move: Wording, offered: string[], target: string | undefined) => {
    const aim = target && target !== by ? ` on ${who(target)}` : '';
    return `${who(by)} begins ${worded(move)}${aim}. ${listed(offered.map(who))} may interrupt.`;
  },
});

const interruptAnswered = step<Declared>('interrupt-answered', (play, declared, { by, picks: [id] }) => {
  const fight = fightOf(play);
  const move = by && moveOf(play, by, id);
  if (!fight || !by || !id || !move) return;
  fight.beaten = play.scene.prompts.flatMap(({ kind, to }) => (kind === 'interrupt' ? to : []));
  play.withdraw(({ kind }) => kind === 'interrupt');
  spendInterrupt(play, by);
  beginMove(play, { by, id, target: move.target === 'self' ? by : declared.by }, move);
});

/** What the move would do on a hit: its average damage, or where it has none, its gist. */
function threatOf(view: View, { by, id, target }: Declared): { damage: number; doing?: string | undefined } {
  const move = findMove(view, id);
  if (!move) return { damage: 0 };
  const sum = (effects: Effect[]): number =>
    effects.reduce(
      (all, one) =>
        all + (one.type === 'damage' && !isOnSelf(one) ? expectedAmount(view, { by, target }, one.dice) : 0),
      0,
    );
  const damage = Math.round(
    sum(move.hit.effects) + Math.max(0, ...move.hit.options.map(({ effects }) => sum(effects))),
  );
  return damage > 0 ? { damage } : { damage: 0, doing: gistAlone(view, move) };
}

const gistAlone = (view: View, move: Move): string => noteOn(view, { ...move, kind: 'standard', mana: 0, costs: [] });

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
        !checkNeeds(play, character, id, move, declared.by) &&
        wantsOffer(play, character, { move: id, damage: threatOf(play, declared).damage }),
    );
    if (moves.length === 0) return [];
    const { damage, doing } = threatOf(play, declared);
    const options = moves.map(([id, move]) => ({
      id,
      label: move.name,
      note: LINES.note(costsInWords(move, namerIn(definitionOf(play), String)), gistAlone(play, move)),
    }));
    // A prompt each, since each has their own moves. The first to interrupt closes the rest.
    play.ask({
      kind: 'interrupt',
      to: [character],
      text: LINES.ask(declared.by, declared.name, declared.target, damage, doing),
      options: [...options, { id: 'decline' }],
      offers: options.map(({ id }) => id),
      fallback: ['decline'],
      seconds: play.settings.defendSeconds,
      next: interruptAnswered(declared),
    });
    return [character];
  });
}

export const interrupts: Extension = {
  offers: ['interrupt'],
  moveDeclared(play, declared) {
    const offered = offerInterrupts(play, declared);
    if (offered.length > 0) play.say(LINES.may(declared.by, declared.name, offered, declared.target));
  },
};
