/** A change by hand to a bar or a status: what it is, what it does, and what is taken back after a fight. */

import { signed } from '../../../dice/roll.ts';
import { type Phrase, phrases, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { natureOf } from '../definition/effect.ts';
import { barName, MOST_IN_A_BAR } from '../definition/sheet.ts';
import { suffer } from '../moves/effects.ts';
import { changeBar, loseHp } from '../state/bars.ts';
import { itemOf } from '../state/catalog.ts';
import { everyone, type Fighter, fighterOf, fightOf } from '../state/fight.ts';
import { definitionOf, type Play, type View } from '../state/game.ts';
import { dropToZero } from '../state/leaving.ts';
import { barOf, hasStatus, isBonus, keyOf, type Status, statusesOn } from '../state/sheet.ts';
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

/** A bar that starts empty may be rage or may be stress, and a status that helps may hinder too. */
function cutsBothWays(view: View, { on, bar }: Change): boolean {
  const { bars, statuses } = definitionOf(view);
  if (isBar(view, bar)) return bars[bar]?.starts === 'empty';
  return natureOf(statusCalled(view, on, bar)?.rules ?? itemOf(statuses, bar) ?? {}) === 'helpful';
}

const isUpward = (view: View, { bar, by }: Change): boolean => isBar(view, bar) === by > 0;

export const isHelp = (view: View, change: Change): boolean => isUpward(view, change) || cutsBothWays(view, change);

export const mayHarm = (view: View, change: Change): boolean => !isUpward(view, change) || cutsBothWays(view, change);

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

function lentTo(fighter: Fighter): NonNullable<Fighter['lent']> {
  fighter.lent ??= { bars: {}, statuses: {} };
  return fighter.lent;
}

/** Notes help that a fighter is about to get from a player. */
export function lend(play: Play, { on, bar, by }: Change): void {
  const [fight, fighter] = [fightOf(play), fighterOf(play, on)];
  if (!fight || !fighter) return;
  const lent = lentTo(fighter);
  if (!isBar(play, bar)) {
    const status = statusCalled(play, on, bar);
    const cameWith = fighter.cameWith?.statuses.includes(status ? keyOf(status) : bar);
    if (status && cameWith) lent.statuses[keyOf(status)] = status;
    else if (!status && !cameWith) lent.given = [...(lent.given ?? []), bar];
    return;
  }
  const { value, max } = barOf(play.sheet(on), bar);
  lent.bars[bar] = (lent.bars[bar] ?? 0) + Math.max(-value, Math.min(by, max - value));
  // Mana can be spent on a heal, so all the healing on that side may have come of it.
  if (bar !== 'hp') for (const ally of everyone(fight, fighter.side)) lentTo(ally).bars.hp = MOST_IN_A_BAR;
}

/** Takes back as much of that help as has left them better off than they came. */
export function takeBack(play: Play, fighter: Fighter): void {
  const { character, lent, cameWith } = fighter;
  if (!lent) return;
  delete fighter.lent;
  const sheet = play.sheet(character);
  const excess = Object.entries(lent.bars).flatMap(([key, given]) => {
    const { value, max } = barOf(sheet, key);
    const gained = value - (cameWith?.bars[key] ?? max);
    const over = given > 0 ? Math.min(given, gained) : Math.max(given, gained);
    return over * given > 0 ? { key, over } : [];
  });
  for (const { key, over } of excess) changeBar(definitionOf(play), sheet, key, -over);
  Object.assign(sheet.statuses, lent.statuses);
  const kept = (lent.given ?? []).filter((name) => hasStatus(sheet, name));
  for (const name of kept) clearStatus(play, character, name);
  if (excess.length + kept.length + Object.keys(lent.statuses).length > 0) play.say(LINES.takenBack(character));
}
