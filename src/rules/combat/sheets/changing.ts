/** What a change to a game's definition does to a sheet. What no longer fits is set aside, and comes back when it fits again. */

import { spaced } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { dotted, type Renames, rekeyed, renamed, reversed, undotted } from '../definition/renames.ts';
import { barName, type Entry } from '../definition/sheet.ts';
import { pointsInWords } from '../definition/sheet-in-words.ts';
import { poolsOf, spentFrom } from '../definition/stats.ts';
import { barOf, type Carried, definedStatus, type Purchase, type Sheet } from '../state/sheet.ts';

export interface Change {
  from: Definition;
  to: Definition;
  /** As `asExchange` gives them. */
  renames: Renames;
}

/** Of `race.elf`. */
export function entryAt({ picks }: Definition, path: string): Entry | undefined {
  const [list = '', entry = ''] = path.split('.');
  return picks[list]?.entries[entry];
}

function carryStats(sheet: Sheet, carried: Carried, { to, renames }: Change) {
  const [values, before] = [rekeyed(sheet.stats, renames.stats), rekeyed(carried.setAside, renames.stats)];
  const stats: Sheet['stats'] = {};
  const setAside: Carried['setAside'] = {};
  for (const id of Object.keys({ ...to.stats, ...values, ...before })) {
    const [range, aside] = [to.stats[id], before[id]];
    // A stat that has been changed since it was cut keeps its new value.
    const was = aside && aside.left === (values[id] ?? null) ? aside.was : values[id];
    if (range) stats[id] = Math.max(range.least, Math.min(was ?? range.least, range.most));
    if (was !== undefined && was !== stats[id]) setAside[id] = { was, left: stats[id] ?? null };
  }
  return { stats, setAside };
}

/** An entry that the game has again comes back, even in place of one that was picked since. */
function carryPicks(sheet: Sheet, carried: Carried, { from, to, renames }: Change) {
  const returning = carried.dropped.filter((path) => !entryAt(from, path));
  const crowdedOut = carried.dropped.filter((path) => entryAt(from, path));
  const all = [...new Set(renamed([...returning, ...dotted(sheet.picks), ...crowdedOut], renames.picks))];
  const lists = Object.entries(undotted(all.filter((path) => entryAt(to, path))));
  const picks = Object.fromEntries(lists.map(([list, ids]) => [list, ids.slice(0, to.picks[list]?.most)]));
  return { picks, dropped: all.filter((path) => !dotted(picks).includes(path)) };
}

function carryBuild(sheet: Sheet, carried: Carried, change: Change): Pick<Sheet, 'stats' | 'picks' | 'carried'> {
  const { from, to, renames } = change;
  const { stats, setAside } = carryStats(sheet, carried, change);
  const { picks, dropped } = carryPicks(sheet, carried, change);
  const spentOn = renamed(renamed(carried.spentOn, renames.stats), renames.picks);
  const refunds: Carried['refunds'] = {};
  for (const [pool, { points }] of Object.entries(poolsOf(to)).filter(([, one]) => one.points > 0)) {
    const old = reversed(renames).pools?.[pool] ?? pool;
    const had = poolsOf(from)[old]?.points;
    // What they have beyond the game's points, by XP or from staff, stays theirs.
    const beyond = had ? spentFrom(from, sheet, old) + (carried.refunds[old] ?? 0) - had : 0;
    const left = (): number => points + beyond - spentFrom(to, { stats, picks }, pool);
    // What comes back takes back the points that were refunded for it, the last spent first.
    for (let at = spentOn.length - 1; at >= 0 && left() < 0; at--) {
      const [key = '', entry] = spentOn[at]?.split('.') ?? [];
      if ((entry ? to.picks : to.stats)[key]?.from !== pool) continue;
      spentOn.splice(at, 1);
      if (entry) picks[key] = picks[key]?.filter((one) => one !== entry) ?? [];
      else stats[key] = Math.max(to.stats[key]?.least ?? 0, (stats[key] ?? 0) - 1);
    }
    if (left() !== 0) refunds[pool] = left();
  }
  return { stats, picks, carried: { ...carried, refunds, spentOn, setAside, dropped } };
}

function carryStatuses({ statuses }: Sheet, { to, renames }: Change): Sheet['statuses'] {
  const entries = Object.entries(statuses).flatMap(([key, status]) => {
    const stats = status.rules?.stats && rekeyed(status.rules.stats, renames.stats);
    if (!status.defined) return [[key, stats ? { ...status, rules: { ...status.rules, stats } } : status]];
    const name = renames.statuses?.[key] ?? key;
    const rules = to.statuses[name];
    return rules ? [[name, { ...status, name, rules: definedStatus(name, rules).rules }]] : [];
  });
  return Object.fromEntries(entries);
}

function carryPurchase(one: Purchase, { stats, picks, pools }: Renames): Purchase {
  const names = { step: stats, pick: picks, level: undefined, point: pools }[one.kind];
  const { of, points } = one;
  return {
    ...one,
    ...(of && { of: names?.[of] ?? of }),
    ...(points && { points: { ...points, pool: pools?.[points.pool] ?? points.pool } }),
  };
}

