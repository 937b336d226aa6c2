/** ATTAAAAACK! opens a fight, and rolls its first blow at once. */

import { z } from 'zod';
import type { Args } from '../../../rules/core/form.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { inHand } from '../character/weapons.ts';
import { enlist, type Fight, fighterOf, isNpc, storedFight } from '../fight/fight.ts';
import { callOnNext, startGathering } from '../fight/gathering.ts';
import { command, type Play, type View } from '../game.ts';
import { checkAble, checkUnoccupied } from '../resolving/allowed.ts';
import { type AttackMove, attackStat } from '../resolving/attacking.ts';
import { checkMelee, checkOpenTo, lingers, NO_SUCH_TARGET, targetField } from '../resolving/targets.ts';
import { checkUnbarred } from '../resolving/traits.ts';
import { checkUnbound } from '../spoils/bonds.ts';
import { brawl } from './brawl.ts';
import { hackAndSlash } from './hack-and-slash.ts';
import { DOORSTEP_METRES } from './places.ts';
import { volley } from './volley.ts';

const POST_SECONDS = 3600;

function moveFor(view: View, named: string | undefined): AttackMove {
  const range = inHand(view, view.sheet(view.me))?.range;
  const fitting = range === 'melee' ? hackAndSlash : range === 'ranged' ? volley : brawl;
  return [hackAndSlash, volley, brawl].find(({ id }) => id === named) ?? fitting;
}

export function checkPosted(view: View): Refusal | undefined {
  if (!view.settings.requirePost || isNpc(view, view.me)) return undefined;
  const silent = refuse('post-first', 'Post in local chat here first, to bring your character into the scene.');
  return view.facts.postedWithin(view.me, POST_SECONDS) ? undefined : silent;
}

export function checkVictim(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const own = target === view.me || view.facts.samePerson(view.me, [target]);
  return own
    ? refuse('bad-target', 'You cannot attack a character of your own, or of your alt.')
    : checkOpenTo(view, target);
}

function newFight(play: Play, target: string): Fight {
  const { facts, me } = play;
  // An NPC that nobody plays from a HUD is nowhere, so its fight is where its target is.
  const located = facts.zoneOf(me) ? me : target;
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

    fighters: {},
    order: [],
    turn: null,
  });
}

const LINES = phrases('attack', {
  opens: (by: string, target: string) =>
    `ATTAAAAACK! ${who(by)} attacks ${who(target)}. Those already here may join a side until the lock.`,
  warned: 'You are under attack. Once everyone on your side has joined, press Ready.',
  next: 'Once the defenders are ready, press Start. For a bigger fight, place the Stone from the cog.',
  fists: (by: string) => `${who(by)} puts their weapon away.`,
});

export function openFight(play: Play, target: string): void {
  const fight = newFight(play, target);
  play.scene.state = fight;
  const founders = [enlist(fight, play.me, 'attackers', 'founder'), enlist(fight, target, 'defenders', 'founder')];
  for (const fighter of founders) {
    const sheet = play.sheet(fighter.character);
    if (sheet.fled && lingers(play, fighter.character)) fighter.spent = [...sheet.fled.spent];
    fighter.outOfReach = fighter.side === 'defenders' && (sheet.outOfReachUntil ?? 0) > play.now;
    Object.assign(sheet, { fled: null, escapingUntil: null, outOfReachUntil: null });
  }
  play.say(LINES.opens(play.me, target));
  play.tell(target, LINES.warned);
  play.tell(play.me, LINES.next);
  startGathering(play);
  play.newMoment();
  play.push(callOnNext());
}

/** Outside a fight a weapon is put away for free, so an armed attacker may open with a Brawl. */
const mayUseFists = (view: View): boolean => view.scene.state === null && inHand(view, view.sheet(view.me)) !== null;

/** Brawl's own check, but for the weapon in hand, which is about to be put away. */
const checkFists = (view: View, target: string | undefined): Refusal | undefined =>
  checkUnbarred(view, view.me, 'attacks') ?? (target ? checkMelee(view, target) : undefined);

function askTarget(view: View, { fists }: Args): string {
  const weapon = fists ? null : inHand(view, view.sheet(view.me));
  return `${(weapon ? moveFor(view, undefined) : brawl).name} with your ${weapon?.name ?? 'fists'}. Whom do you attack?`;
}

export const attack = command({
  id: 'attack',
  label: 'Attack',
  menu: '',
  fields: {
    target: { ...targetField, ask: askTarget },
    fists: {
      schema: z.boolean().optional(),
      beside: true,
      ask: (view) => (mayUseFists(view) ? 'With your fists?' : undefined),
      choices: () => [
        { value: true, label: 'Use fists' },
        { value: undefined, label: 'Use weapon' },
      ],
    },
    move: { schema: z.enum(['hack-and-slash', 'volley', 'brawl']).optional() },
    stat: { schema: attackStat.optional() },
  },
  check(view, { target, move, stat, fists }) {
    const opening = moveFor(view, move);
    if (view.scene.state !== null || view.facts.isBusy(view.me)) {
      const fled = !target || fighterOf(view, target)?.out === 'fled';
      if (fled && fighterOf(view, view.me)) return opening.command.check?.(view, { target, stat });
      return refuse('in-fight', `You are fighting already. On your turn, use ${opening.name}.`);
    }
    return (
      checkUnbound(view, view.sheet(view.me)) ??
      checkAble(view) ??
      checkUnoccupied(view) ??
      (target ? checkVictim(view, target) : undefined) ??
      checkPosted(view) ??
      (fists ? checkFists(view, target) : opening.check(view, { target, stat }))
    );
  },
  odds: (view, { target, move, stat, fists }) => (fists ? brawl : moveFor(view, move)).odds(view, { target, stat }),
  play(play, { target, move, stat, fists }) {
    const putsAway = fists && mayUseFists(play);
    if (putsAway) {
      play.sheet(play.me).weapon = null;
      play.say(LINES.fists(play.me));
    }
    if (play.scene.state === null) openFight(play, target);
    moveFor(play, fists ? undefined : move).make(play, { target, stat });
  },
});
