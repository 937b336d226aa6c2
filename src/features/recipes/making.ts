/** The HUD's Make, and its list of recipes. */
import { rollCheck, showCheck } from '../../dice/check.ts';
import { rollFormula } from '../../dice/evaluate.ts';
import type { Die } from '../../dice/roll.ts';
import { diceStream } from '../../dice/stream.ts';
import type { ClickResult } from '../../hud/action.ts';
import { PURSE_MENU } from '../../rules/core/goods/giving.ts';
import { legsFor, lotsInWords } from '../../rules/core/goods/purse.ts';
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { drawFrom } from '../../rules/core/goods/weighted-table.ts';
import { duration, listed, sentences, withLinks } from '../../rules/core/text.ts';
import { MINUTE_MS } from '../../shared/calendar.ts';
import { id } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { checkDealing } from '../../sim/commands/dealing.ts';
import { NO_CHARACTER } from '../../sim/commands/game.ts';
import { findContent } from '../../sim/content/names.ts';
import { hashes, randomHex } from '../../sim/crypto.ts';
import { scopeFor } from '../../sim/people/formulas.ts';
import { saveSheet, transfer } from '../../sim/people/ledger.ts';
import { ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Character, Work } from '../../sim/work.ts';
import { checkNames, checkOf, findRecipe, lotsFor, nowIn, recipeInWords, recipesOf, takesInWords } from './book.ts';
import { type Outcome, withMore } from './outcomes.ts';
import { checkRecipe } from './permitting.ts';
import { propFor } from './props.ts';
import { noteMaking, saveLabor } from './tables.ts';

const NO_RECIPE = refuse('no-such-item', 'There is no such recipe. "/7 recipes" lists them.');
/** Long enough for midnight to come in any two time zones. */
const TWO_DAYS_MINUTES = 2 * 24 * 60;

/** A practice sim's loaded dice come first. */
function withDice<Result>(sim: Sim, roll: (die: Die) => Result): Result {
  const queued = sim.meta('loadedDice') ?? [];
  const loaded = [...queued];
  const result = roll(diceStream(hashes, sim.host.newSeed?.() ?? randomHex(16), 0, loaded).roll);
  if (loaded.length !== queued.length) sim.setMeta('loadedDice', loaded);
  return result;
}

interface Try extends Outcome {
  /** The roll, and a botch's words. */
  told: string[];
  botched: boolean;
  /** What it takes stays in the pack. */
  keeps: boolean;
  losses: { bar: string; amount: number }[];
}

function roll(work: Work, maker: Character, { check, gives, pays, table, costs }: Recipe, die: Die): Try {
  const scope = scopeFor(work, maker);
  const rolled = check && rollCheck(checkOf(check), die, { scope });
  const told = rolled ? [`You roll ${showCheck(rolled)}`] : [];
  if (check && rolled?.outcome === 'botch') {
    const { text, keeps, gives: items, harm } = check.botch;
    const hurt = harm.map(({ bar, amount }) => ({ bar, amount: Math.max(0, rollFormula(amount, die, scope).total) }));
    told.push('It is a botch', withLinks(text));
    return { items, coins: 0, told, botched: true, keeps, losses: [...costs, ...hurt] };
  }
  const found = drawFrom(table, die);
  const isOnOffer = found && !findContent(work.sim, 'items', found.item)?.retired;
  const items = isOnOffer ? withMore(gives, found.item, found.count) : gives;
  return { items, coins: pays, told, botched: false, keeps: false, losses: costs };
}

/** Returns what was really lost, such as "2 HP". */
function drain(work: Work, maker: Character, { losses }: Try, reason: string): string[] {
  const [before, { figures }] = [work.sheet(maker), work.gameOf(maker).sheet];
  if (!figures || losses.length === 0) return [];
  const { sheet, lost } = figures.drain(before, losses);
  saveSheet(work.sim, maker.id, before, sheet, { reason });
  return lost;
}

function noteTry({ work, caller }: Requester, key: string, recipe: Recipe, prop: string | null): void {
  const { everyMinutes, mostPerDay, stock, regrowMinutes } = recipe;
  if (everyMinutes + mostPerDay + stock === 0) return;
  const row = { avatar: caller.avatar, recipe: key, ...nowIn(work), prop };
  noteMaking(work.sim.sql, row, work.now - Math.max(everyMinutes, regrowMinutes, TWO_DAYS_MINUTES) * MINUTE_MS);
}

