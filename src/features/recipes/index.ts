/** Gathering and making, in any game. */
import type { Feature } from '../../sim/feature.ts';
import { checkEdit, explain, recipeRoutes } from './advice.ts';
import { followGame } from './following.ts';
import { listRecipes, make } from './making.ts';
import { checkDeleting, inLabors, laborTimer } from './outcomes.ts';
import { recipeProp } from './props.ts';

export const recipes = {
  name: 'Recipes',
  routes: recipeRoutes,
  commands: [make, listRecipes],
  props: [recipeProp],
  timers: [laborTimer],
  usesOf: inLabors,
  explain,
  checkEdit,
  checkDeleting,
  followGame,
} satisfies Feature;
