/** Taking a side, and being sent away from one. */

import { z } from 'zod';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { characterChoices } from '../../core/character-choices.ts';
import { phrases } from '../../core/phrase.ts';
import type { StepMaker } from '../../core/ruleset.ts';
import { midMove } from '../../core/scene.ts';
import { capitalized, listed, who } from '../../core/text.ts';
import { checkAble, checkSettled, checkUnoccupied, dropFromInterrupts, NOT_IN_FIGHT } from '../state/allowed.ts';
import { checkUnbound } from '../state/bonds.ts';
import {
  type Exception,
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isNpc,
  SIDES,
  type Side,
  side,
  standing,
} from '../state/fight.ts';
import { command, definitionOf, gameOf, type Play, step, type View, type World } from '../state/game.ts';
import { dropFightEffects, untie } from '../state/leaving.ts';
import { askConsent, isAccepted, isStillSo } from './consent.ts';
import { adviceToLatecomers, arrive, sidesChanged } from './gathering.ts';
import {
  type BarTo,
  checkBars,
  checkEntry,
  EXCEPTIONS,
  exceptionFor,
  takesLatecomers,
  usualBars,
} from './who-may-join.ts';

const NO_FIGHT = refuse('no-fight', 'There is no fight here to join.');

function fightsHere(world: World & { me: string }) {
  const zone = world.facts.zoneOf(world.me)?.id;
  return zone === undefined ? [] : world.lists.scenesIn(zone, gameOf(world).id);
}

export function addFighters(play: Play, fight: Fight, characters: string[], on: Side): Fighter[] {
  const fighters = characters.map((one) =>
    arrive(play, fight, one, on, fight.phase === 'running' ? 'fray' : 'gathering'),
  );
  if (fight.phase === 'running' || (fight.locked && fight.order.length > 0)) fight.order.push(...characters);
  else sidesChanged(play, fight);
  return fighters;
}

export const addFighter = (play: Play, fight: Fight, character: string, on: Side): Fighter =>
  addFighters(play, fight, [character], on)[0] as Fighter;

export const A_BOUT = refuse('locked', 'That is a bout, which nobody joins.');

function checkJoiner(view: View, fight: Fight): Refusal | undefined {
  if (fight.bout) return A_BOUT;
  if (view.facts.samePerson(view.me, idsOf(everyone(fight)))) {
    return refuse('already-fought', 'You have already taken a side in this fight, and nobody joins one twice.');
  }
  return (
    checkUnbound(view, view.sheet(view.me)) ?? checkAble(view) ?? checkUnoccupied(view) ?? checkEntry(view, view.me)
  );
}

function checkPhase(view: View, fight: Fight, phase: Fight['phase']): Refusal | undefined {
  if (phase === 'running') {
    return fight.phase === phase
      ? undefined
      : refuse('not-running', 'The fight has not begun. Use Join, until the lock.');
  }
  if (takesLatecomers(view, fight))
    return fight.asked?.includes(view.me) ? refuse('locked', 'You have asked to join this fight already.') : undefined;
  return fight.locked ? refuse('locked', `The sides are locked.${adviceToLatecomers(view)}`) : undefined;
}

const LINES = phrases('join', {
  joins: (by: string, side: Side, fray: boolean, exception: Exception | undefined) => {
    const where = fray ? `the fray with the ${side}, last in the order` : `the ${side}`;
    return `${who(by)} joins ${where}${exception ? `, as ${EXCEPTIONS[exception]}` : ''}.`;
  },
  asks: (by: string, side: Side) => `${who(by)} asks to join the ${side}, which needs a yes from each side.`,
  ask: (by: string, side: Side) => `${who(by)} asks to join the ${side}. Do you accept, for your side?`,
  dismisses: (by: string, target: string) => `${who(by)} dismisses ${who(target)}, who counts for neither side.`,
  dismissed: 'You have been dismissed from the fight.',
});

function takeSide(play: Play, fight: Fight, on: Side, barTo: BarTo): void {
  const exception = barTo(play, fight, on) ? exceptionFor(play, fight, on) : null;
  play.say(LINES.joins(play.me, on, fight.phase === 'running', exception ?? undefined));
  addFighter(play, fight, play.me, on).exception = exception;
}

/** `left` are the sides that are yet to be asked. */
interface Asking {
  joiner: string;
  on: Side;
  left: Side[];
}

/** A side of NPCs is not asked. */
function askNextSide(play: Play, fight: Fight, { joiner, on, left: [next, ...left] }: Asking): void {
  const to = next ? idsOf(standing(fight, next)).filter((one) => !isNpc(play, one)) : [];
  if (to.length > 0) {
    askConsent(play, to, LINES.ask(joiner, on), sideAnswered({ joiner, on, left }));
    return;
  }
  if (next) {
    askNextSide(play, fight, { joiner, on, left });
    return;
  }
  play.actAs(joiner, () => {
    const stillCan = (): Refusal | undefined => checkJoiner(play, fight) ?? checkBars(play, fight, on, usualBars);
    if (isStillSo(play, [joiner], stillCan)) takeSide(play, fight, on, usualBars);
  });
}

