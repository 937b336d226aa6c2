/** Leaving a fight, and the ways that one ends. */

import { type Play, step } from '../game.ts';
import { startFateClocks } from '../moves/fate.ts';
import { rollLastGasp } from '../moves/last-gasp.ts';
import { dropFromOffers } from '../resolving/interrupting.ts';
import { endLasting, letGo } from '../resolving/lasting.ts';
import { everyone, type Fight, type Fighter, fightOf, isPresent, type Out } from './fight.ts';
import { expire } from './turns.ts';
import { withdrawYield } from './yielding.ts';

const IDLE_SECONDS = 2 * 3600;

/** What a character leaves behind with the fight. */
function walkAway(play: Play, fight: Fight, fighter: Fighter): void {
  if (!play.exists(fighter.character)) return;
  expire(play, fight, fighter);
  const sheet = play.sheet(fighter.character);
  sheet.foughtAt = play.now;
  sheet.headStart = 0;
  sheet.bonuses = sheet.bonuses.filter(({ lasts, against }) => lasts === 'forward' && !against);
}

/** Ends the yields and holding spells that tie someone to a fight that they have just left. */
export function untie(play: Play, character: string): void {
  withdrawYield(play, character);
  dropFromOffers(play, character, ['yield']);
  letGo(play, character);
  endLasting(play, character, ({ holds }) => holds);
}

export function takeOut(play: Play, fighter: Fighter, why: Out): void {
  const fight = fightOf(play);
  if (!fight) return;
  Object.assign(fighter, { out: why, clinging: null, yieldAccepted: false });
  untie(play, fighter.character);
  if (!isPresent(fighter)) walkAway(play, fight, fighter);
}

export function endFight(play: Play, fight: Fight, why: string): void {
  play.say(`The fight is over: ${why}.`);
  for (const fighter of everyone(fight).filter(isPresent)) walkAway(play, fight, fighter);
  Object.assign(fight, { phase: 'ended', turn: null, ending: why });
  Object.assign(play.scene, { clocks: {}, pause: null });
  play.withdraw(({ kind }) => kind === 'yield');
  startFateClocks(play);
  play.newMoment();
}

/** Blows that have not landed are dropped, but nobody is left dying. The fight ends when that is settled. */
export function forceEnd(play: Play, fight: Fight, why: string): void {
  fight.ending = why;
  for (const prompt of play.scene.prompts.filter(({ kind }) => kind === 'debility')) play.lapse(prompt);
  play.withdraw(({ waits }) => waits);
  play.scene.steps = [];
  for (const { character, dying } of everyone(fight)) {
    if (dying) play.push(rollLastGasp({ victim: character, ...dying }));
  }
}

const idled = step('idled', (play) => {
  const fight = fightOf(play);
  if (fight) forceEnd(play, fight, 'nobody has made a move for two hours');
});

/** Only a person keeps a fight awake: turns that time out do not. */
export function keepAwake(play: Play): void {
  if (fightOf(play) && play.actor.kind !== 'clock') play.startClock('idle', IDLE_SECONDS, idled(), { first: true });
}
