/** Leaving a fight, by a fall or by flight, and what ends when someone does. */

import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import type { SheetBar } from '../definition/sheet.ts';
import { whenEmpty } from '../definition/sheet.ts';
import { dropFromOffers, withdrawYield } from './allowed.ts';
import {
  type Fall,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isPresent,
  type Out,
  otherSide,
  standing,
} from './fight.ts';
import { definitionOf, fromExtensions, type Play, type World } from './game.ts';
import { restIfUnconscious } from './resting.ts';
import { barOf, dropStatuses, isDown } from './sheet.ts';
import { endAbout, endStatuses, endSustained, endWithFight, letGo, victimOf } from './statuses.ts';
import { clearStatus } from './troubles.ts';

/** Ends what lasts until the fighter's next turn. */
export function expire(play: Play, fight: Fight, fighter: Fighter): void {
  for (const name of fighter.briefStatuses) clearStatus(play, fighter.character, name);
  Object.assign(fighter, { briefStatuses: [], outOfReach: false });
  for (const expires of fromExtensions(play, 'expires')) expires(play, fighter);
  for (const other of idsOf(standing(fight)).filter((id) => play.exists(id)))
    dropStatuses(play.sheet(other), ({ against }) => against === fighter.character);
}

/** Takes off a fighter's sheet all that lasts only for the fight. */
export function dropFightEffects(play: Play, fight: Fight, fighter: Fighter): void {
  const { character } = fighter;
  expire(play, fight, fighter);
  const sheet = play.sheet(character);
  sheet.headStart = 0;

  // A hold that has ended is forgotten, or their next fight would read the victim's sheet into its public record.
  sheet.holding = victimOf(play, character);
  endWithFight(play, character);
}

/** For a fighter who has fled or been removed, and for all the others when the fight ends. */
export function walkAway(play: Play, fight: Fight, fighter: Fighter): void {
  if (!play.exists(fighter.character)) return;
  play.sheet(fighter.character).awaitsEndUntil = null;
  if (fallOwed(play, fighter) && !fight.bout) knockOut(play, fighter.character);
  for (const walksAway of fromExtensions(play, 'walksAway')) walksAway(play, fighter);
  if (fighter.released && fighter.out) return;
  dropFightEffects(play, fight, fighter);
  play.sheet(fighter.character).foughtAt = play.now;
}

/** Ends the yields and holding spells that tie someone to a fight that they have just left. */
export function untie(play: Play, character: string): void {
  withdrawYield(play, character);
  dropFromOffers(play, character, ['yield']);
  letGo(play, character);
  endSustained(play, character, 'caster-leaves');
  endAbout(play, character);
  endStatuses(play, character, ({ holds }) => holds === true);
}

export function takeOut(play: Play, fighter: Fighter, why: Out): void {
  const fight = fightOf(play);
  if (!fight) return;
  if (!fighter.out) Object.assign(fighter, { outAt: play.now, released: false });
  Object.assign(fighter, { out: why, clinging: null, yieldAccepted: false });
  untie(play, fighter.character);
  if (!isPresent(fighter)) walkAway(play, fight, fighter);
}

export const ESCAPE_MS = 2 * 60_000;

const LINES = phrases('run-away', {
  safe: 'Nobody can attack you for two minutes. Leave the zone, or you can be attacked again.',
});
const FATE_LINES = phrases('fate', { unconscious: (victim: string) => `${who(victim)} is unconscious until rested.` });

export function getAway(play: Play, by: string): void {
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  Object.assign(sheet, { headStart: 0, escapingUntil: play.now + ESCAPE_MS });
  if (!fightOf(play)?.bout) play.tell(by, LINES.safe);
  if (!fighter) return;
  sheet.fled = { at: play.now, spent: [...fighter.spent] };
  takeOut(play, fighter, 'fled');
}

export function knockOut(play: Play, victim: string): void {
  play.sheet(victim).condition = 'unconscious';
  play.say(FATE_LINES.unconscious(victim));
  if (!fightOf(play)) restIfUnconscious(play, victim);
}

const BAR_LINES = phrases('bar', {
  finishing: (victim: string) => `${who(victim)} is falling, but has this round's turn first.`,
});

function hasTurnLeft(fight: Fight, { character, side, turnRound }: Fighter): boolean {
  const hasMoved = fight.turn?.of === character && fight.turn.stage !== 'open';
  return turnRound < fight.round && !hasMoved && standing(fight, otherSide(side)).length > 0;
}

function fall(play: Play, victim: string, { bar, ...how }: Fall & { bar: string }): void {
  if (fromExtensions(play, 'fallsAtOnce').some((seesToIt) => seesToIt(play, victim))) return;
  const [atZero = fallAtOnce] = bar === 'hp' ? fromExtensions(play, 'atZero') : [];
  atZero(play, victim, how);
}

export const atZeroOf = (world: World, bar: string): NonNullable<SheetBar['atZero']> =>
  whenEmpty(bar, definitionOf(world).bars[bar]);

/** What follows when a move empties a bar. At 0 HP they are out at once, unless the game or an extension says otherwise. */
export function dropToZero(play: Play, victim: string, how: Fall, bar = 'hp'): void {
  const [fight, fighter, { condition }] = [fightOf(play), fighterOf(play, victim), play.sheet(victim)];
  if (fighter?.dying || fighter?.finishing || fighter?.out || condition === 'dead' || condition === 'unconscious')
    return;
  const atZero = atZeroOf(play, bar);
  if (atZero === 'finishes-round' && fight && fighter && hasTurnLeft(fight, fighter)) {
    fighter.finishing = { ...how, bar };
    play.say(BAR_LINES.finishing(victim));
  } else if (atZero !== 'plays-on') fall(play, victim, { ...how, bar });
}

export function fallIfEmptied(play: Play, character: string): void {
  const sheet = play.sheet(character);
  if (sheet.hp === 0 && !isDown(sheet)) dropToZero(play, character, { storyteller: null, lethal: true });
}

/** Takes back a fall that was put off, and returns it unless they have been healed since. */
function fallOwed(play: Play, fighter: Fighter): Fighter['finishing'] {
  const { finishing } = fighter;
  delete fighter.finishing;
  return finishing && barOf(play.sheet(fighter.character), finishing.bar).value === 0 ? finishing : undefined;
}

/** Between moves: whoever was finishing the round, and has no turn left in it, falls. */
export function fallIfFinished(play: Play, fight: Fight, fighter: Fighter): void {
  const owed = fighter.finishing && !hasTurnLeft(fight, fighter) && fallOwed(play, fighter);
  if (owed) fall(play, fighter.character, owed);
}

function fallAtOnce(play: Play, victim: string): void {
  const fighter = fighterOf(play, victim);
  knockOut(play, victim);
  letGo(play, victim);
  if (fighter) takeOut(play, fighter, 'fallen');
}
