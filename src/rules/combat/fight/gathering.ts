/** From the attack until the fight runs: getting ready, the shuffle, the lock, and the Stone. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { midMove } from '../../core/scene.ts';
import { duration, who } from '../../core/text.ts';
import { checkSettled, NOT_IN_FIGHT } from '../state/allowed.ts';
import { barsOn } from '../state/bars.ts';
import {
  enlist,
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  founderOf,
  otherSide,
  type Side,
} from '../state/fight.ts';
import { command, definitionOf, fromExtensions, type Play, step, type View } from '../state/game.ts';
import { endExpired } from '../state/statuses.ts';
import { orderOf } from './order.ts';

const GATHERING_SECONDS = 20 * 60;
const RUNNING = refuse('already-running', 'The fight has begun, and its order is set.');

/** Staff may act as nobody. */
const speaker = (by: string): string => (by ? who(by) : 'A member of staff');

const LINES = phrases('gather', {
  order: (order: string[]) => `The order is ${order.map(who).join(', ')}.`,
  timeUp: 'The sides have had 20 minutes to gather, and are locked as they stand.',
  changed: 'The sides have changed, so the order will be set anew at the lock.',

  ready: (by: string, side: Side | undefined) => `${who(by)} is ready${side ? `, and so are the ${side}` : ''}.`,
  locks: (by: string, shuffled: boolean) => `${speaker(by)} locks the sides.${shuffled ? '' : ' Shuffle to begin.'}`,
  unlocks: (by: string) => `${speaker(by)} unlocks the sides. Others may join.`,
  stone: (by: string, controller: string) =>
    `${who(by)} places the Initiative Stone${controller === by ? ' and is' : `. ${who(controller)} is still`} the controller.`,
});

function shuffleOrder(play: Play, fight: Fight): void {
  fight.order = orderOf(play, fight);
  fight.hasShuffled = true;
  play.say(LINES.order(fight.order));
}

const gatheredLongEnough = step('gathered-long-enough', (play) => {
  const fight = fightOf(play);
  if (!fight) return;
  play.say(LINES.timeUp);
  fight.locked = true;
  if (fight.order.length === 0) shuffleOrder(play, fight);
});

/** Puts them on a side, and notes the state that they come in. */
export function arrive(play: Play, fight: Fight, character: string, on: Side, came: Fighter['came']): Fighter {
  endExpired(play, character);
  const [fighter, sheet] = [enlist(fight, character, on, came), play.sheet(character)];
  const bars = barsOn(definitionOf(play), sheet).flatMap(({ key, value, max }) => (value < max ? [[key, value]] : []));
  const statuses = Object.keys(sheet.statuses);
  if (bars.length + statuses.length > 0) fighter.cameWith = { bars: Object.fromEntries(bars), statuses };
  return fighter;
}

export function startGathering(play: Play): void {
  play.startClock('gathering', GATHERING_SECONDS, gatheredLongEnough());
}

/** Only the lock shuffles again, or a controller could fish for a better order by taking in and dismissing a friend. */
export function sidesChanged(play: Play, fight: Fight): void {
  if (fight.order.length > 0) play.say(LINES.changed);
  fight.order = [];
  for (const sidesChange of fromExtensions(play, 'sidesChange')) sidesChange(play, fight);
}

/** Two fighters need only the next step: Ready from one, and then Start from the other. */
function isDuelGathering(view: View): boolean {
  const fight = fightOf(view);
  return fight !== null && !fight.locked && everyone(fight).length === 2;
}

interface Control {
  id: string;
  label: string;
  awaited?: boolean;
  unlisted?(view: View): boolean;
  check(view: View, fight: Fight): Refusal | undefined;
  play(play: Play, fight: Fight): void;
}

/** A button for the controller and for staff. */
const control = (button: Control) =>
  command({
    ...button,
    menu: '',
    by: 'either',
    stone: true,
    check(view) {
      const fight = fightOf(view);
      if (!fight) return NOT_IN_FIGHT;
      if (view.actor.kind === 'staff' || view.me === fight.controller) return button.check(view, fight);
      return refuse('not-controller', `Only ${who(fight.controller)}, the controller, or staff can do that.`);
    },
    play(play) {
      const fight = fightOf(play);
      if (fight) button.play(play, fight);
    },
  });

function checkOtherSideReady(view: View, fight: Fight): Refusal | undefined {
  const controller = fighterOf(view, view.me);
  const founder = controller && founderOf(fight, otherSide(controller.side));
  const seconds = view.settings.gatherSeconds - (view.now - fight.openedAt) / 1000;
  if (!founder || founder.ready || founder.out || seconds <= 0) return undefined;
  const wait = `Wait for them to press Ready, or for ${duration(seconds)} more.`;
  return refuse('side-not-ready', `${who(founder.character)} is still gathering a side. ${wait}`);
}

