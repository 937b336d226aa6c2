/** A recipe, as staff write it. Gathering is a recipe that takes nothing. */
import { z } from 'zod';
import world from '../../../../packs/starter/world.json' with { type: 'json' };
import { MOST_HELD } from '../../../shared/counted.ts';
import { figure, formula } from '../../../shared/formula.ts';
import { id, recordOf, words } from '../../../shared/input.ts';
import { reference, referencesIn } from '../../../shared/references.ts';
import type { CatalogKind } from '../ruleset.ts';
import { weightedTable } from './weighted-table.ts';

const MOST_KINDS = 12;
const MONTH_MINUTES = 30 * 24 * 60;

const counts = recordOf(z.int().min(1).max(1000), MOST_KINDS, reference('items')).default({});

const coins = z.int().min(0).max(MOST_HELD).default(0);
const minutes = z.int().min(0).max(MONTH_MINUTES).default(0);
const bar = id.describe('Such as hp or mana');

const botch = z.strictObject({
  text: words(200, 0).default('').describe('What its maker is told'),
  keeps: z.boolean().default(false).describe('The items and coins that it takes are not lost'),
  gives: counts.describe('What comes of it all the same'),
  harm: z
    .array(z.strictObject({ bar, amount: formula().describe('Such as 1d4. It leaves at least 1 HP') }))
    .max(4)
    .default([]),
});

const check = z.strictObject({
  roll: formula().describe('Such as 2d6+wis'),
  against: formula().describe('The least that succeeds, such as 7. Anything less is a botch'),
  under: z.boolean().default(false).describe('The lower roll is the better one'),
  botch: botch.prefault({}),
});

const schema = z
  .strictObject({
    name: words(40).describe("Put this in a prop's description, and a touch offers the recipe"),
    text: words(200, 0).default('').describe('What players read about it'),
    takes: counts.describe('Used up each time. Leave it empty for gathering'),
    coins: coins.describe('What it costs each time'),
    costs: z
      .array(z.strictObject({ bar, amount: z.int().min(1).max(1000) }))
      .max(4)
      .default([])
      .describe("What it takes from its maker's bars"),
    gives: counts,
    pays: coins.describe('Coins that it gives'),
    table: weightedTable.describe('It also gives one row of these, drawn by weight'),
    check: check.nullable().default(null),
    tool: reference('items').nullable().default(null).describe('Its maker must own this, and keeps it'),
    level: z.int().min(1).max(100).default(1).describe('The least level'),
    needs: figure().nullable().default(null).describe('What must be true of its maker, such as int >= 1'),
    place: reference('places').nullable().default(null).describe('It is made only at this place'),
    prop: z.boolean().default(false).describe('It is made only at a prop that names it'),
    stock: z.int().min(0).max(1000).default(0).describe('The uses in each such prop; 0 for no end'),
    regrowMinutes: minutes.describe('Each use of a prop grows back after so long'),
    minutes: minutes.describe('What it gives arrives after so long. A player has one such piece of work at a time'),
    everyMinutes: minutes.describe("The wait between two tries, for all of a player's characters and alts together"),
    mostPerDay: z.int().min(0).max(1000).default(0).describe('The most tries a day, for them together; 0 for no limit'),
  })
  .superRefine(({ gives, pays, table, prop, stock, regrowMinutes }, context) => {
    const problem = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (Object.keys(gives).length + pays === 0 && !table.some(({ item }) => item))
      problem('gives', 'a recipe must give an item, pay coins, or have a table with an item');
    if (stock > 0 && !prop) problem('stock', 'only a prop runs out, so turn on "prop" too');
    if (stock > 0 && regrowMinutes === 0) problem('regrowMinutes', 'must be at least 1 for a prop that runs out');
  });

export type Recipe = z.output<typeof schema>;

export const recipes: CatalogKind<Recipe> = {
  label: 'Recipes',
  schema,
  starter: world.catalog.recipes,
  dealingIn: (recipe, mayDeal) => (referencesIn(schema, recipe).every(({ id }) => mayDeal(id)) ? recipe : undefined),
};
