/** What a character could buy next, and what each would cost. */

import { figureOf, holds } from '../../../dice/evaluate.ts';
import type { Args } from '../../core/form.ts';
import { pointsInWords } from '../definition/sheet-in-words.ts';
import { poolsOf } from '../definition/stats.ts';
import { scopeOn } from '../state/figures.ts';
import { definitionOf, fromExtensions, type World } from '../state/game.ts';
import { type Sheet, statOf } from '../state/sheet.ts';

/** The next step of a stat, or an entry of a list. */
export interface Upgrade {
  kind: 'step' | 'pick';
  /** The stat, or the entry as `power.rage`. */
  of: string;
  label: string;
  pool: string;
  points: number;
  /** Undefined where XP does not buy it. */
  xp: number | undefined;
  /** What `SheetRules.edit` takes for it. */
  fields: Args;
  /** Its list has fewer entries than a character must have. */
  isLacking?: boolean;
  needsApproval?: boolean;
}

/** No curve makes anything free. */
const priced = (xp: number): number => Math.max(1, xp);

/** Undefined at the top level, and in a game that sells none. */
export function nextLevelCost(world: World, sheet: Sheet): number | undefined {
  const [[xpNeeded], { levels }] = [fromExtensions(world, 'xpNeeded'), definitionOf(world).advancement];
  if (xpNeeded) return xpNeeded(world, sheet);
  return levels && sheet.level < levels.top ? priced(figureOf(levels.cost, lastingScope(world, sheet))) : undefined;
}

/** No potion lowers a price, meets a need or raises a stipend. */
export const lastingScope = (world: World, sheet: Sheet): ReturnType<typeof scopeOn> =>
  scopeOn(world, { ...sheet, statuses: {} });

export function stepsFor(world: World, sheet: Sheet): Upgrade[] {
  const { stats, advancement } = definitionOf(world);
  const scope = lastingScope(world, sheet);
  return Object.entries(stats).flatMap(([of, { name, most, from, price, xp }]): Upgrade[] => {
    const [step, cost] = [statOf(sheet, of) + 1, xp ?? (from === 'staff' ? undefined : advancement.step)];
    if (step > most) return [];
    const meaning = (word: string) => (word === 'step' ? step : scope.meaning(word));
    const inXp = cost === undefined ? undefined : priced(figureOf(cost, { ...scope, meaning }));
    return [
      {
        kind: 'step',
        of,
        label: `${name} ${step}`,
        pool: from,
        points: price,
        xp: inXp,
        fields: { stats: { [of]: step } },
      },
    ];
  });
}

/** Those that there is room for, and whose needs are met. */
export function picksFor(world: World, sheet: Sheet): Upgrade[] {
  return Object.entries(definitionOf(world).picks).flatMap(([list, { entries, least, most, from }]) => {
    const held = sheet.picks[list] ?? [];
    return Object.entries(held.length < most ? entries : {}).flatMap(
      ([id, { name, price, xp, needs, by }]): Upgrade[] => {
        if (by === 'staff' || held.includes(id) || (needs && !holds(needs, lastingScope(world, sheet)))) return [];
        const fields = { [list]: most > 1 ? [...held, id] : id };
        const about = { isLacking: held.length < least && xp === undefined, needsApproval: by === 'approval' };
        return [{ kind: 'pick', of: `${list}.${id}`, label: name, pool: from, points: price, xp, fields, ...about }];
      },
    );
  });
}

export const pointsBought = ({ bought = [] }: Sheet, pool: string): number =>
  bought.filter(({ kind, of }) => kind === 'point' && of === pool).length;

/** From levels and from XP, and not yet spent. */
export function earnedPoints(world: World, sheet: Sheet, pool: string): number {
  const { levels } = definitionOf(world).advancement;
  const spent = (sheet.bought ?? []).reduce((sum, { points }) => sum + (points?.pool === pool ? points.count : 0), 0);
  const fromLevels = levels?.pool === pool ? (sheet.level - 1) * levels.points : 0;
  return Math.max(0, fromLevels + pointsBought(sheet, pool) - spent);
}

/** Points go before XP, which has other uses. */
export const isPaidInPoints = (world: World, sheet: Sheet, { pool, points }: Upgrade): boolean =>
  points > 0 && points <= earnedPoints(world, sheet, pool);

/** Something that a character can buy, now or when they have the XP. */
export interface Goal {
  /** The command that buys it, and its fields. */
  command: string;
  args: Record<string, string>;
  label: string;
  /** `10 XP`, or `1 point`. */
  price: string;
  /** 0 where their points pay for it. */
  xp: number;
}

export function goalOf(world: World, sheet: Sheet, upgrade: Upgrade): Goal | undefined {
  const { kind, of, label, pool, points, xp } = upgrade;
  const order: Pick<Goal, 'command' | 'args'> =
    kind === 'step' ? { command: 'raise', args: { stat: of } } : { command: 'learn', args: { pick: of } };
  if (isPaidInPoints(world, sheet, upgrade))
    return { ...order, label, price: pointsInWords(definitionOf(world), points, pool), xp: 0 };
  return xp === undefined ? undefined : { ...order, label, price: `${xp} XP`, xp };
}

/** The cheapest first. */
export function goalsOf(world: World, sheet: Sheet): Goal[] {
  const definition = definitionOf(world);
  const [level, { points }] = [nextLevelCost(world, sheet), definition.advancement];
  const forXp = (command: string, label: string, xp: number): Goal => ({
    command,
    args: {},
    label,
    price: `${xp} XP`,
    xp,
  });
  const hasPoint = points && pointsBought(sheet, points.pool) < points.most;
  return [
    ...(level === undefined ? [] : [forXp('level-up', `Level ${sheet.level + 1}`, level)]),
    ...[...stepsFor(world, sheet), ...picksFor(world, sheet)].flatMap((one) => goalOf(world, sheet, one) ?? []),
    ...(hasPoint ? [forXp('buy-point', pointsInWords(definition, 1, points.pool), points.xp)] : []),
  ].sort((a, b) => a.xp - b.xp);
}

/** For the sheet: the points that wait to be spent, and what their XP is nearest to buying. */
export function savingInWords(world: World, sheet: Sheet): string[] {
  const definition = definitionOf(world);
  const points = Object.keys(poolsOf(definition)).flatMap((pool) => {
    const count = earnedPoints(world, sheet, pool);
    return count > 0 ? `${pointsInWords(definition, count, pool)} to spend, under Grow` : [];
  });
  const next = sheet.xp > 0 ? goalsOf(world, sheet).find(({ xp }) => xp > 0) : undefined;
  if (!next) return points;
  const line =
    next.xp > sheet.xp ? `Saving for ${next.label}: ${sheet.xp} of ${next.xp} XP` : 'XP to spend, under Grow';
  return [...points, line];
}
