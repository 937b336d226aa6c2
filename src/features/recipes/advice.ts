/** What the editor says of a recipe or a shop, and the page of all recipes. */
import { percent } from '../../dice/distribution.ts';
import { route } from '../../http/route.ts';
import { coinLot } from '../../rules/core/goods/purse.ts';
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { listed } from '../../rules/core/text.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { type Content, contentOf, nameOf } from '../../sim/content/names.ts';
import type { Edited } from '../../sim/feature.ts';
import type { Work } from '../../sim/work.ts';
import { checkNames, recipeInWords, recipesOf } from './book.ts';
import { withMore } from './outcomes.ts';
import { averageGains, chanceOfSuccess, loopIn, profitOf, shopPrices, triesAnHour } from './yields.ts';

const MOST_NAMED = 8;

const rounded = (figure: number): number => Number(figure.toFixed(Math.abs(figure) < 1 ? 2 : 1));

/** As they would be with the edit. */
const withEdit = ({ sim }: Work, kind: string, edited?: Edited): Record<string, Content> =>
  edited?.kind === kind ? { ...contentOf(sim, kind), [edited.id]: edited.item } : contentOf(sim, kind);

function yieldOf(work: Work, recipe: Recipe): string[] {
  const [chance, tries] = [chanceOfSuccess(recipe), triesAnHour(recipe)];
  const coins = (amount: number): string => coinLot(work.sim.settings, rounded(amount)).words;
  const share = chance ?? 1;
  const made = Object.entries(averageGains(recipe)).map(([item, count]) => [item, count * share] as const);
  const gains = Object.entries(recipe.check?.botch.gives ?? {}).reduce(
    (all, [item, count]) => withMore(all, item, count * (1 - share)),
    Object.fromEntries(made),
  );
  const each = (times: number): string =>
    listed([
      ...Object.entries(gains).map(([item, count]) => `${rounded(count * times)} ${nameOf(work, 'items', item)}`),
      ...(recipe.pays > 0 ? [coins(recipe.pays * share * times)] : []),
    ]);
  const firstHour = Math.min(triesAnHour({ ...recipe, mostPerDay: 0 }), recipe.mostPerDay || Number.POSITIVE_INFINITY);
  const profit = profitOf(shopPrices(contentOf(work.sim, 'shops')), recipe);
  return [
    recipe.check && chance !== undefined && `It succeeds ${percent(chance)} of the time, with stats of 0.`,
    Number.isFinite(tries)
      ? `It yields ${each(firstHour)} an hour, and ${each(tries * 24)} a day at most.`
      : `It has no wait or daily most, so an hour yields as much as a player can click and pay for: ${each(1)} each time.`,
    profit > 0 && `At shops' prices, a success is a profit of ${coins(profit)}.`,
  ].flatMap((line) => line || []);
}

function loopWarning(work: Work, edited?: Edited): string[] {
  const recipes = Object.values(withEdit(work, 'recipes', edited)).filter(({ retired }) => !retired) as Recipe[];
  const names = loopIn(shopPrices(withEdit(work, 'shops', edited)), recipes).map(({ name }) => name);
  if (names.length === 0) return [];
  const named = listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), 'others'] : names);
  return [
    `Warning: a loop of shops and recipes makes ${work.sim.settings.coinName} without end, through ${named}. Change a price, or give a recipe a wait or a most for the day.`,
  ];
}

export function explain(work: Work, edited: Edited, alone: boolean): { reading?: string; odds: string[] } | undefined {
  const warning = (): string[] => (alone ? loopWarning(work, edited) : []);
  if (edited.kind === 'shops') return { odds: warning() };
  if (edited.kind !== 'recipes') return undefined;
  const recipe = edited.item as Recipe;
  const odds = [...yieldOf(work, recipe), ...warning()];
  return { reading: recipeInWords(work, recipe), odds };
}

/** Some game that the sim offers must be able to play a recipe, or a misspelt stat would hide it from everyone. */
export function checkEdit({ sim }: Work, { kind, item }: Edited): Refusal | undefined {
  const problems = kind === 'recipes' ? sim.gamesOffered.map((game) => checkNames(game, item as Recipe)) : [];
  return problems.every(Boolean) ? problems[0] : undefined;
}

export const recipeRoutes = [
  route({
    method: 'GET',
    path: '/yields',
    access: 'dm',
    summary: 'What each recipe yields, and `warnings` of a loop of shops and recipes that makes coins without end',
    handle({ work }) {
      const items = recipesOf(work.sim).map(([id, recipe]) => ({
        id,
        name: recipe.name,
        reading: recipeInWords(work, recipe),
        yields: yieldOf(work, recipe),
      }));
      return { items, warnings: loopWarning(work) };
    },
  }),
] as const;
