/** A change by hand to a bar or a status: what it is, what it does, and what is taken back after a fight. */

import { signed } from '../../../dice/roll.ts';
import { type Phrase, phrases, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { barName } from '../definition/sheet.ts';
import { suffer } from '../moves/effects.ts';
import { changeBar, loseHp } from '../state/bars.ts';
import { itemOf } from '../state/catalog.ts';
import { type Fighter, fighterOf } from '../state/fight.ts';
import { definitionOf, type Play, type View } from '../state/game.ts';
import { dropToZero } from '../state/leaving.ts';
import { barOf, isBonus, keyOf, type Status, statusesOn } from '../state/sheet.ts';
import { clearStatus, setStatus } from '../state/troubles.ts';

export interface Change {
  on: string;
  /** A bar's id, or a status's name. */
  bar: string;
  /** A status is given by a number above 0, and ended by one below. */
  by: number;
}

export const isBar = (view: View, key: string): boolean => Object.hasOwn(definitionOf(view).bars, key);

export const statusCalled = (view: View, on: string, name: string): Status | undefined =>
  statusesOn(view.sheet(on)).find((one) => one.name === name && !isBonus(one));

export function nameOfBar(view: View, key: string): string {
  const bar = itemOf(definitionOf(view).bars, key);
  return bar ? barName(key, bar) : key;
}

const LINES = phrases('by-hand', {
  name: 'A change by hand',
  bar: (on: string, bar: string, by: number) => `${signed(by)} ${bar} for ${who(on)}`,
  status: (on: string, name: string, given: boolean) => `${who(on)} is ${given ? '' : 'no longer '}${name}`,
  changed: (on: string, bar: string, by: number, value: number, max: number) =>
    `${who(on)} ${by > 0 ? 'gains' : 'loses'} ${Math.abs(by)} ${bar} (${value}/${max})`,
  done: (heading: Phrase, change: Phrase) => `${worded(heading)} ${worded(change)}.`,
  takenBack: (on: string) => `Help by hand lasts only for the fight, so ${who(on)} leaves it no better than they came.`,
});

export const inWords = (view: View, { on, bar, by }: Change): Phrase =>
  isBar(view, bar) ? LINES.bar(on, nameOfBar(view, bar), by) : LINES.status(on, bar, by > 0);

function changeStatus(play: Play, change: Change, heading: Phrase): void {
  const { on, bar: name, by } = change;
  const had = statusCalled(play, on, name);
  if (by > 0) setStatus(play, on, name);
  else if (had) clearStatus(play, on, keyOf(had));
  play.say(LINES.done(heading, inWords(play, change)));
}

/** `heading` starts the line. `cause` tells the story of a fall; with none, staff do. */
export function makeChange(play: Play, change: Change, heading: Phrase, cause?: string): void {
  const { on, bar, by } = change;
  if (!isBar(play, bar)) {
    changeStatus(play, change, heading);
    return;
  }
  const [definition, sheet] = [definitionOf(play), play.sheet(on)];
  const isWound = bar === 'hp' && by < 0;
  const before = barOf(sheet, bar).value + sheet.tempHp;
  if (isWound) loseHp(definition, sheet, -by);
  else changeBar(definition, sheet, bar, by);
  const { value, max } = barOf(sheet, bar);
  const moved = value + sheet.tempHp - before;
  play.say(LINES.done(heading, LINES.changed(on, nameOfBar(play, bar), moved, value, max)));
  if (isWound) suffer(play, { by: cause ?? on, target: on, name: LINES.name, triggered: true }, on, -moved, true);
  else if (moved < 0 && value === 0) dropToZero(play, on, { storyteller: cause ?? null, lethal: false }, bar);
}

/** Notes help that a fighter is about to get from a player. */
export function lend(play: Play, { on, bar, by }: Change): void {
  const fighter = fighterOf(play, on);
  if (!fighter) return;
  fighter.lent ??= { bars: {}, statuses: {} };
  const [{ bars, statuses }, status] = [fighter.lent, statusCalled(play, on, bar)];
  const { value, max } = barOf(play.sheet(on), bar);
  if (isBar(play, bar)) bars[bar] = (bars[bar] ?? 0) + Math.min(by, max - value);
  else if (status && fighter.cameWith?.statuses.includes(keyOf(status))) statuses[keyOf(status)] = status;
}

/** Takes back as much of that help as has left them better off than they came. */
export function takeBack(play: Play, fighter: Fighter): void {
  const { character, lent, cameWith } = fighter;
  if (!lent) return;
  delete fighter.lent;
  const sheet = play.sheet(character);
  const excess = Object.entries(lent.bars).flatMap(([key, given]) => {
    const { value, max } = barOf(sheet, key);
    const over = Math.min(given, value - (cameWith?.bars[key] ?? max));
    return over > 0 ? { key, over } : [];
  });
  for (const { key, over } of excess) changeBar(definitionOf(play), sheet, key, -over);
  Object.assign(sheet.statuses, lent.statuses);
  if (excess.length + Object.keys(lent.statuses).length > 0) play.say(LINES.takenBack(character));
}