/** Its bars are still to be fitted to their new maximums. A bar, a text or a move that the game has lost stays on it, unread. */
export function carrySheet(sheet: Sheet, carried: Carried, change: Change): Sheet {
  const { bars, texts, moves, statuses } = change.renames;
  return {
    ...sheet,
    ...carryBuild(sheet, carried, change),
    ...(sheet.bought && { bought: sheet.bought.map((one) => carryPurchase(one, change.renames)) }),
    bars: rekeyed(sheet.bars, bars),
    barClocks: rekeyed(sheet.barClocks, bars),
    texts: rekeyed(sheet.texts, texts),
    moves: renamed(sheet.moves, moves),
    used: rekeyed(sheet.used, moves),
    statuses: carryStatuses(sheet, change),
    troubledAt: rekeyed(sheet.troubledAt, statuses),
  };
}

function statsInWords(before: Sheet, after: Sheet, { from, to, renames }: Change): string[] {
  const [old, had] = [rekeyed(from.stats, renames.stats), rekeyed(before.stats, renames.stats)];
  return Object.keys({ ...old, ...to.stats }).flatMap((id) => {
    const [was, now, value] = [old[id], to.stats[id], after.stats[id]];
    if (!now) return `${was?.name} ${had[id] ?? was?.least} is set aside`;
    if (!was) return `${now.name} is ${value === now.least ? 'new' : 'back'}, at ${value}`;
    return [
      ...(was.name === now.name ? [] : [`${was.name} is now called ${now.name}`]),
      ...(had[id] === value ? [] : [`${now.name} goes from ${had[id]} to ${value}`]),
    ];
  });
}

function picksInWords(before: Sheet, after: Sheet, { from, to, renames }: Change): string[] {
  const [had, has] = [dotted(before.picks), dotted(after.picks)];
  const lost = had.flatMap((path) => {
    const next = renames.picks?.[path] ?? path;
    const [was, now] = [entryAt(from, path)?.name, has.includes(next) && entryAt(to, next)?.name];
    return was === now ? [] : `${was} is ${now ? `now called ${now}` : 'set aside'}`;
  });
  const back = has.filter((path) => !renamed(had, renames.picks).includes(path));
  const lacks = ({ picks }: Definition, sheet: Sheet): string[] =>
    Object.keys(picks).filter((list) => (sheet.picks[list]?.length ?? 0) < (picks[list]?.least ?? 0));
  const open = lacks(to, after).filter((list) => !renamed(lacks(from, before), renames.picks).includes(list));
  return [
    ...lost,
    ...back.map((path) => `${entryAt(to, path)?.name} is back`),
    ...open.map((list) => `${to.picks[list]?.name} is to be picked`),
  ];
}

function barsInWords(before: Sheet, after: Sheet, { from, to, renames }: Change): string[] {
  const old = rekeyed(Object.fromEntries(Object.keys(from.bars).map((key) => [key, key])), renames.bars);
  return Object.entries({ ...rekeyed(from.bars, renames.bars), ...to.bars }).flatMap(([key, bar]) => {
    const [name, was, now] = [barName(key, bar), barOf(before, old[key] ?? key), barOf(after, key)];
    if (!to.bars[key]) return `${name} ${was.value}/${was.max} is set aside`;
    if (!old[key]) return `${name} is new, at ${now.value}/${now.max}`;
    return was.max === now.max ? [] : `${name} goes from ${was.value}/${was.max} to ${now.value}/${now.max}`;
  });
}

function refundsInWords(before: Sheet, after: Sheet, { to, renames }: Change): string[] {
  const old = rekeyed(before.carried?.refunds ?? {}, renames.pools);
  return Object.keys(poolsOf(to)).flatMap((pool) => {
    const [had, has] = [old[pool] ?? 0, after.carried?.refunds[pool] ?? 0];
    const points = pointsInWords(to, Math.abs(has), pool);
    return has === had
      ? []
      : has < 0
        ? `${points} more spent than the game now gives, which stay`
        : `${points} to spend`;
  });
}

function boughtInWords({ bought = [] }: Sheet, { from, to, renames }: Change): string[] {
  return Object.keys(poolsOf(from)).flatMap((pool) => {
    const count = bought.filter(({ kind, of }) => kind === 'point' && of === pool).length;
    if (count === 0 || (renames.pools?.[pool] ?? pool) in poolsOf(to)) return [];
    return `${pointsInWords(from, count, pool)} bought with XP ${count === 1 ? 'is' : 'are'} set aside`;
  });
}

/** Each difference that the change made, for staff and the player. */
export function carriedInWords(before: Sheet, after: Sheet, change: Change): string[] {
  const { from, to, renames } = change;
  const gone = (part: 'texts' | 'moves', key: string): boolean =>
    key in from[part] && !((renames[part]?.[key] ?? key) in to[part]);
  const texts = Object.keys(before.texts).filter((key) => before.texts[key] && gone('texts', key));
  const ended = Object.keys(before.statuses).filter((key) => !after.statuses[renames.statuses?.[key] ?? key]);
  return [
    ...[statsInWords, picksInWords, barsInWords].flatMap((part) => part(before, after, change)),
    ...texts.map((key) => `${from.texts[key]?.name} is set aside`),
    ...before.moves.filter((key) => gone('moves', key)).map((key) => `${from.moves[key]?.name} is set aside`),
    ...ended.map((key) => `no longer ${spaced(key)}`),
    ...boughtInWords(before, change),
    ...refundsInWords(before, after, change),
  ];
}
