/** Binding a loser, and the ways out: time, a release, a rescue, and slipping free. */

import { z } from 'zod';
import { HOUR_MS } from '../../../shared/calendar.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { checkClock } from '../../core/clocks.ts';
import { TIES } from '../../core/facts.ts';
import { same } from '../../core/patch.ts';
import { phrases } from '../../core/phrase.ts';
import { duration, listed, who } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { askConsent, isAccepted, isStillSo } from '../fight/consent.ts';
import { type Attempt, bestStat, oddsOf, rollFor } from '../moves/rolling.ts';
import {
  checkAtPeace,
  checkConscious,
  checkUnoccupied,
  giveUpEscape,
  makeMove,
  outsideFights,
} from '../state/allowed.ts';
import { bondsOf, timeTo, unbind } from '../state/bonds.ts';
import { isNpc } from '../state/fight.ts';
import { command, definitionOf, type Play, step, type View } from '../state/game.ts';
import { NO_SUCH_TARGET } from '../state/targets.ts';
import { checkSpoils, fightWith, loserField, spare } from './defeat.ts';

/** How many of their latest captives a captor can release from afar. */
const MOST_REMEMBERED = 10;

const LINES = phrases('bind', {
  binds: (by: string, target: string) => `${who(by)} binds ${who(target)}, who is now their captive.`,
  bound: (seconds: number) =>
    `You cannot attack or run for ${duration(seconds)} at most. Once an hour you may try to Slip free, and anyone can release you while your captor is away. You may play another character.`,
  asks: (by: string, target: string) => `${who(by)} asks to take ${who(target)} captive.`,
  ask: (by: string) => `${who(by)} wants to take you captive. Do you accept?`,
  captor: 'To let them go, press Release under Daring.',
  over: (character: string) => `${who(character)}'s time as a captive is over, and they are free.`,
});

const captivityEnds = step<{ character: string; until: number }>('captivity-ends', (play, { character, until }) => {
  const sheet = play.exists(character) ? play.sheet(character) : undefined;
  if (sheet?.bound?.until !== until) return;
  play.tell([character, sheet.bound.by], LINES.over(character));
  unbind(play, sheet);
});

function takeCaptive(play: Play, target: string): void {
  const [captor, seconds] = [play.sheet(play.me), play.settings.captiveHours * 3600];
  const until = play.now + Math.round(seconds * 1000);
  makeMove(play, play.me);
  Object.assign(play.sheet(target), { bound: { by: play.me, until }, boundAt: play.now });
  spare(play, target, 'bound');
  captor.captives = [target, ...captor.captives.filter((other) => other !== target)].slice(0, MOST_REMEMBERED);
  play.startClock(`captive ${target}`, seconds, captivityEnds({ character: target, until }));
  play.say(LINES.binds(play.me, target));
  play.tell(target, LINES.bound(seconds));
  play.tell(play.me, LINES.captor);
}

const captureAnswered = step<{ by: string; target: string }>('capture-answered', (play, { by, target }, answer) =>
  play.actAs(by, () => {
    if (isAccepted(play, by, answer) && isStillSo(play, [by, target], () => checkSpoils(play, 'bound', target)))
      takeCaptive(play, target);
  }),
);

export const bind = command({
  id: 'bind',
  label: 'Bind',
  menu: '',
  help: 'Makes a captive of an enemy whom you have just beaten.',
  aliases: ['capture'],
  fields: { target: loserField('Whom do you bind?') },
  scene: fightWith,
  check: (view, { target }) => checkSpoils(view, 'bound', target),
  play(play, { target }) {
    if (definitionOf(play).fight.capture === 'free' || isNpc(play, target)) return takeCaptive(play, target);
    const next = captureAnswered({ by: play.me, target });
    play.withdraw((prompt) => same(prompt.next, next));
    play.say(LINES.asks(play.me, target));
    askConsent(play, [target], LINES.ask(play.me), next);
  },
});

const CAPTIVE_LINES = phrases('captive', {
  released: (by: string, target: string) => `${who(by)} releases ${who(target)}.`,
  gone: (target: string) => `Your captive ${who(target)} is free.`,
  rescued: (place: string) => `A raid on ${place} has set you free.`,
  captorGone: (captor: string) => `${who(captor)} can hold you no longer, and you are free.`,
  name: 'Slip free',
  hit: 'They are free!',
  held: 'The bonds hold. They may try again in an hour.',
});

function setFree(play: Play, captive: string): void {
  const sheet = play.sheet(captive);
  if (sheet.bound && sheet.bound.by !== play.me) play.tell(sheet.bound.by, CAPTIVE_LINES.gone(captive));
  unbind(play, sheet);
}

/** A captor who is down, bound or not being played keeps nobody away, wherever their avatar stands. */
function standsGuard(view: View, captor: string, captive: string): boolean {
  if (!view.exists(captor) || view.facts.absence(captor)) return false;
  const sheet = view.sheet(captor);
  const able = sheet.condition === 'well' && !bondsOf(view, sheet);
  return able && view.facts.isNear(captor, [captive], view.settings.reachMetres);
}

