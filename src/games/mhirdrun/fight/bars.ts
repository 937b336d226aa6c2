/** Who may join a fight: the five bars, and the exceptions that lift them. */
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { View } from '../game.ts';
import { isInReach } from '../resolving/reach.ts';
import { type Exception, everyone, type Fight, idsOf, otherSide, type Side, standing } from './fight.ts';

/** Not even an exception takes a side past this. */
export const LARGEST_SIDE = 10;

export const EXCEPTIONS: Record<Exception, string> = {
  guard: 'a guard of this domain',
  ruler: 'the ruler of this domain',
  holder: 'a holder of this place',
  'holding-faction': 'one of the faction that holds this place',
  resident: 'a resident of this place',
  'defending-faction': 'one of the faction of a defender who lives here',
};

const barred = (code: Refusal['error'], why: string): Refusal =>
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

/** The first bar that applies, exceptions aside. While the sides gather there are only the first two. */
export function barTo(view: View, fight: Fight, side: Side): Refusal | undefined {
  const { maxSide, joinTwoToOne } = view.settings;
  const [allies, enemies] = [everyone(fight, side).length, everyone(fight, otherSide(side)).length];
  if (!wasThere(view, fight)) return barred('arrived-late', 'You were not in this zone before the first attack.');
  if (allies >= maxSide) return barred('side-full', `The ${side} have ${allies} already.`);
  if (fight.phase === 'gathering') return undefined;
  if (enemies >= maxSide) return barred('enemy-side-full', `The ${otherSide(side)} have ${enemies} already.`);
  if (allies >= enemies) return barred('not-outnumbered', `The ${side} are not outnumbered: ${allies} to ${enemies}.`);
  if (enemies === 2 * allies && !joinTwoToOne)
    return barred('two-to-one', 'Nobody may join a fight of exactly 2 to 1.');
  return undefined;
}

function checkNumbers(view: View, fight: Fight, side: Side): Refusal | undefined {
  const bar = barTo(view, fight, side);
  if (!bar || !exceptionFor(view, fight, side)) return bar;
  const allies = everyone(fight, side).length;
  const most = fight.phase === 'gathering' ? view.settings.maxSide : LARGEST_SIDE;
  return allies < most ? undefined : barred('side-full', `The ${side} have ${allies} already.`);
}

const TOO_FAR = refuse('too-far', 'You may join this fight, but must go to it first.');

export const checkBars = (view: View, fight: Fight, side: Side): Refusal | undefined =>
  checkNumbers(view, fight, side) ?? (isInReach(view, view.me, idsOf(standing(fight))) ? undefined : TOO_FAR);