/** A botch shows at once, however long the work would have taken. */
function makeOne(requester: Requester, maker: Character, key: string, recipe: Recipe): ClickResult {
  const { work, caller } = requester;
  const { name, minutes } = recipe;
  const prop = propFor(requester, key, recipe);
  if (isRefusal(prop)) return prop;
  const tried = withDice(work.sim, (die) => roll(work, maker, recipe, die));
  const taken = tried.keeps ? [] : lotsFor(work, recipe.takes, recipe.coins);
  const gained = lotsFor(work, tried.items, tried.coins);
  const later = minutes > 0 && !tried.botched && gained.length > 0;
  const reason = `${tried.botched ? 'Botched' : later ? 'Begun' : 'Made'}: ${name}`;
  const legs = [...legsFor(taken, { from: maker.id }), ...legsFor(later ? [] : gained, { to: maker.id })];
  const moved = transfer(work, legs, { reason });
  if (isRefusal(moved) && moved.error !== 'no-change') return moved;
  noteTry(requester, key, recipe, prop);
  if (later) {
    const [dueAt, outcome] = [
      work.now + minutes * MINUTE_MS,
      JSON.stringify({ items: tried.items, coins: tried.coins }),
    ];
    saveLabor(work.sim.sql, { avatar: caller.avatar, character: maker.id, name, dueAt, outcome });
  }
  const lost = [...taken.map(({ words }) => words), ...drain(work, maker, tried, reason)];
  const result = later
    ? `It will be ready in ${duration(minutes * 60)}`
    : `You get ${lotsInWords(gained) || 'nothing'}`;
  return tellCaller(requester, [
    sentences(`${name}:`, ...tried.told, lost.length > 0 && `It costs you ${listed(lost)}`, result),
  ]);
}

const recipesFor = ({ work, character }: Requester): [string, Recipe][] =>
  character ? recipesOf(work.sim).filter(([, recipe]) => !checkNames(work.gameOf(character), recipe)) : [];

function checkAny(requester: Requester): Refusal | undefined {
  if (!requester.character || requester.character.placeholder) return NO_CHARACTER;
  return recipesOf(requester.work.sim).length > 0 ? undefined : refuse('no-such-item', 'This sim has no recipes.');
}

export const make = ownCommand({
  id: 'make',
  label: 'Make',
  menu: PURSE_MENU,
  help: 'Gathers or makes something by a recipe, outside a fight: "/7 make gather herbs". "/7 recipes" lists them all.',
  aliases: ['craft', 'gather'],
  fields: {
    recipe: {
      schema: id,
      ask: 'What do you make?',
      choices: (requester) =>
        recipesFor(requester).map(([value, recipe]) => ({
          value,
          label: recipe.name,
          note: takesInWords(requester.work, recipe) || undefined,
        })),
    },
  },
  check(requester, { recipe: key }) {
    const { work, character } = requester;
    const refusal = checkAny(requester) ?? checkDealing(requester, { parting: true });
    if (refusal || !character || key === undefined) return refusal;
    const recipe = findRecipe(work.sim, key);
    if (!recipe) return NO_RECIPE;
    if (work.gameOf(character).sheet.figures?.isAble(work.sheet(character)) === false)
      return refuse('not-allowed', 'You are in no state to work.');
    return checkRecipe(requester, character, key, recipe);
  },
  run(requester, { recipe: key }) {
    const [{ character, work }, recipe] = [requester, findRecipe(requester.work.sim, key)];
    return character && recipe ? work.attempt(() => makeOne(requester, character, key, recipe)) : NO_RECIPE;
  },
});

export const listRecipes = ownCommand({
  id: 'recipes',
  label: 'Recipes',
  menu: PURSE_MENU,
  help: 'Tells you what a recipe takes and gives, whether or not you can make it yet.',
  aliases: ['recipe'],
  fields: {
    recipe: {
      schema: id,
      ask: 'Which recipe?',
      choices: (requester) => recipesFor(requester).map(([value, { name }]) => ({ value, label: name })),
    },
  },
  check: (requester, { recipe }) =>
    checkAny(requester) ?? (recipe === undefined || findRecipe(requester.work.sim, recipe) ? undefined : NO_RECIPE),
  run(requester, { recipe: key }) {
    const recipe = findRecipe(requester.work.sim, key);
    if (!recipe) return NO_RECIPE;
    const why = make.check?.(requester, { recipe: key })?.message ?? 'You can make it now.';
    return tellCaller(requester, [`${recipe.name}: ${withLinks(recipeInWords(requester.work, recipe))}`, why]);
  },
});
