/** What it takes to open a fight, and the fight as it then stands. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { checkAble, checkUnoccupied } from '../state/allowed.ts';
import { checkUnbound } from '../state/bonds.ts';
import { type Fight, isNpc, storedFight } from '../state/fight.ts';
import { definitionOf, fromExtensions, type Play, type View } from '../state/game.ts';
import { checkOpenTo, lingers, NO_SUCH_TARGET } from '../state/targets.ts';
import { arrive, callOnNext, startGathering } from './gathering.ts';
import { checkEntry } from './who-may-join.ts';

/** A place includes its doorstep. */
export const DOORSTEP_METRES = 10;

const POST_SECONDS = 3600;

export function checkPosted(view: View): Refusal | undefined {
  if (!view.settings.requirePost || isNpc(view, view.me)) return undefined;
  const silent = refuse('post-first', 'Post in local chat here first, to bring your character into the scene.');
  return view.facts.postedWithin(view.me, POST_SECONDS) ? undefined : silent;
}

/** In a game where each of the two shows by a post that they want the fight. */
function checkPosts(view: View, target: string): Refusal | undefined {
  const isSilent = (one: string): boolean => !isNpc(view, one) && !view.facts.postedWithin(one, POST_SECONDS);
  const silent = definitionOf(view).fight.consent === 'posts' && [view.me, target].find(isSilent);
  return silent
    ? refuse(
        'post-first',
        `A fight needs a post from each of you, and ${who(silent)} has not posted here in the last hour.`,
      )
    : undefined;
}

export function checkVictim(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const own = target === view.me || view.facts.samePerson(view.me, [target]);
  return own
    ? refuse('bad-target', 'You cannot attack a character of your own, or of your alt.')
    : (checkOpenTo(view, target, undefined, { attacked: true }) ??
        checkEntry(view, view.me) ??
        checkEntry(view, target) ??
        checkPosts(view, target));
}

/** Whether the actor can still open the fight that their target has just accepted. */
export const checkChallenger = (view: View, target: string): Refusal | undefined =>
  checkUnbound(view, view.sheet(view.me)) ?? checkAble(view) ?? checkUnoccupied(view) ?? checkVictim(view, target);

export function newFight(play: Play, target: string): Fight {
  const { facts, me } = play;
  // An NPC that nobody plays from a HUD is nowhere, so its fight is where its target is.
  const located = me && facts.zoneOf(me) ? me : target;
  const zone = facts.zoneOf(located);
  return storedFight.parse({
    phase: 'gathering',
    openedAt: play.now,
    zone: zone?.id ?? '',
    domain: zone?.domain ?? null,
    near: facts.placesNear(located, DOORSTEP_METRES),
    inside: facts.placesNear(located, 0),
    catalogVersion: facts.catalogVersion(),
    initiator: me,
    controller: me,
    // Any other order is set by the lock.
    hasShuffled: definitionOf(play).fight.order !== 'shuffled',

    fighters: {},
    order: [],
    turn: null,
  });
}

const LINES = phrases('attack', {
  begins: (by: string, target: string, cry: string | undefined) =>
    `${cry ? `${cry} ` : ''}${who(by)} attacks ${who(target)}. Those already here may join a side until the lock.`,
  warned: 'You are under attack. Once everyone on your side has joined, press Ready.',
  next: 'Once the defenders are ready, press Start. For a bigger fight, place the Stone from the cog.',
});

export function openFight(play: Play, target: string): void {
  const fight = newFight(play, target);
  play.scene.state = fight;
  const founders = [
    arrive(play, fight, play.me, 'attackers', 'founder'),
    arrive(play, fight, target, 'defenders', 'founder'),
  ];
  for (const fighter of founders) {
    const sheet = play.sheet(fighter.character);
    if (fighter.character === play.me && definitionOf(play).fight.opening === 'turn') fighter.turnRound = 1;
    if (sheet.fled && lingers(play, fighter.character)) fighter.spent = [...sheet.fled.spent];
    fighter.outOfReach = fighter.side === 'defenders' && (sheet.outOfReachUntil ?? 0) > play.now;
    Object.assign(sheet, { fled: null, escapingUntil: null, outOfReachUntil: null });
  }
  play.say(LINES.begins(play.me, target, definitionOf(play).fight.cry));
  play.tell(target, LINES.warned);
  play.tell(play.me, LINES.next);
  startGathering(play);
  play.newMoment();
  play.push(callOnNext());
  for (const fightOpens of fromExtensions(play, 'fightOpens')) fightOpens(play, fight);
}
