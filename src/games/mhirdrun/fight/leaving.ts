/** Leaving a fight, and what ends when someone does. */
import type { Play } from '../game.ts';
import { finishSwitch } from '../moves/switch-it-up.ts';
import { endAbout, endLasting, endSustained, endWithFight, letGo, victimOf } from '../resolving/lasting.ts';
import { dropFromOffers, withdrawYield } from '../resolving/offers.ts';
import { type Fight, type Fighter, fightOf, idsOf, isPresent, type Out, standing } from './fight.ts';

/** Ends what lasts until the fighter's next turn, and finishes their Switch It Up. */
export function expire(play: Play, fight: Fight, fighter: Fighter): void {
  if (fighter.brieflyVulnerable) play.sheet(fighter.character).vulnerable = false;
  fighter.brieflyVulnerable = false;
  fighter.outOfReach = false;
  finishSwitch(play, fighter);
  for (const other of idsOf(standing(fight)).filter((id) => play.exists(id))) {
    const sheet = play.sheet(other);
    sheet.bonuses = sheet.bonuses.filter(({ against }) => against !== fighter.character);
  }
}

/** Takes off a fighter's sheet all that lasts only for the fight. */
export function dropFightEffects(play: Play, fight: Fight, fighter: Fighter): void {
  const { character } = fighter;
  expire(play, fight, fighter);
  const sheet = play.sheet(character);
  sheet.headStart = 0;
  sheet.bonuses = sheet.bonuses.filter(({ lasts, against, versus }) => lasts === 'forward' && !against && !versus);
  // A hold that has ended is forgotten, or their next fight would read the victim's sheet into its public record.
  sheet.holding = victimOf(play, character);
  endWithFight(play, character);
}

/** For a fighter who has fled or been removed, and for all the others when the fight ends. */
export function walkAway(play: Play, fight: Fight, fighter: Fighter): void {
  if (!play.exists(fighter.character)) return;
  play.sheet(fighter.character).awaitsEndUntil = null;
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
  endLasting(play, character, ({ holds }) => holds);
}

export function takeOut(play: Play, fighter: Fighter, why: Out): void {
  const fight = fightOf(play);
  if (!fight) return;
  if (!fighter.out) Object.assign(fighter, { outAt: play.now, released: false });
  Object.assign(fighter, { out: why, clinging: null, yieldAccepted: false });
  untie(play, fighter.character);
  if (!isPresent(fighter)) walkAway(play, fight, fighter);
}
