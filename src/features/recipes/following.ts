/** A recipe names a game's stats and bars, so it follows a change to the game. */
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { same } from '../../rules/core/patch.ts';
import { writeToCatalog } from '../../sim/content/catalog.ts';
import { contentOf } from '../../sim/content/names.ts';
import type { GameChange } from '../../sim/feature.ts';
import type { Work } from '../../sim/work.ts';
import { checkNames } from './book.ts';

function withNewNames(recipe: Recipe, { words, bars }: GameChange): Recipe {
  const { check, needs, costs } = recipe;
  const inFormula = (text: string): string => text.replace(/\w+/g, (word) => words.get(word.toLowerCase()) ?? word);
  const barOf = (bar: string): string => bars.get(bar) ?? bar;
  return {
    ...recipe,
    needs: needs && inFormula(needs),
    costs: costs.map(({ bar, amount }) => ({ bar: barOf(bar), amount })),
    check: check && {
      ...check,
      roll: inFormula(check.roll),
      against: inFormula(check.against),
      botch: {
        ...check.botch,
        harm: check.botch.harm.map(({ bar, amount }) => ({ bar: barOf(bar), amount: inFormula(amount) })),
      },
    },
  };
}

/** One that another game on offer plays keeps its words. Returns a sentence for each that this game can no longer play. */
export function followGame({ sim }: Work, change: GameChange): string[] {
  const { before, after } = change;
  const others = sim.gamesOffered.filter(({ id }) => id !== after.id);
  const problems: string[] = [];
  for (const [id, item] of Object.entries(contentOf(sim, 'recipes'))) {
    const recipe = item as Recipe;
    if (checkNames(before, recipe)) continue;
    const isShared = others.some((game) => !checkNames(game, recipe));
    const followed = isShared ? recipe : withNewNames(recipe, change);
    if (!same(recipe, followed)) writeToCatalog(sim, 'recipes', id, followed);
    const misfit = item.retired ? undefined : checkNames(after, followed);
    if (misfit) problems.push(`The recipe ${recipe.name} is no longer offered in this game (${misfit.message}).`);
  }
  return problems;
}