function checkRelease(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const { me, facts, settings } = view;
  const bonds = bondsOf(view, view.sheet(target));
  if (!bonds) return refuse('not-bound', `${who(target)} is nobody's captive.`);
  if (bonds.by === me) return undefined;
  if (facts.samePerson(me, [target]))
    return refuse('bad-target', 'You cannot release a character of your own. They can try to Slip free.');
  if (!isNpc(view, me) && !facts.isNear(me, [target], settings.reachMetres))
    return refuse('too-far', `${who(target)} is more than ${settings.reachMetres} m away. Get closer.`);
  if (bondsOf(view, view.sheet(me))) return refuse('bound', 'You are bound yourself.');
  const guarded = refuse('guarded', `${who(bonds.by)} is near their captive. Draw them off, or beat them.`);
  return checkAtPeace(view, 'A rescue') ?? (standsGuard(view, bonds.by, target) ? guarded : undefined);
}

export const release = command({
  id: 'release',
  label: 'Release',
  menu: 'Daring',
  help: "Frees a captive of yours, or anyone's while their captor is out of reach.",
  aliases: ['untie', 'rescue'],
  fields: {
    target: {
      schema: id,
      ask: 'Whom do you release?',
      choices: (view) =>
        [...new Set([...view.sheet(view.me).captives, ...view.lists.nearby(view.me).map((one) => one.id)])]
          .filter((one) => view.exists(one) && bondsOf(view, view.sheet(one)))
          .map((value) => ({ value, label: who(value) })),
    },
  },
  check: (view, { target }) => outsideFights(view, 'A release') ?? (target ? checkRelease(view, target) : undefined),
  play(play, { target }) {
    if (play.sheet(target).bound?.by !== play.me) {
      makeMove(play, play.me);
      giveUpEscape(play);
    }
    play.say(CAPTIVE_LINES.released(play.me, target));
    setFree(play, target);
  },
});

export const captorGone = command({
  id: 'captor-gone',
  label: 'Captor gone',
  sentBy: 'server',
  undo: 'never',
  scene: () => null,
  check: checkClock,
  play(play) {
    const sheet = play.sheet(play.me);
    if (sheet.bound) play.tell(play.me, CAPTIVE_LINES.captorGone(sheet.bound.by));
    unbind(play, sheet);
  },
});

/** Frees the captive whom a raider names, if they are at the place or their captor belongs to it. Says whom. */
export function rescueFrom(play: Play, place: string, raider: string, name: string): string | undefined {
  const { facts } = play;
  const captive = facts.charactersCalled(name, place).find((one) => {
    const bonds = play.exists(one) && bondsOf(play, play.sheet(one));
    if (!bonds || facts.samePerson(raider, [one])) return false;
    return facts.placesNear(one, 0).includes(place) || facts.isTied([bonds.by], [place], TIES);
  });
  if (!captive) return undefined;
  setFree(play, captive);
  play.tell(captive, CAPTIVE_LINES.rescued(facts.place(place)?.name ?? place));
  return captive;
}

function slipping(view: View, asked: string | undefined): Attempt {
  const stat = asked ?? bestStat(view, view.me, definitionOf(view).slipFreeWith);
  return { by: view.me, name: CAPTIVE_LINES.name, stat };
}

export const slipFree = ({ slipFreeWith, stats }: Definition) =>
  command({
    id: 'slip-free',
    label: 'Slip free',
    menu: '',
    help: `Once an hour, a captive rolls ${
      listed(
        slipFreeWith.map((stat) => stats[stat]?.name ?? stat),
        'or',
      ) || 'the dice'
    }. On a full success they are free.`,
    fields: { stat: { schema: z.enum(slipFreeWith).optional() } },
    check(view) {
      const sheet = view.sheet(view.me);
      if (!bondsOf(view, sheet)) return refuse('not-bound', "You are nobody's captive.");
      const next = sheet.struggledAt === null ? 0 : sheet.struggledAt + HOUR_MS;
      if (next > view.now) return refuse('too-soon', `You can try again in ${timeTo(view, next)}.`);
      return outsideFights(view, 'Slipping free') ?? checkConscious(view) ?? checkUnoccupied(view);
    },
    odds: (view, { stat }) => (bondsOf(view, view.sheet(view.me)) ? oddsOf(view, slipping(view, stat)) : undefined),
    // It breaks no rest, or a captive would have to choose between healing and trying.
    play(play, { stat }) {
      const { tier } = rollFor(play, slipping(play, stat), {
        hit: CAPTIVE_LINES.hit,
        partial: CAPTIVE_LINES.held,
        miss: CAPTIVE_LINES.held,
      });
      if (tier === 'hit') setFree(play, play.me);
      else play.sheet(play.me).struggledAt = play.now;
    },
  });
