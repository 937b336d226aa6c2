/** What a recipe yields, and whether shops and recipes together make coins without end. */
import { checkOdds } from '../../dice/check.ts';
import { scopeOf } from '../../dice/formula.ts';
import { averageOf, oddsOf } from '../../dice/odds.ts';
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { bestOffers } from '../../rules/core/goods/shops.ts';
import { chancesIn } from '../../rules/core/goods/weighted-table.ts';
import { remembered } from '../../shared/remembered.ts';
import { type Counts, checkOf } from './book.ts';
import { withMore } from './outcomes.ts';

/** Of a try that succeeds. */
export const averageGains = ({ gives, table }: Recipe): Counts =>
  chancesIn(table).reduce(
    (all, { item, chance, average }) => (item ? withMore(all, item, chance * average) : all),
    gives,
  );

/** The most that each way of a try can give. */
export const largestGains = ({ gives, table, check }: Recipe): Counts[] => [
  gives,
  check?.botch.gives ?? {},
  ...table.flatMap(({ item, count }) =>
    item ? [withMore(gives, item, Math.max(...(oddsOf(`${count}`)?.keys() ?? [averageOf(`${count}`)])))] : [],
  ),
];

/** For a maker of its least level whose stats are all 0. Undefined where the odds cannot be counted. */
export const chanceOfSuccess = ({ check, level }: Recipe): number | undefined =>
  check ? checkOdds(checkOf(check), { scope: scopeOf({ level }) })?.chances.made : 1;

/** For one player at one prop, kept up all day. Infinite where nothing limits it. */
export const triesAnHour = ({ minutes, everyMinutes, mostPerDay, stock, regrowMinutes }: Recipe): number =>
  Math.min(
    60 / Math.max(minutes, everyMinutes),
    mostPerDay > 0 ? mostPerDay / 24 : Number.POSITIVE_INFINITY,
    stock > 0 ? (stock * 60) / regrowMinutes : Number.POSITIVE_INFINITY,
  );

/** The cost of what cannot be had at will. It is finite, so that a ring of recipes that breeds an item can wear it down. */
const UNOBTAINABLE = 1e9;
const MOST_ROUNDS = 100;
const NEGLIGIBLE = 1e-6;

/** The least that each item can be had for, and the most that it can be turned into, by steps that nothing limits. */
export interface Prices {
  cost: Map<string, number>;
  worth: Map<string, number>;
}

/** What one try adds to the pack, less what it takes. */
const changesOf = (recipe: Recipe): [item: string, change: number][] =>
  Object.entries(
    Object.entries(recipe.takes).reduce((all, [item, n]) => withMore(all, item, -n), averageGains(recipe)),
  );

const priced = ({ cost, worth }: Prices, [item, change]: [string, number]): number =>
  change * (change > 0 ? (worth.get(item) ?? 0) : (cost.get(item) ?? UNOBTAINABLE));

/** The coins that a try which succeeds comes to, where all that it takes is bought and all that it gives is sold. */
export const profitOf = (prices: Prices, recipe: Recipe, changes = changesOf(recipe)): number =>
  changes.reduce((sum, change) => sum + priced(prices, change), recipe.pays - recipe.coins);

export const shopPrices = remembered((shops: Record<string, unknown>): Prices => {
  const coins = (offers: Map<string, { coins: number }>) =>
    new Map([...offers].map(([item, one]) => [item, one.coins]));
  return { cost: coins(bestOffers(shops).selling), worth: coins(bestOffers(shops).buying) };
});

/** The recipes with no limit that end in a profit, for a maker who never botches. */
export function loopIn(inShops: Prices, recipes: readonly Recipe[]): Recipe[] {
  const [cost, worth] = [new Map(inShops.cost), new Map(inShops.worth)];
  const prices = { cost, worth };
  const free = recipes
    .filter((recipe) => !Number.isFinite(triesAnHour(recipe)))
    .map((recipe) => ({ recipe, changes: changesOf(recipe).filter(([, change]) => change !== 0) }));
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = false;
    for (const { recipe, changes } of free)
      for (const [item, change] of changes) {
        const others = changes.filter(([other]) => other !== item);
        const breakEven = Math.min(Math.max(0, -profitOf(prices, recipe, others) / change), UNOBTAINABLE);
        const gain = change > 0 ? (cost.get(item) ?? UNOBTAINABLE) - breakEven : breakEven - (worth.get(item) ?? 0);
        if (gain <= NEGLIGIBLE) continue;
        (change > 0 ? cost : worth).set(item, breakEven);
        moved = true;
      }
  }
  return free.flatMap(({ recipe, changes }) => (profitOf(prices, recipe, changes) > NEGLIGIBLE ? recipe : []));
}
