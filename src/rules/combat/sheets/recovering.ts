/** Recover clears what a fight left behind; rest, given hours, restores the rest. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { checkClock } from '../../core/clocks.ts';
import { phrases } from '../../core/phrase.ts';
import { duration, listed, spaced, who } from '../../core/text.ts';
import { checkAlive, checkUnheld, checkUnoccupied, outsideFights } from '../state/allowed.ts';
import { markEmptyBars } from '../state/bars.ts';
import { command, definitionOf, type View } from '../state/game.ts';
import { atZeroOf, fallIfEmptied } from '../state/leaving.ts';
import { needsRest, rested, restSeconds, startRest } from '../state/resting.ts';
import { dropStatuses, hasStatus, isBonus, isDown, type Sheet } from '../state/sheet.ts';
import { letGo } from '../state/statuses.ts';
import { clearTroubles, troublesOf } from '../state/troubles.ts';

const LINES = phrases('recover', {
  cleared: (by: string, cleared: string[]) => `${who(by)} recovers, and is no longer ${listed(cleared, 'or')}.`,
  nothing: 'You have nothing to recover from. Rest restores HP.',

  rests: (by: string) => `${who(by)} settles down to rest.`,
  stays: (trouble: string, seconds: number) => `You stay ${trouble} for ${duration(seconds)} more.`,
  waking: (seconds: number) => `You are resting already, and will come round in ${duration(seconds)}.`,
});

function checkNotTooSoon(view: View): Refusal | undefined {
  const troubles = troublesOf(view, view.me);
  const seconds = Math.min(...troubles.map((one) => one.seconds));
  if (troubles.length === 0 || seconds === 0) return undefined;
  return refuse('too-soon', `What a move outside a fight costs you stays for an hour. Wait ${duration(seconds)}.`);
}

export const recover = command({
  id: 'recover',
  label: 'Recover',
  inCharacter: false,
  menu: '',
  check: (view) =>
    outsideFights(view, 'Recovering') ??
    checkAlive(view) ??
    checkUnoccupied(view) ??
    checkUnheld(view) ??
    checkNotTooSoon(view),
  play(play) {
    const had = clearTroubles(play, play.me);
    markEmptyBars(definitionOf(play), play.sheet(play.me));
    const cleared = had.filter((name) => !hasStatus(play.sheet(play.me), name));
    dropStatuses(play.sheet(play.me), isBonus);
    play.sheet(play.me).headStart = 0;
    if (cleared.length > 0) play.say(LINES.cleared(play.me, cleared.map(spaced)));
    else play.tell(play.me, LINES.nothing);
    for (const { trouble, seconds } of troublesOf(play, play.me))
      if (seconds > 0) play.tell(play.me, LINES.stays(spaced(trouble), seconds));
  },
});

const secondsLeft = (view: View, since: number): number => (since - view.now) / 1000 + restSeconds(view);

export const rest = command({
  id: 'rest',
  label: 'Rest',
  inCharacter: false,
  menu: '',
  check(view) {
    const { restingSince: since, condition } = view.sheet(view.me);
    // The unconscious never asked for their rest, so asking is no mistake.
    const asked = since !== null && condition !== 'unconscious' && secondsLeft(view, since) > 0;
    const resting = asked
      ? refuse('already-resting', `You are resting, with ${duration(secondsLeft(view, since))} to go.`)
      : undefined;
    return outsideFights(view, 'Rest') ?? checkAlive(view) ?? checkUnoccupied(view) ?? resting;
  },
  play(play) {
    const since = play.sheet(play.me).restingSince;
    // An Undo or a Void can bring back a rest whose clock has already run, and nothing else would finish it.
    if (since !== null && secondsLeft(play, since) <= 0) return play.push(rested({ character: play.me, since }));
    if (since !== null) return play.tell(play.me, LINES.waking(secondsLeft(play, since)));
    letGo(play, play.me);
    play.say(LINES.rests(play.me));
    startRest(play, play.me);
  },
});

export const needsUpkeep = (sheet: Sheet): boolean => needsRest(sheet) || (sheet.hp === 0 && !isDown(sheet));

/** For someone whom a correction has left unconscious, or at 0 HP. */
export const restUnasked = command({
  id: 'rest-unasked',
  label: 'Rest unasked',
  sentBy: 'server',
  undo: 'never',
  scene: () => null,
  check(view) {
    const playsOn = !needsRest(view.sheet(view.me)) && atZeroOf(view, 'hp') === 'plays-on';
    return checkClock(view) ?? (playsOn ? refuse('no-change', 'In this game, play goes on at 0 HP.') : undefined);
  },
  play(play) {
    if (needsRest(play.sheet(play.me))) startRest(play, play.me);
    else fallIfEmptied(play, play.me);
  },
});