/** Opens the menu of whoever the fight waits for: the other side's founder for Ready, then the controller for Start. */
export const callOnNext = step('call-on-next', (play) => {
  const fight = fightOf(play);
  const controller = fight && fighterOf(play, fight.controller);
  if (!controller || fight.locked || fight.phase !== 'gathering') return;
  const founder = founderOf(fight, otherSide(controller.side));
  if (founder && !founder.out) play.openMenu(founder.ready ? controller.character : founder.character);
});

export const ready = command({
  id: 'ready',
  label: 'Ready',
  menu: '',
  awaited: true,
  stone: true,
  unlisted: (view) => isDuelGathering(view) && view.me === fightOf(view)?.controller,
  check(view) {
    const fighter = fighterOf(view, view.me);
    if (!fighter) return NOT_IN_FIGHT;
    if (fightOf(view)?.phase === 'running') return RUNNING;
    return fighter.ready ? refuse('already-ready', 'You are ready. The controller locks the sides.') : undefined;
  },
  play(play) {
    const fighter = fighterOf(play, play.me);
    if (!fighter) return;
    fighter.ready = true;
    play.say(LINES.ready(play.me, fighter.came === 'founder' ? fighter.side : undefined));
    // If the opening blow is still being settled, the step waiting behind it opens the controller's menu.
    if (fighter.came === 'founder' && play.me !== fightOf(play)?.controller && !midMove(play.scene))
      play.push(callOnNext());
  },
});

export const shuffle = control({
  id: 'shuffle',
  label: 'Shuffle',
  unlisted: isDuelGathering,
  check(_, { hasShuffled, order }) {
    const next = order.length > 0 ? 'It stands.' : 'The sides have changed since, so Lock will shuffle.';
    return hasShuffled ? refuse('already-shuffled', `The order is shuffled only once. ${next}`) : undefined;
  },
  play: shuffleOrder,
});

export const lock = control({
  id: 'lock',
  label: 'Lock',
  unlisted: isDuelGathering,
  awaited: true,
  check(view, fight) {
    if (fight.locked) return refuse('already-locked', 'The sides are locked already.');
    return view.actor.kind === 'staff' ? undefined : checkOtherSideReady(view, fight);
  },
  play(play, fight) {
    fight.locked = true;
    play.say(LINES.locks(play.me, fight.hasShuffled));
    if (fight.hasShuffled && fight.order.length === 0) shuffleOrder(play, fight);
  },
});

export const start = command({
  ...lock,
  id: 'start',
  label: 'Start',
  aliases: ['begin'],
  unlisted: () => false,
  play(play) {
    const fight = fightOf(play);
    if (fight && !fight.hasShuffled) shuffleOrder(play, fight);
    lock.play(play, {});
  },
});

export const unlock = control({
  id: 'unlock',
  label: 'Unlock',
  check(view, fight) {
    if (!fight.locked) return refuse('not-locked', 'The sides are not locked.');
    if (fight.phase !== 'running') {
      const mayUnlock = view.scene.clocks.gathering || view.actor.kind === 'staff';
      return mayUnlock ? undefined : refuse('not-controller', 'The time to gather is up, so only staff can unlock.');
    }
    if (view.actor.kind !== 'staff') {
      return refuse('not-controller', `Once a fight runs, only staff unlock it.${adviceToLatecomers(view)}`);
    }
    return checkSettled(view);
  },
  play(play, fight) {
    const acting = fight.turn && fight.fighters[fight.turn.of];
    if (acting) acting.turnCutShort = true;
    Object.assign(fight, { locked: false, phase: 'gathering', turn: null });
    play.stopClock('turn', 'warning', 'absent');
    play.newMoment();
    if (play.actor.kind === 'staff') startGathering(play);
    play.say(LINES.unlocks(play.me));
  },
});

export const placeStone = command({
  id: 'place-stone',
  sentBy: 'stone',
  label: 'Place Stone',
  stone: true,
  undo: 'never',
  check(view) {
    if (!fighterOf(view, view.me)) return NOT_IN_FIGHT;
    const stands = view.facts.stoneStands(view.scene.id);
    return stands ? refuse('stone-stands', 'This fight has its Stone already. Touch that one.') : undefined;
  },
  play(play) {
    const fight = fightOf(play);
    if (!fight) return;
    if (!fight.stonePlaced) fight.controller = play.me;
    play.say(LINES.stone(play.me, fight.controller));
    fight.stonePlaced = true;
  },
});

export const adviceToLatecomers = (view: View): string =>
  fromExtensions(view, 'lateEntry')
    .map((label) => ` Latecomers can try ${label} once it runs.`)
    .join('');
