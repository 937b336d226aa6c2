/** The races that staff keep. A sheet and a house move hold a race by its name, so one that is loose text stays. */

import { z } from 'zod';
import { catalogItem, catalogOf, isOnOffer } from '../../../rules/combat/state/catalog.ts';
import type { World } from '../../../rules/combat/state/game.ts';
import type { Field } from '../../../rules/core/form.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';

const schema = z.strictObject({
  name: words(40),
  about: words(120, 0).default('').describe('What a newcomer is told of it'),
  staffOnly: z.boolean().default(false).describe('Only staff can put it on a sheet'),
});

export type Race = z.output<typeof schema>;

export const races: CatalogKind<Race> = {
  label: 'Races',
  schema,
  namedIn: { sheet: 'race', lists: { 'house-moves': 'races' } },
};

function findRace(world: World, text: string): Race | undefined {
  const found = world.facts.itemsCalled('races', text).map((key) => catalogItem<Race>(world, 'races', key));
  return found.find(isOnOffer);
}

/** As the list spells it. */
export const raceNamed = (world: World, text: string): string => findRace(world, text)?.name ?? text;

/** Until staff list a race, a player may type any. */
export function checkRace(world: World, text: unknown): Refusal | undefined {
  if (typeof text !== 'string' || text === '' || !world.facts.hasItems('races')) return undefined;
  const race = findRace(world, text);
  if (!race) return refuse('no-such-race', `There is no race "${text}" in this sim. Pick one from the menu.`);
  return race.staffOnly ? refuse('staff-only', `Only staff make a character ${race.name}.`) : undefined;
}

export const raceField = {
  schema: words(40),
  ask: 'What is their race?',
  choices(world) {
    const listed = Object.values(catalogOf<Race>(world, 'races')).filter(isOnOffer);
    return listed.length > 0 ? listed.map(({ name, about }) => ({ value: name, label: name, note: about })) : undefined;
  },
} satisfies Field<World>;
