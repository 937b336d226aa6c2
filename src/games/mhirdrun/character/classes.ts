import { z } from 'zod';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { damageDice } from '../../../shared/damage-dice.ts';
import { words } from '../../../shared/input.ts';
import { belongsTo } from '../../../shared/references.ts';
import type { World } from '../game.ts';
import { catalogItem, catalogOf } from './catalog.ts';
import type { Sheet } from './sheet.ts';
import { STATS, stat } from './stats.ts';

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
});

export type CharacterClass = z.output<typeof schema>;

const basic = (name: string, hp: number, grit: string, mana: number): CharacterClass => ({ name, hp, grit, mana });

const COMMONER = basic('Commoner', 16, '1d6', 0);

export const classes: CatalogKind<CharacterClass> = {
  label: 'Classes',
  schema,
  defaults: {
    barbarian: basic('Barbarian', 20, '1d10', 0),
    bard: basic('Bard', 16, '1d6', 2),
    cleric: basic('Cleric', 18, '1d8', 3),
    commoner: COMMONER,
    druid: basic('Druid', 16, '1d6', 3),
    fighter: basic('Fighter', 20, '1d10', 0),
    paladin: basic('Paladin', 20, '2d5', 1),
    ranger: basic('Ranger', 18, '1d8', 1),
    shaman: basic('Shaman', 16, '1d6', 3),
    thief: basic('Thief', 16, '1d8', 0),
    witch: basic('Witch', 14, '1d6', 4),
    wizard: basic('Wizard', 14, '1d6', 4),
  },
};

export const classesOf = (world: World): Record<string, CharacterClass> => catalogOf(world, 'classes');

export const findClass = (world: World, key: string): CharacterClass | undefined => catalogItem(world, 'classes', key);

/** A class that staff have since deleted counts as a Commoner's. */
export const classOf = (world: World, key: string): CharacterClass => findClass(world, key) ?? COMMONER;

export function qualifiesFor({ prestige }: CharacterClass, sheet: Sheet): boolean {
  if (!prestige || sheet.level < prestige.level) return false;
  if (prestige.classes.length > 0 && !prestige.classes.includes(sheet.class)) return false;
  return STATS.every((key) => sheet.stats[key] >= (prestige.stats[key] ?? -Infinity));
}