const sideAnswered: StepMaker<Asking> = step<Asking>('side-answered', (play, asking, answer) => {
  const fight = fightOf(play);
  if (fight && isAccepted(play, asking.joiner, answer)) askNextSide(play, fight, asking);
});

export const joinCommand = (key: string, label: string, phase: Fight['phase'], barTo: BarTo) =>
  command({
    id: key,
    label,
    menu: '',
    aliases: ['join'],
    stone: true,
    fields: {
      fight: {
        schema: z.string().min(1).max(64).optional(),
        ask: (view) => (fightsHere(view).length > 1 ? 'Which fight?' : undefined),
        choices: (view) => fightsHere(view).map((one) => ({ value: one.id, label: `${who(one.opener ?? '')}'s` })),
        skipIfAlone: true,
      },
      side: {
        schema: side,
        ask: 'Which side?',
        choices: (view) =>
          SIDES.map((value) => {
            const fight = fightOf(view);
            const note = fight ? listed(idsOf(everyone(fight, value)).map(who)) : '';
            return { value, label: capitalized(value), note };
          }),
      },
    },
    scene(world, args) {
      if (args.fight) return world.lists.scene(args.fight)?.ruleset === gameOf(world).id ? args.fight : NO_FIGHT;
      const [newest, another] = fightsHere(world);
      if (another && args.side)
        return refuse('which-fight', 'There are several fights here. Touch the Stone of yours.');
      return newest?.id ?? NO_FIGHT;
    },
    check(view, args) {
      const fight = fightOf(view);
      if (!fight || (args.fight && args.fight !== view.scene.id)) return NO_FIGHT;
      return (
        checkJoiner(view, fight) ??
        checkPhase(view, fight, phase) ??
        (args.side && checkBars(view, fight, args.side, barTo))
      );
    },
    play(play, args) {
      const fight = fightOf(play);
      if (!fight) return;
      const isAsking = phase !== fight.phase && definitionOf(play).fight.latecomers === 'by-consent';
      if (!isAsking) return takeSide(play, fight, args.side, barTo);
      fight.asked = [...(fight.asked ?? []), play.me];
      play.say(LINES.asks(play.me, args.side));
      askNextSide(play, fight, { joiner: play.me, on: args.side, left: [...SIDES] });
    },
  });

export const join = joinCommand('join', 'Join', 'gathering', usualBars);
function checkDismissed(view: View, fight: Fight, on: Side, target: string): Refusal | undefined {
  const joiner = fighterOf(view, target);
  if (joiner?.side !== on || joiner.came === 'founder' || joiner.out) {
    return refuse('bad-target', 'You can dismiss only someone who joined your own side.');
  }
  if (joiner.hasRolled || (joiner.hasMoved && midMove(view.scene)))
    return refuse('too-late', `${who(target)} has rolled, and is in the fight to stay.`);
  if (joiner.came === 'gathering' && fight.locked) return refuse('too-late', 'The sides are locked.');
  // An opening blow cannot land on a joiner who has not rolled, so only a running fight need wait.
  return fight.phase === 'running' ? checkSettled(view) : undefined;
}

/** Takes a joiner out so that they count for neither side, and may join again. */
function sendAway(play: Play, fight: Fight, target: string): void {
  dropFromInterrupts(play, target);
  untie(play, target);
  const fighter = fighterOf(play, target);
  if (fighter) dropFightEffects(play, fight, fighter);
  delete fight.fighters[target];
  if (fight.locked) fight.order = fight.order.filter((other) => other !== target);
  else sidesChanged(play, fight);
}

export const dismiss = command({
  id: 'dismiss',
  label: 'Dismiss',
  menu: '',
  stone: true,
  fields: {
    target: {
      schema: id,
      ask: 'Whom do you send away from your side?',
      choices: (view) => characterChoices(Object.keys(fightOf(view)?.fighters ?? {})),
    },
  },
  check(view, { target }) {
    const [fight, me] = [fightOf(view), fighterOf(view, view.me)];
    if (!fight || !me) return NOT_IN_FIGHT;
    if (me.came !== 'founder') return refuse('not-founder', 'Only whoever started a side can dismiss from it.');
    return target ? checkDismissed(view, fight, me.side, target) : undefined;
  },
  play(play, { target }) {
    const fight = fightOf(play);
    if (!fight) return;
    play.say(LINES.dismisses(play.me, target));
    play.tell(target, LINES.dismissed);
    sendAway(play, fight, target);
  },
});
