/** Classes: their figures, who may learn a prestige class's moves, and what a newcomer is told of each. */

import { z } from 'zod';
import { catalogItem, catalogOf } from '../../../rules/combat/state/catalog.ts';
import type { World } from '../../../rules/combat/state/game.ts';
import { type Sheet, statOf } from '../../../rules/combat/state/sheet.ts';
import { hidden } from '../../../rules/core/hidden.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { counted } from '../../../rules/core/text.ts';
import { damageDice } from '../../../shared/formula.ts';
import { words } from '../../../shared/input.ts';
import { belongsTo } from '../../../shared/references.ts';
import { packed } from '../basics/packs.ts';
import { STATS, stat } from '../basics/stats.ts';

const schema = z.strictObject({
  name: words(24),
  about: words(120, 0)
    .optional()
    .describe('What a newcomer is told of it. The first few words are shown among the classes'),
  suggested: z.array(stat).max(6).optional().describe('The stats that Suggested fills, the most important first'),
  hp: z.int().min(1).max(500).default(14).describe('Maximum HP is this plus twice CON'),
  grit: damageDice.default('1d6').describe('Damage dice'),
  mana: z.int().min(0).max(100).default(0).describe('Mana at level 1'),
  prestige: z
    .strictObject({
      level: z.int().min(1).max(100).default(1),
      classes: z.array(belongsTo('classes')).max(20).default([]).describe('Open to these classes; empty for all'),
      stats: z.partialRecord(stat, z.int().min(-5).max(10)).default({}).describe('The least stats needed'),
    })
    .optional()
    .describe('Makes it a prestige class: nobody starts in it, and those who qualify may learn its moves'),
  hidden,
});

export type CharacterClass = z.output<typeof schema>;

export const classes: CatalogKind<CharacterClass> = {
  label: 'Classes',
  ...packed('classes', schema),
};

export const classesOf = (world: World): Record<string, CharacterClass> => catalogOf(world, 'classes');

export const findClass = (world: World, key: string): CharacterClass | undefined => catalogItem(world, 'classes', key);

/** A class that staff have since deleted counts as a Commoner's. */
export const classOf = (world: World, key: string): CharacterClass =>
  findClass(world, key) ?? (classes.defaults?.commoner as CharacterClass);

export function qualifiesFor({ prestige }: CharacterClass, sheet: Sheet): boolean {
  if (!prestige || sheet.level < prestige.level) return false;
  if (prestige.classes.length > 0 && !prestige.classes.includes(sheet.class)) return false;
  return STATS.every((key) => statOf(sheet, key) >= (prestige.stats[key] ?? -Infinity));
}

/** Kept out of the catalog, so that sims made before there were descriptions have them too. */
const STANDARD = new Map([
  ['barbarian', ['rage and muscle', 'str con dex wis cha']],
  ['bard', ['songs and charm', 'cha dex int wis con']],
  ['cleric', ['faith and healing', 'wis con str cha int']],
  ['commoner', ['ordinary folk', 'con wis str dex cha']],
  ['druid', ['magic of the wild', 'wis con dex int str']],
  ['fighter', ['master of arms', 'str con dex wis int']],
  ['paladin', ['a sworn champion', 'str cha con wis dex']],
  ['ranger', ['hunter and archer', 'dex wis con str int']],
  ['shaman', ['speaks with spirits', 'wis cha con int dex']],
  ['thief', ['stealth and blades', 'dex int cha con wis']],
  ['witch', ['hexes and brews', 'int wis cha dex con']],
  ['wizard', ['learned spells', 'int wis dex con cha']],
]);

const aboutOf = (key: string, { about }: CharacterClass): string | undefined => about || STANDARD.get(key)?.[0];

/** Short enough for twelve to share one dialog. */
export const classInBrief = (key: string, one: CharacterClass): string =>
  [aboutOf(key, one), `${one.hp} HP`].filter(Boolean).join(', ');

export function classInFull(key: string, one: CharacterClass): string {
  const figures = `${one.hp} HP plus twice CON, ${one.grit} damage${one.mana > 0 ? `, ${counted(one.mana, 'mana', 'mana')}` : ''}`;
  return `${[aboutOf(key, one), figures].filter(Boolean).join('; ')}.`;
}

export const suggestedStats = (key: string, { suggested }: CharacterClass): string[] | undefined =>
  suggested?.length ? suggested : STANDARD.get(key)?.[1]?.split(' ');

export const levelCost = ({ settings }: World, { level }: Sheet): number => level + settings.levelCostBase;
