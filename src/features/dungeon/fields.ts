/** What a DM types, the same from a HUD and from the panel. */

import { LIMITS } from '../../dice/limits.ts';
import { damageDice } from '../../shared/formula.ts';
import { words } from '../../shared/input.ts';

export const TYPED = {
  speech: words(800),
  speaker: words(60),
  roll: words(LIMITS.typed),
  about: words(200, 0).default(''),
  trap: words(60),
  damage: damageDice,
};
