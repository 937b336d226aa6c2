/** Entering a fight. */

import { barsOn } from './bars.ts';
import { enlist, type Fight, type Fighter, type Side } from './fight.ts';
import { definitionOf, type Play } from './game.ts';
import { endExpired } from './statuses.ts';

/** Puts them on a side, and notes the state that they come in. */
export function arrive(play: Play, fight: Fight, character: string, on: Side, came: Fighter['came']): Fighter {
  endExpired(play, character);
  const [fighter, sheet] = [enlist(fight, character, on, came), play.sheet(character)];
  const bars = barsOn(definitionOf(play), sheet).flatMap(({ key, value, max }) => (value < max ? [[key, value]] : []));
  const statuses = Object.keys(sheet.statuses);
  if (bars.length + statuses.length > 0) fighter.cameWith = { bars: Object.fromEntries(bars), statuses };
  return fighter;
}
