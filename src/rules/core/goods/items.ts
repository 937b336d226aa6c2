/** The things that staff write for characters to own, in any game. */
import { z } from 'zod';
import starter from '../../../../packs/starter/items.json' with { type: 'json' };
import world from '../../../../packs/starter/world.json' with { type: 'json' };
import { itemIdOf, type Leg } from '../../../shared/counted.ts';
import { id, words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import type { World } from '../play.ts';
import type { CatalogKind } from '../ruleset.ts';

const schema = z
  .strictObject({
    name: words(40),
    text: words(300, 0).default('').describe('What its owner reads about it'),
    weight: z.number().min(0).max(1000).optional().describe('Of one. It counts where packs have a limit'),
    keepsake: z.boolean().default(false).describe('No search or raid can take it'),
    usedUp: z.boolean().default(false).describe('One is gone each time that it is used'),
    move: reference('house-moves').nullable().default(null).describe('It is used up to play this house move'),
    ownMove: id.optional().describe("In a game of the sim's own: it is used up to play the game's move of this id"),
    weapon: reference('weapons').nullable().default(null).describe('With gear: it is carried as this weapon'),
    armor: z.int().min(0).max(3).default(0).describe('With gear: it is worn as so much armor'),
    shield: z.boolean().default(false).describe('With gear: it is held as a shield'),
  })
  .refine(
    ({ usedUp, move, ownMove, weapon, armor, shield }) =>
      [usedUp || move || ownMove, weapon, armor, shield].filter(Boolean).length < 2,
    {
      message: 'An item may be only one of these: used up, a weapon, armor or a shield.',
    },
  );

export type Item = z.output<typeof schema>;

/** A move of any other kind is never pressed, so the item could not be used. */
function check({ move }: Item, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  const kind = move && (catalog('house-moves')[move] as { kind: string } | undefined)?.kind;
  return !kind || kind === 'standard' || kind === 'free'
    ? undefined
    : invalid('move', `an item plays a standard or a free move, and the kind of this one is "${kind}"`);
}

export const items: CatalogKind<Item> = {
  label: 'Items',
  schema,
  check,
  starter: { ...starter.catalog.items, ...world.catalog.items },
};

export const findItem = ({ facts }: World, id: string, version?: number): Item | undefined =>
  (facts.item('items', id, version) ?? undefined) as Item | undefined;

/** Coins weigh nothing. */
export const weightOf = (
  amounts: readonly Pick<Leg, 'thing' | 'amount'>[],
  itemOf: (id: string) => Item | undefined,
): number =>
  amounts.reduce(
    (sum, { thing, amount }) => sum + (thing.startsWith('item:') ? amount * (itemOf(itemIdOf(thing))?.weight ?? 0) : 0),
    0,
  );
