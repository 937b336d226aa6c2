/** Recover clears what a fight left behind; rest, given hours, restores the rest. */

import { checkClock } from '../../../rules/core/clocks.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { duration, listed, who } from '../../../rules/core/text.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusal.ts';
import { fullAmmo } from '../character/weapons.ts';
import { command, defineStep, type View } from '../game.ts';
import { findHouseMove } from '../house/catalog.ts';
import { checkAlive, checkUnheld, checkUnoccupied, outsideFights } from '../resolving/allowed.ts';
import { letGo } from '../resolving/lasting.ts';
import { rested, restSeconds, startRest } from '../resolving/resting.ts';
import { clearTroubles, troublesOf } from '../resolving/troubles.ts';

const LINES = phrases('recover', {
  cleared: (by: string, cleared: string[]) => `${who(by)} recovers, and is no longer ${listed(cleared, 'or')}.`,
  nothing: 'You have no debility or vulnerability to recover from. Rest restores HP.',
  rested: (character: string) => `${who(character)} is rested: HP, mana and ammo are full again.`,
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
  menu: '',
  check: (view) =>
    outsideFights(view, 'Recovering') ??
    checkAlive(view) ??
    checkUnoccupied(view) ??
    checkUnheld(view) ??
    checkNotTooSoon(view),
  play(play) {
    const cleared = clearTroubles(play, play.me);
    Object.assign(play.sheet(play.me), { bonuses: [], headStart: 0 });
    if (cleared.length > 0) play.say(LINES.cleared(play.me, cleared));
    else play.tell(play.me, LINES.nothing);
    for (const { trouble, seconds } of troublesOf(play, play.me)) play.tell(play.me, LINES.stays(trouble, seconds));
  },
});

defineStep(rested, (play, { character, since }) => {
  if (!play.exists(character)) return;
  const sheet = play.sheet(character);
  if (sheet.restingSince !== since || sheet.condition === 'dead') return;
  const quiver = fullAmmo(play, sheet.weapons);
  Object.assign(sheet, { hp: sheet.maxHp, mana: sheet.maxMana, quiver, ammo: Math.max(sheet.ammo, quiver) });
  Object.assign(sheet, { condition: 'well', restingSince: null, fled: null, lasting: [], searchedAt: null });
  for (const key of Object.keys(sheet.used)) {
    if (findHouseMove(play, key)?.refill === 'rest') delete sheet.used[key];
  }
  clearTroubles(play, character);
  play.tell(character, LINES.rested(character));
});

const secondsLeft = (view: View, since: number): number => (since - view.now) / 1000 + restSeconds(view);

export const rest = command({
  id: 'rest',
  label: 'Rest',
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

export const restUnasked = command({
  id: 'rest-unasked',
  label: 'Rest unasked',
  sentBy: 'server',
  undo: 'never',
  scene: () => null,
  check: checkClock,
  play: (play) => startRest(play, play.me),
});
