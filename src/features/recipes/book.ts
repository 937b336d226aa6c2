/** The sim's recipes: finding one, the names in its formulas, and how it reads. */

import type { Check } from '../../dice/check.ts';
import { nameOf as spelled } from '../../dice/formula.ts';
import { readFormula } from '../../dice/read.ts';
import { inWords } from '../../dice/words.ts';
import { coinLot, itemLot, type Lot, lotsInWords } from '../../rules/core/goods/purse.ts';
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { chancesIn } from '../../rules/core/goods/weighted-table.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { counted, duration, listed, sentences } from '../../rules/core/text.ts';
import type { Dated } from '../../shared/calendar.ts';
import { invalid, type Refusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { contentOf, findContent, nameOf } from '../../sim/content/names.ts';
import { wordsOf } from '../../sim/people/formulas.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';

export type Counts = Record<string, number>;

export const nowIn = ({ sim, now }: Work): Dated => ({ at: now, timeZone: `${sim.settings.timeZone}` });

export function findRecipe(sim: Sim, id: string): Recipe | undefined {
  const found = findContent(sim, 'recipes', id);
  return found?.retired ? undefined : (found as Recipe | undefined);
}

export const recipesOf = (sim: Sim): [string, Recipe][] =>
  Object.entries(contentOf(sim, 'recipes')).filter(([, { retired }]) => !retired) as [string, Recipe][];

export const checkOf = ({ roll, against, under }: NonNullable<Recipe['check']>): Check<'made' | 'botch'> => ({
  roll,
  against,
  under,
  outcomes: [{ id: 'made', from: 0 }, { id: 'botch' }],
});

export const lotsFor = (work: Work, items: Counts, coins = 0): Lot[] => [
  ...Object.entries(items).map(([item, count]) => itemLot(item, nameOf(work, 'items', item), count)),
  ...(coins > 0 ? [coinLot(work.sim.settings, coins)] : []),
];

function unknownName(game: Ruleset, { check, needs, costs }: Recipe): Refusal | undefined {
  const [known, harm] = [wordsOf(game), check?.botch.harm ?? []];
  const formulas = [
    ['check.roll', check?.roll],
    ['check.against', check?.against],
    ['needs', needs],
    ...harm.map(({ amount }, at) => [`check.botch.harm.${at}.amount`, amount]),
  ] as [string, string | null | undefined][];
  for (const [field, text] of formulas) {
    const read = text ? readFormula(text, known) : undefined;
    if (typeof read === 'string') return invalid(field, read);
  }
  const bars = [
    ...costs.map(({ bar }, at) => ({ bar, field: `costs.${at}.bar` })),
    ...harm.map(({ bar }, at) => ({ bar, field: `check.botch.harm.${at}.bar` })),
  ];
  const unknown = bars.find(({ bar }) => !known.names.includes(`max_${spelled(bar)}`));
  return unknown && invalid(unknown.field, `${game.name} has no bar "${unknown.bar}"`);
}

const unknownNameIn = remembered((game: Ruleset) => remembered((recipe: Recipe) => unknownName(game, recipe)));

/** Why the game cannot play the recipe: a formula or a bar that its sheets lack. Every menu asks it of every recipe. */
export const checkNames = (game: Ruleset, recipe: Recipe): Refusal | undefined => unknownNameIn(game)(recipe);

/** "Bitterleaf x2 and 3 coins". Empty for gathering. */
export const takesInWords = (work: Work, { takes, coins, costs }: Recipe): string =>
  listed([...lotsFor(work, takes, coins).map(({ words }) => words), ...costs.map((one) => `${one.amount} ${one.bar}`)]);

function givesInWords(work: Work, { gives, pays, table }: Recipe): string {
  const finds = chancesIn(table).map(({ item }) => (item ? nameOf(work, 'items', item) : 'nothing'));
  return [lotsInWords(lotsFor(work, gives, pays)), listed([...new Set(finds)], 'or')].filter(Boolean).join(', and ');
}

export function recipeInWords(work: Work, recipe: Recipe): string {
  const { text, check, tool, level, needs, place, prop, minutes, everyMinutes, mostPerDay } = recipe;
  const takes = takesInWords(work, recipe);
  const wants = [tool && nameOf(work, 'items', tool), level > 1 && `level ${level}`];
  return sentences(
    text,
    `${takes ? `It takes ${takes}, and gives` : 'It gives'} ${givesInWords(work, recipe)}`,
    minutes > 0 && `That is ready after ${duration(minutes * 60)}`,
    wants.some(Boolean) && `It needs ${listed(wants.flatMap((one) => one || []))}`,
    needs !== null && `It needs this of you: ${inWords(needs)}`,
    check !== null && `Roll ${check.roll}, for ${check.against} or ${check.under ? 'less' : 'more'}`,
    place !== null && `It is made at ${nameOf(work, 'places', place)}`,
    prop && 'It is made at its prop',
    everyMinutes > 0 && `It may be tried once in ${duration(everyMinutes * 60)}`,
    mostPerDay > 0 && `The most is ${counted(mostPerDay, 'try', 'tries')} a day`,
  );
}
