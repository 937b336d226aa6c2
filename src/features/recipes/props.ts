/** A herb patch or a forge: a prop with a recipe's name as its description. It may run out, and grow back. */
import type { Recipe } from '../../rules/core/goods/recipes.ts';
import { counted, duration, withLinks } from '../../rules/core/text.ts';
import { MINUTE_MS } from '../../shared/calendar.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { AT_PLACE_METRES } from '../../sim/commands/dealing.ts';
import { idsCalled } from '../../sim/content/names.ts';
import type { PropKind } from '../../sim/feature.ts';
import { metresBetween, readPlace, writePlace } from '../../sim/places.ts';
import type { Requester } from '../../sim/requester.ts';
import type { Work } from '../../sim/work.ts';
import { pairedKeys } from '../../store/keys.ts';
import { findRecipe, recipeInWords } from './book.ts';
import { findTouch, noteTouch, usesOfProp } from './tables.ts';

/** Props do not poll, so only a touch shows that one still stands. */
const TOUCH_LASTS_MS = 10 * MINUTE_MS;

/** The uses that are left, or a refusal that says when the next grows back. */
function stockOf({ sim, now }: Work, prop: string, id: string, recipe: Recipe): number | Refusal {
  const since = now - recipe.regrowMinutes * MINUTE_MS;
  const uses = usesOfProp.all(sim.sql, { prop, recipe: id, since });
  const next = uses.at(-recipe.stock);
  if (!next) return recipe.stock - uses.length;
  return refuse('sold-out', `This one has run out. There will be more in ${duration((next.at - since) / 1000)}.`);
}

/** The prop at which the caller makes the recipe. Null for a recipe that needs none. */
export function propFor({ work, caller }: Requester, id: string, recipe: Recipe): string | null | Refusal {
  if (!recipe.prop) return null;
  const [touch, here] = [findTouch(work.sim.sql, caller.avatar), work.person(caller.avatar)];
  if (touch?.recipe !== id || work.now - touch.at > TOUCH_LASTS_MS || !here)
    return refuse('too-far', `${recipe.name} is made at its prop. Go and touch one.`);
  // As the prop is touched, their HUD has yet to say where they are.
  if (touch.at < work.now && touch.place && metresBetween(readPlace(touch.place), here) > AT_PLACE_METRES)
    return refuse('too-far', `You are more than ${AT_PLACE_METRES} m from what you touched. Get closer.`);
  const left = recipe.stock > 0 && stockOf(work, touch.prop, id, recipe);
  return isRefusal(left) ? left : touch.prop;
}

/** Anyone can rez a prop, and each would bring a stock of its own. */
function isStaffs({ sim }: Work, owner: AvatarId): boolean {
  const builders = sim.witness?.owners(sim);
  return !builders || builders.includes(owner) || pairedKeys(sim.sql).some((key) => key.owner === owner);
}

const NOT_STAFFS =
  "Only a prop that staff own can be used for this: its owner must own the sim's giver, or have a staff HUD.";

export const recipeProp: PropKind = (work, description, { key, owner, position }) => {
  const id = idsCalled(work, 'recipes', description).find((one) => findRecipe(work.sim, one));
  const recipe = id && findRecipe(work.sim, id);
  if (!recipe) return undefined;
  if (recipe.prop && !isStaffs(work, owner)) return { tell: NOT_STAFFS };
  const left = recipe.stock > 0 && stockOf(work, key, id, recipe);
  const stock = typeof left === 'number' ? ` This one has ${counted(left, 'use')} left.` : '';
  const place = position ? writePlace(position) : null;
  return {
    hover: `${recipe.name}\nTouch to ${Object.keys(recipe.takes).length > 0 ? 'make' : 'gather'}`,
    tell: `${recipe.name}: ${withLinks(recipeInWords(work, recipe))}${stock}`,
    onTouch(avatar) {
      if (work.person(avatar)) noteTouch(work.sim.sql, { avatar, recipe: id, prop: key, place, at: work.now });
    },
    opens: { action: 'make', args: { recipe: id } },
  };
};
