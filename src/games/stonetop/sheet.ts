import { z } from 'zod';
import type { Args } from '../../rules/core/form.ts';
import type { SheetRules } from '../../rules/core/ruleset.ts';
import { statArray } from '../../rules/core/stat-array.ts';
import { capitalized } from '../../rules/core/text.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { distinctNames } from '../../rules/table/names.ts';
import { STAT_ARRAY, showStats, statsSchema } from '../../rules/table/stats.ts';
import { checked, words } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { DAMAGE_DICE, type Follower, INSERTS, type Sheet, type Stonetop, storedSheet } from './game.ts';
import { DEBILITIES, STATS } from './stats.ts';

export const MOST = { hp: 999, armor: 20, level: 100, marks: 50, followers: 9, tags: 9, moveName: 80 };
export const followerName = words(40);
export const tag = words(24);

export const isDying = ({ life, hp }: Sheet): boolean => life === 'living' && hp === 0;
export const xpToLevel = ({ level }: Sheet): number => 6 + 2 * level;

/** The conditions that every game shares, as staff set them. */
const LIVES = { well: 'living', helpless: 'living', unconscious: 'out', dead: 'dead' } as const;

const follower = z.strictObject({
  name: followerName,
  tags: z.array(tag).max(MOST.tags).default([]),
  exceptional: z.boolean().default(false),
});

const fields = z
  .strictObject({
    stats: statsSchema(STATS).describe('The six stats'),
    hp: z.int().min(0).max(MOST.hp).describe('HP left; at 0 the character is dying, unless unconscious or dead'),
    maxHp: z.int().min(1).max(MOST.hp).describe('HP when unhurt'),
    armor: z.int().min(0).max(MOST.armor).describe('Taken off each blow'),
    damage: z.enum(DAMAGE_DICE).describe('The damage die'),
    level: z.int().min(1).max(MOST.level).describe('Level'),
    xp: z.int().min(0).max(1_000_000).describe('XP not yet spent'),
    condition: z.enum(keysOf(LIVES)).describe('Helpless is dying; unconscious is out of the action'),
    lastMove: z.boolean().describe('The next move counts as a 12, and then the character is dead'),
    debilities: z
      .array(z.enum(keysOf(DEBILITIES)))
      .max(12)
      .describe('Each gives disadvantage on two stats'),
    moves: z.array(words(MOST.moveName)).max(MOST.level).describe('Moves taken on levelling up'),
    marks: z.array(words(500)).max(MOST.marks).describe("Marks left by Death's Door"),
    inserts: z.array(z.enum(INSERTS)).max(12).describe("Inserts gained at Death's Door"),
    patron: words(500, 0).describe('Whom a Thrall called on'),
    followers: z
      .array(follower)
      .max(MOST.followers)
      .refine(distinctNames, 'two have the same name')
      .describe('Followers'),
  })
  .partial();

function lifeAfter(sheet: Sheet, { condition, lastMove, hp = 0 }: z.output<typeof fields>): Sheet['life'] {
  if (condition === 'dead') return 'dead';
  if (lastMove) return 'last-move';
  if (condition) return LIVES[condition];
  if (sheet.life === 'dead') return 'dead';
  return hp > 0 || (sheet.life === 'last-move' && lastMove === false) ? 'living' : sheet.life;
}

function edit(sheet: Sheet, input: Args): Sheet | Refusal {
  const given = checked(fields, input);
  if (isRefusal(given)) return given;
  const { condition, lastMove, ...plain } = given;
  const next = { ...sheet, ...plain, stats: { ...sheet.stats, ...plain.stats }, life: lifeAfter(sheet, given) };
  if ((given.hp ?? 0) > next.maxHp) return invalid('hp', `may be ${next.maxHp} at most, which is maxHp`);
  if (condition === 'helpless' && given.hp === undefined) next.hp = 0;
  if (condition === 'well' && given.hp === undefined) next.hp = Math.max(next.hp, 1);
  const [debilities, inserts] = [[...new Set(next.debilities)], [...new Set(next.inserts)]];
  return { ...next, debilities, inserts, hp: Math.min(next.hp, next.maxHp) };
}

function conditionOf({ life, hp }: Sheet): keyof typeof LIVES {
  if (life === 'dead') return 'dead';
  if (life === 'out') return 'unconscious';
  return hp === 0 ? 'helpless' : 'well';
}

export function troubles(sheet: Sheet): string[] {
  if (sheet.life === 'dead') return ['dead'];
  const life = { living: isDying(sheet) && 'dying', out: 'out of the action', 'last-move': 'one last move' }[
    sheet.life
  ];
  return [...(life ? [life] : []), ...sheet.debilities];
}

export const showHealth = (sheet: Sheet): string =>
  sheet.life === 'dead' ? 'Dead' : [`HP ${sheet.hp}/${sheet.maxHp}`, ...troubles(sheet)].join(', ');

export const showProgress = (sheet: Sheet): string => `Level ${sheet.level}, XP ${sheet.xp}/${xpToLevel(sheet)}`;

export function showFollower({ name, tags, exceptional }: Follower): string {
  const traits = exceptional ? ['exceptional', ...tags] : tags;
  return traits.length > 0 ? `${name} (${traits.join(', ')})` : name;
}

function describe(sheet: Sheet): string[] {
  const lists = {
    Moves: sheet.moves,
    Marks: sheet.marks,
    Inserts: sheet.inserts.map((one) =>
      one === 'thrall' && sheet.patron ? `Thrall of ${sheet.patron}` : capitalized(one),
    ),
    Followers: sheet.followers.map(showFollower),
  };
  return [
    `${showProgress(sheet)}. ${showHealth(sheet)}. Armor ${sheet.armor}, damage ${sheet.damage}.`,
    showStats(STATS, sheet.stats),
    ...Object.entries(lists).flatMap(([name, list]) => (list.length > 0 ? `${name}: ${list.join('; ')}` : [])),
  ];
}

/** Its HP is brought down to whatever `maxHp` is given. */
const fresh = (): Sheet => ({ ...storedSheet.parse({}), hp: MOST.hp });

const stats = statArray(STATS, STAT_ARRAY);

export const sheet: SheetRules<Stonetop> = {
  stats: keysOf(STATS),
  fields,
  create: (_, input) => edit(fresh(), input),
  edit: (_, one, input) => edit(one, input),
  show(_, one) {
    const { life, ...plain } = one;
    return { ...plain, condition: conditionOf(one), lastMove: life === 'last-move', dying: isDying(one) };
  },
  making: {
    fields: stats.fields,
    check: (_, answers) => stats.check(answers),
    toFields: (answers, world) => ({ stats: stats.toStats(world, answers) }),
  },
  describe: (_, one) => describe(one),
  condition: (_, one) => showHealth(one),
};
