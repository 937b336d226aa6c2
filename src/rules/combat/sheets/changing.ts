/** What a change to a game's definition does to a sheet. What no longer fits is set aside, and comes back when it fits again. */

import { counted } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { type Carried, definedStatus, type Sheet } from '../state/sheet.ts';

/** The parts of a definition whose ids a sheet holds. */
export const RENAMABLE = ['stats', 'moves', 'statuses'] as const;

/** By part: the new id of each old one. */
export type Renames = Partial<Record<(typeof RENAMABLE)[number], Record<string, string>>>;

const flipped = (ids: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(ids).map(([from, to]) => [to, from]));

const eachPart = (change: (part: keyof Renames) => Record<string, string>): Renames =>
  Object.fromEntries(RENAMABLE.map((part) => [part, change(part)]).filter(([, ids]) => Object.keys(ids ?? {}).length));

/** Whatever had an id that another takes gets one that was given up. So no value is overwritten, and it can be reversed. */
export const asExchange = (renames: Renames): Renames =>
  eachPart((part) => {
    const [ids, back] = [renames[part] ?? {}, flipped(renames[part] ?? {})];
    const first = (id: string): string => (back[id] === undefined ? id : first(back[id]));
    const taken = Object.values(ids).filter((id) => ids[id] === undefined);
    return { ...ids, ...Object.fromEntries(taken.map((id) => [id, first(id)])) };
  });

export const reversed = (renames: Renames): Renames => eachPart((part) => flipped(renames[part] ?? {}));

/** One exchange, and then the next. */
export const followedBy = (one: Renames, next: Renames): Renames =>
  eachPart((part) => {
    const [a, b] = [one[part] ?? {}, next[part] ?? {}];
    const pairs = Object.keys({ ...a, ...b }).map((id) => [id, b[a[id] ?? id] ?? a[id] ?? id]);
    return Object.fromEntries(pairs.filter(([from, to]) => from !== to));
  });

export interface Change {
  from: Definition;
  to: Definition;
  /** As `asExchange` gives them. */
  renames: Renames;
}

const rekeyed = <Value>(all: Record<string, Value>, ids: Record<string, string> = {}): Record<string, Value> =>
  Object.fromEntries(Object.entries(all).map(([id, value]) => [ids[id] ?? id, value]));

/** The points that these stats cost. */
export const costOf = ({ stats }: Definition, values: Sheet['stats']): number =>
  Object.entries(stats).reduce((sum, [id, { least }]) => sum + (values[id] ?? least) - least, 0);

function fitStats({ stats: ranges }: Definition, values: Sheet['stats'], before: Carried['setAside']) {
  const stats: Sheet['stats'] = {};
  const setAside: Carried['setAside'] = {};
  for (const id of Object.keys({ ...ranges, ...values, ...before })) {
    const [range, aside] = [ranges[id], before[id]];
    // A stat that has been changed since it was cut keeps its new value.
    const was = aside && aside.left === (values[id] ?? null) ? aside.was : values[id];
    if (range) stats[id] = Math.max(range.least, Math.min(was ?? range.least, range.most));
    if (was !== undefined && was !== stats[id]) setAside[id] = { was, left: stats[id] ?? null };
  }
  return { stats, setAside };
}

function carryStats(sheet: Sheet, carried: Carried, { from, to, renames }: Change): Pick<Sheet, 'stats' | 'carried'> {
  const ids = renames.stats ?? {};
  const { stats, setAside } = fitStats(to, rekeyed(sheet.stats, ids), rekeyed(carried.setAside, ids));
  // What they have beyond the game's points, by XP or from staff, stays theirs.
  const beyond = from.points > 0 ? costOf(from, sheet.stats) + carried.points - from.points : 0;
  const left = (): number => (to.points > 0 ? to.points + beyond - costOf(to, stats) : 0);
  const spentOn = carried.spentOn.map((id) => ids[id] ?? id);
  // A value that comes back takes back the points that were refunded for it, the last spent first.
  while (left() < 0 && spentOn.length > 0) {
    const id = spentOn.pop() ?? '';
    const [value, range] = [stats[id], to.stats[id]];
    if (value !== undefined && range && value > range.least) stats[id] = value - 1;
  }
  return { stats, carried: { ...carried, points: left(), spentOn, setAside } };
}

function carryStatuses({ statuses }: Sheet, { to, renames }: Change): Sheet['statuses'] {
  const entries = Object.entries(statuses).flatMap(([key, status]) => {
    if (!status.defined) return [[key, status]];
    const name = renames.statuses?.[key] ?? key;
    const rules = to.statuses[name];
    return rules ? [[name, { ...status, name, rules: definedStatus(name, rules).rules }]] : [];
  });
  return Object.fromEntries(entries);
}

/** Its figures, such as maximum HP, are still to be worked out anew. */
export function carrySheet(sheet: Sheet, carried: Carried, change: Change): Sheet {
  return {
    ...sheet,
    ...carryStats(sheet, carried, change),
    statuses: carryStatuses(sheet, change),
    used: rekeyed(sheet.used, change.renames.moves),
    troubledAt: rekeyed(sheet.troubledAt, change.renames.statuses),
  };
}

function statsInWords(before: Sheet, after: Sheet, { from, to, renames }: Change): string[] {
  const [old, had] = [rekeyed(from.stats, renames.stats), rekeyed(before.stats, renames.stats)];
  return Object.keys({ ...old, ...to.stats }).flatMap((id) => {
    const [was, now, value] = [old[id], to.stats[id], after.stats[id]];
    if (!now) return `${was?.name} ${had[id] ?? was?.least} is set aside`;
    if (!was) return `${now.name} is ${before.carried && value !== now.least ? 'back' : 'new'}, at ${value}`;
    return [
      ...(was.name === now.name ? [] : [`${was.name} is now called ${now.name}`]),
      ...(had[id] === value ? [] : [`${now.name} goes from ${had[id]} to ${value}`]),
    ];
  });
}

const BARS = { maxHp: 'maximum HP', hp: 'HP', maxMana: 'maximum mana', mana: 'mana' } as const;

/** Each difference that the change made, for staff and the player. */
export function carriedInWords(before: Sheet, after: Sheet, change: Change): string[] {
  const [had = 0, points = 0] = [before.carried?.points, after.carried?.points];
  const balance =
    points >= 0
      ? `${counted(points, 'point')} to spend`
      : `${counted(-points, 'point')} more in stats than the game now gives, which they keep`;
  const ended = Object.keys(before.statuses).filter((key) => !after.statuses[change.renames.statuses?.[key] ?? key]);
  return [
    ...statsInWords(before, after, change),
    ...(Object.keys(BARS) as (keyof typeof BARS)[]).flatMap((bar) =>
      before[bar] === after[bar] ? [] : `${BARS[bar]} goes from ${before[bar]} to ${after[bar]}`,
    ),
    ...ended.map((key) => `no longer ${key}`),
    ...(points === had ? [] : [balance]),
  ];
}
