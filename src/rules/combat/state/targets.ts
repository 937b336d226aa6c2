/** Who may be attacked, and from how far. The mover must be near their target, or near where the fight opened. */

import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { nearbyChoices } from '../../core/character-choices.ts';
import type { Choice } from '../../core/form.ts';
import { phrases } from '../../core/phrase.ts';
import { duration, spaced, who } from '../../core/text.ts';
import type { Recipient } from '../definition/effect.ts';
import { barName } from '../definition/sheet.ts';
import { everyone, fighterOf, fightOf, idsOf, isNpc, otherSide, standing } from './fight.ts';
import type { Play, View } from './game.ts';
import { definitionOf } from './game.ts';
import { isDown, openings } from './sheet.ts';
import { checkUnbarred } from './traits.ts';

export const reachOf = ({ settings }: View, ranged: boolean): number => settings.reachMetres * (ranged ? 2 : 1);

/** An NPC stands wherever staff say that it does. */
export function isInReach(view: View, mover: string, others: string[], ranged = false): boolean {
  const [{ facts, scene }, metres] = [view, reachOf(view, ranged)];
  return facts.isNearOpening(mover, scene.id, metres) || facts.isNear(mover, others, metres) || isNpc(view, mover);
}

export function checkReach(view: View, target: string, ranged = false): Refusal | undefined {
  const isMet = fightOf(view)?.encounter && isNpc(view, target);
  if (target === view.me || isMet || isInReach(view, view.me, [target], ranged)) return undefined;
  const far = `You are more than ${reachOf(view, ranged)} m from ${who(target)}, and from where the fight opened.`;
  return refuse('too-far', `${far} Get closer.`);
}

export const NO_SUCH_TARGET = refuse(
  'no-such-target',
  'There is no such character in your game. Pick one from the menu.',
);

const ABSENT = {
  'out-of-character': 'is out of character',
  'other-character': 'is not the character being played now',
  'no-hud': 'is not wearing a HUD',
  'never-seen': 'is not wearing a HUD',
  'not-approved': 'is waiting for staff to approve them',
};

/** `metres` is null where the caller tests the distance. */
function checkWithinReach(view: View, target: string, metres: number | null): Refusal | undefined {
  const { facts, me } = view;
  const absence = facts.absence(target);
  if (absence === 'never-seen' && isNpc(view, target)) return undefined;
  if (absence) return refuse('target-absent', `${who(target)} ${ABSENT[absence]}. You can call staff from the cog.`);
  const zone = facts.zoneOf(me);
  if (!zone && isNpc(view, me)) return undefined;
  if (!zone || !facts.isInZone(target, zone.id)) return refuse('too-far', `${who(target)} is not in this zone.`);
  const near = metres === null || facts.isNear(me, [target], metres);
  return near ? undefined : refuse('too-far', `${who(target)} is more than ${metres} m away. Get closer.`);
}

/** For someone who is in no fight. A bout shields nobody from an attack, which ends it. */
export function checkOpenTo(
  view: View,
  target: string,
  metres: number | null = view.settings.reachMetres,
  { attacked = false } = {},
): Refusal | undefined {
  const sheet = view.sheet(target);
  if (sheet.creature?.monster) return refuse('bad-target', `${who(target)} takes part only in its own fight.`);
  const dying = sheet.hp === 0 && view.facts.owesAnswer(target);
  if (dying || isDown(sheet)) return refuse('target-down', `${who(target)} is down already.`);
  if (view.facts.isBusy(target) && !(attacked && view.facts.isInBout(target))) {
    return refuse('in-fight', `${who(target)} is fighting already. You can try to join that fight.`);
  }
  const seconds = ((sheet.escapingUntil ?? 0) - view.now) / 1000;
  if (seconds > 0) return refuse('escaping', `${who(target)} has escaped, and has ${duration(seconds)} to get away.`);
  return checkWithinReach(view, target, metres);
}

export function checkMelee(view: View, target: string): Refusal | undefined {
  const clear = fighterOf(view, target)?.outOfReach || (view.sheet(target).outOfReachUntil ?? 0) > view.now;
  return clear
    ? refuse('out-of-reach', `${who(target)} is out of reach for now, except to ranged attacks.`)
    : undefined;
}

/** Since they fled, they have not left the zone. */
export function lingers(view: View, character: string): boolean {
  const { fled } = view.sheet(character);
  return fled !== null && view.facts.stayedSince(character, fled.at);
}

export function checkEnemy(view: View, target: string): Refusal | undefined {
  if (!view.exists(target)) return NO_SUCH_TARGET;
  const enemy = fighterOf(view, target);
  if (!enemy || enemy.out === 'removed') return refuse('bad-target', `${who(target)} is not in this fight.`);
  if (enemy.side === fighterOf(view, view.me)?.side) return refuse('bad-target', 'Pick someone on the other side.');
  if (!enemy.out) return checkUnbarred(view, target, 'being-targeted');
  if (enemy.out !== 'fled') return refuse('target-down', `${who(target)} is out of the fight.`);
  return (
    checkOpenTo(view, target, null) ??
    (lingers(view, target) ? undefined : refuse('too-far', `${who(target)} got away.`))
  );
}

const LINES = phrases('fight', {
  back: (target: string) => `${who(target)} stayed too near, and is back in the fight, last in the order.`,
});

/** An attack on someone who fled but stayed brings them back. */
export function reengage(play: Play, target: string): void {
  const [fight, fighter] = [fightOf(play), fighterOf(play, target)];
  if (!fight || fighter?.out !== 'fled') return;
  fighter.out = null;
  play.sheet(target).fled = null;
  fight.order = [...fight.order.filter((other) => other !== target), target];
  play.say(LINES.back(target));
}

/** Everyone in the fight, or outside one everyone in the zone, nearest first. */
export function targetChoices(view: View): Choice[] {
  const fight = fightOf(view);
  if (!fight) return nearbyChoices(view);
  const { hp } = definitionOf(view).bars;
  const metres = (character: string): number => view.lists.metres(view.me, character) ?? Number.MAX_SAFE_INTEGER;
  return everyone(fight)
    .filter(({ character }) => view.exists(character))
    .toSorted((a, b) => metres(a.character) - metres(b.character))
    .map(({ character, out }) => {
      const sheet = view.sheet(character);
      return {
        value: character,
        label: who(character),
        note:
          out ??
          [...(hp ? [`${sheet.hp}/${sheet.maxHp} ${barName('hp', hp)}`] : []), ...openings(sheet).map(spaced)].join(
            ', ',
          ),
      };
    });
}

export const targetField = { schema: id, ask: 'Against whom?', choices: targetChoices };

/** Those still in the fight whom a word such as `allies` stands for. */
export function candidatesFor(view: View, by: string, to: Recipient, target = by): string[] {
  if (to === 'target-ally') return candidatesFor(view, target, 'allies');
  const [fight, own] = [fightOf(view), fighterOf(view, by)?.side];
  if (!fight || !own) return to === 'party' ? [by] : [];
  const side = to === 'random' ? undefined : to === 'enemies' ? otherSide(own) : own;
  return idsOf(standing(fight, side)).filter((id) => id !== by || to === 'party');
}
