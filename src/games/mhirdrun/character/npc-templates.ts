/** NPC templates, from which a DM makes "3 goblins" in one step. */

import { z } from 'zod';
import { signed } from '../../../dice/roll.ts';
import { statName } from '../../../rules/combat/definition/in-words.ts';
import { creatureFields, MOST_ARMOR } from '../../../rules/combat/state/creature.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { listed } from '../../../rules/core/text.ts';
import { damageDice } from '../../../shared/formula.ts';
import { id, recordOf, words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { packed } from '../basics/packs.ts';
import { STATS, stat } from '../basics/stats.ts';
import { MOST_WEAPONS } from './gear.ts';

const schema = z.strictObject({
  name: words(40),
  text: words(300, 0).default('').describe('What it is, for the DM'),
  game: id.optional().describe("For one of the sim's own games, that game's id"),
  level: z.int().min(1).max(100).default(1),
  hp: z.int().min(1).max(500).default(8),
  grit: damageDice.default('1d6').describe('Damage dice'),
  armor: z.int().min(0).max(MOST_ARMOR).default(0),
  mana: z.int().min(0).max(100).default(0),
  stats: z.partialRecord(stat, z.int().min(-5).max(10)).default({}),
  weapons: z.array(reference('weapons')).max(MOST_WEAPONS).default([]).describe('The first is in hand'),
  moves: z.array(reference('house-moves')).max(12).default([]).describe('It has these, and no move by its class'),
  ownStats: recordOf(z.int().min(-1000).max(1000), 40).optional().describe('In an own game: its stats'),
  picks: recordOf(id.or(z.array(id).max(6)), 8)
    .optional()
    .describe('In an own game: its entry of each list'),
  tags: z.array(id).max(8).optional().describe('What it is, such as undead'),
  ownMoves: z.array(id).max(12).optional().describe("In an own game: those of the game's withheld moves that it has"),
  ...creatureFields,
});

export type Template = z.output<typeof schema>;

function reading(
  { level, hp, grit, armor, stats, weapons, moves, ownStats = {}, picks = {}, tags = [], ownMoves = [] }: Template,
  nameOf: (kind: string, id: string) => string,
): string {
  const figures = [`Level ${level}`, `${hp} HP`, `${grit} damage`, `${armor} armor`];
  const own = STATS.flatMap((key) => (stats[key] ? `${statName(key)} ${signed(stats[key])}` : []));
  const has = [
    ...weapons.map((id) => nameOf('weapons', id)),
    ...moves.map((id) => nameOf('house-moves', id)),
    ...ownMoves,
  ];
  return `${[...figures, ...own, ...Object.entries(ownStats).map((stat) => stat.join(' ')), ...Object.values(picks).flat(), ...tags].join(', ')}.${has.length > 0 ? ` Has ${listed(has)}.` : ''}`;
}

export const npcTemplates: CatalogKind<Template> = {
  label: 'NPC templates',
  ...packed('npcs', schema),
  reading,
  // The rest is put on the sheet as the NPC enters its fight.
  sheetOf({ game = 'mhirdrun', hp, mana, picks, ownMoves, moves, ownStats, stats, level, grit, weapons, tags }) {
    const fields = { level, grit, weapons, ...(tags && { tags }) };
    const has = [...moves, ...(ownMoves ?? [])];
    return {
      game,
      fields: { ...fields, ...picks, stats: { ...stats, ...ownStats }, maxHp: hp, maxMana: mana, moves: has },
    };
  },
};
