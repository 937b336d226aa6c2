/** Who may join a fight: the bars that every game has, and the ties to the place that lift a bar. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { who } from '../../core/text.ts';
import { LARGEST_SIDE } from '../definition/fight.ts';
import { meets } from '../state/conditions.ts';
import { type Exception, everyone, type Fight, idsOf, type Side, standing } from '../state/fight.ts';
import { definitionOf, type View } from '../state/game.ts';
import { isInReach } from '../state/targets.ts';

const maxSideOf = (view: View): number => definitionOf(view).fight.maxSide ?? view.settings.maxSide;

/** What the game asks of anyone who attacks, is attacked or joins. */
export function checkEntry(view: View, character: string): Refusal | undefined {
  const unmet = definitionOf(view).fight.entry.find((one) => !meets(view, one.if, { self: character }));
  return (
    unmet &&
    refuse(
      'condition-unmet',
      `${character === view.me ? 'You' : who(character)} cannot be in a fight. ${unmet.otherwise}`,
    )
  );
}

/** Whether Join is open to those who come once the turns have begun. */
export const takesLatecomers = (view: View, fight: Fight): boolean =>
  fight.phase === 'running' && definitionOf(view).fight.latecomers !== 'never';

export const EXCEPTIONS: Record<Exception, string> = {
  guard: 'a guard of this domain',
  ruler: 'the ruler of this domain',
  holder: 'a holder of this place',
  'holding-faction': 'one of the faction that holds this place',
  resident: 'a resident of this place',
  'defending-faction': 'one of the faction of a defender who lives here',
};

export const barred = (code: Refusal['error'], why: string): Refusal =>
  refuse(code, `${why} You may not join or watch: please leave the scene until the fight is over.`);

function wasThere({ facts, me }: View, fight: Fight): boolean {
  return facts.isInZone(me, fight.zone) && facts.stayedSince(me, fight.openedAt);
}

function tieToFight(view: View, fight: Fight, side: Side): Exception | null {
  const { me, facts } = view;
  const { faction, guardOf, rulerOf } = view.sheet(me);
  if (fight.domain !== null && guardOf === fight.domain) return 'guard';
  if (fight.domain !== null && rulerOf === fight.domain) return 'ruler';
  if (facts.isTied([me], fight.near, ['holder'])) return 'holder';
  if (facts.isTied([me], fight.near, ['faction'])) return 'holding-faction';
  if (side !== 'defenders' || !wasThere(view, fight)) return null;
  if (facts.isTied([me], fight.near, ['resident'])) return 'resident';
  if (faction === null) return null;
  const fellows = idsOf(everyone(fight, 'defenders')).filter(
    (id) => view.exists(id) && view.sheet(id).faction === faction,
  );
  return facts.isTied(fellows, fight.near, ['resident', 'holder']) ? 'defending-faction' : null;
}

export function exceptionFor(view: View, fight: Fight, side: Side): Exception | null {
  return view.discreetly(`exception ${view.me} ${side}`, () => tieToFight(view, fight, side));
}

/** The first bar that applies, exceptions aside. */
export type BarTo = (view: View, fight: Fight, side: Side) => Refusal | undefined;

export const usualBars: BarTo = (view, fight, side) => {
  const allies = everyone(fight, side).length;
  if (!takesLatecomers(view, fight) && !wasThere(view, fight))
    return barred('arrived-late', 'You were not in this zone before the first attack.');
  if (fight.phase === 'running' && !takesLatecomers(view, fight) && !view.facts.wasOnScene(view.me, view.scene.id))
    return barred('arrived-late', 'You were not on the scene when the Stone was thrown, or the sides were locked.');
  return allies < maxSideOf(view) ? undefined : barred('side-full', `The ${side} have ${allies} already.`);
};

function checkNumbers(view: View, fight: Fight, side: Side, barTo: BarTo): Refusal | undefined {
  const bar = barTo(view, fight, side);
  if (!bar || !exceptionFor(view, fight, side)) return bar;
  const allies = everyone(fight, side).length;
  const most = fight.phase === 'gathering' ? maxSideOf(view) : LARGEST_SIDE;
  return allies < most ? undefined : barred('side-full', `The ${side} have ${allies} already.`);
}

const TOO_FAR = refuse('too-far', 'You may join this fight, but must go to it first.');

export const checkBars = (view: View, fight: Fight, side: Side, barTo: BarTo): Refusal | undefined =>
  checkNumbers(view, fight, side, barTo) ?? (isInReach(view, view.me, idsOf(standing(fight))) ? undefined : TOO_FAR);
