/** Saved encounters: the NPCs of one room, ready for a DM to start. */

import { z } from 'zod';
import { MOST_STANDING } from '../../../rules/combat/npcs/encounter.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { listed, sentences } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { packed } from '../basics/packs.ts';

export const npcGroups = z
  .array(z.strictObject({ template: reference('npcs'), count: z.int().min(1).max(MOST_STANDING).default(1) }))
  .min(1)
  .max(MOST_STANDING)
  .refine(
    (groups) => groups.reduce((all, { count }) => all + count, 0) <= MOST_STANDING,
    `may be ${MOST_STANDING} in all at most`,
  )
  .meta({ title: 'NPCs' });

export const whoIsFirst = z.enum(['characters', 'npcs']).default('characters').describe('Who goes first');

const schema = z.strictObject({
  name: words(40),
  text: words(800, 0).default('').describe('The narrator says it as the encounter begins'),
  npcs: npcGroups,
  first: whoIsFirst,
  auto: z.boolean().default(true).describe("The server takes the NPCs' turns"),
});

export type Encounter = z.output<typeof schema>;

export const groupsInWords = (npcs: Encounter['npcs'], nameOf: (kind: string, id: string) => string): string =>
  listed(npcs.map(({ template, count }) => `${nameOf('npcs', template)}${count > 1 ? ` x${count}` : ''}`));

export const encounters: CatalogKind<Encounter> = {
  label: 'Encounters',
  ...packed('encounters', schema),
  reading: ({ npcs, first, auto }, nameOf) =>
    sentences(groupsInWords(npcs, nameOf), first === 'npcs' && 'They go first', !auto && 'Staff play them'),
};
