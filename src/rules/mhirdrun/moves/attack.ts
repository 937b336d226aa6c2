/** ATTAAAAACK! opens a fight, and rolls its first blow at once. */
import { z } from 'zod';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { inHand } from '../character/weapons.ts';
import { enlist, type Fight, fighterOf, isNpc } from '../fight/fight.ts';
import { startGathering } from '../fight/gathering.ts';
import { command, type Play, type View } from '../game.ts';
import { checkAble, checkUnoccupied } from '../resolving/allowed.ts';
import { type AttackMove, attackStat } from '../resolving/attacking.ts';
import { checkOpenTo, lingers, NO_SUCH_TARGET, targetField } from '../resolving/targets.ts';
import { brawl } from './brawl.ts';
import { hackAndSlash } from './hack-and-slash.ts';
import { DOORSTEP_METRES } from './places.ts';
import { volley } from './volley.ts';

const POST_MS = 3600_000;

function moveFor(view: View, named: string | undefined): AttackMove {
  const range = inHand(view, view.sheet(view.me))?.range;
  const fitting = range === 'melee' ? hackAndSlash : range === 'ranged' ? volley : brawl;
  return [hackAndSlash, volley, brawl].find(({ id }) => id === named) ?? fitting;
}

export function checkPosted(view: View): Refusal | undefined {
  if (!view.settings.requirePost || isNpc(view, view.me)) return undefined;
  const postedAt = view.facts.whereabouts(view.me)?.postedAt ?? -Infinity;
  const silent = refuse('post-first', 'Post in local chat here first, to bring your character into the scene.');
  return view.now - postedAt <= POST_MS ? undefined : silent;
}

function checkVictim(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const own = target === view.me || (!isNpc(view, target) && view.facts.kin(view.me).includes(target));
  return own ? refuse('bad-target', 'You cannot attack a character of your own.') : checkOpenTo(view, target);
}

function newFight(play: Play, target: string): Fight {
  const { facts, me } = play;
  const at = facts.whereabouts(me) ?? facts.whereabouts(target);
  const places = facts.placesNear(facts.whereabouts(me) ? me : target, DOORSTEP_METRES);
  return {
    phase: 'gathering',
    openedAt: play.now,
    zone: at?.zone ?? '',
    domain: at?.domain ?? null,
    near: places.map(({ id }) => id),
    inside: places.filter(({ metres }) => metres === 0).map(({ id }) => id),
    catalogVersion: facts.catalogVersion(),
    initiator: me,
    controller: me,
    stonePlaced: false,
    locked: false,
    hasShuffled: false,
    hasRun: false,
    fighters: {},
    order: [],
    round: 1,
    turn: null,
    interrupted: false,
    beaten: [],
    fates: {},
    ending: null,
  };
}

const LINES = phrases('attack', {
  opens: (by: string, target: string) =>
    `ATTAAAAACK! ${who(by)} attacks ${who(target)}. Those already here may join a side until the lock.`,
  warned: 'You are under attack. Once everyone on your side has joined, touch your HUD and press Ready.',
  next: 'Place the Stone from the cog. Once the defenders are ready, Shuffle and Lock to begin.',
});

function openFight(play: Play, target: string): void {
  const fight = newFight(play, target);
  play.scene.state = fight;
  const founders = [
    enlist(play, fight, play.me, 'attackers', 'founder'),
    enlist(play, fight, target, 'defenders', 'founder'),
  ];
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
}

export const attack = command({
  id: 'attack',
  label: 'Attack',
  menu: '',
  fields: {
    target: { ...targetField, ask: 'Whom do you attack?' },
    move: { schema: z.enum(['hack-and-slash', 'volley', 'brawl']).optional() },
    stat: { schema: attackStat.optional() },
  },
  check(view, { target, move, stat }) {
    const opening = moveFor(view, move);
    if (view.scene.state !== null || view.facts.sceneOf(view.me)) {
      const fled = !target || fighterOf(view, target)?.out === 'fled';
      if (fled && fighterOf(view, view.me)) return opening.command.check?.(view, { target, stat });
      return refuse('in-fight', `You are fighting already. On your turn, use ${opening.name}.`);
    }
    return (
      checkAble(view) ??
      checkUnoccupied(view) ??
      (target ? checkVictim(view, target) : undefined) ??
      checkPosted(view) ??
      opening.check(view, { target, stat })
    );
  },
  odds: (view, { target, move, stat }) => moveFor(view, move).odds(view, { target, stat }),
  play(play, { target, move, stat }) {
    if (play.scene.state === null) openFight(play, target);
    moveFor(play, move).make(play, { target, stat });
  },
});
