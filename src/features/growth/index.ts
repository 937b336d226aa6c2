/** XP for time in play and for fights, spending it on the player's page, and refunds. The rules' side is `rules/combat/growth`. */

import { entryAt } from '../../rules/combat/sheets/changing.ts';
import type { Feature } from '../../sim/feature.ts';
import type { Performed } from '../../sim/performed.ts';
import type { Work } from '../../sim/work.ts';
import { afterMove } from './fights.ts';
import { isFightGame } from './paying.ts';
import { growthRoutes } from './routes.ts';
import { countTime } from './time-in-play.ts';

/** A pick that staff must approve does so however it was come by. */
function seekApproval(work: Work, { ruleset, order: { command, args, actor } }: Performed): void {
  if (command.id !== 'learn' || !actor.character || !isFightGame(ruleset)) return;
  if (entryAt(ruleset.game.definition, `${args.pick}`)?.by === 'approval')
    work.emit({ type: 'character-made', character: actor.character, anew: true });
}

export const growth = {
  name: 'Growing',
  routes: growthRoutes,
  onHudRequest: countTime,
  onEvent(work, event) {
    if (event.type !== 'played') return;
    afterMove(work, event.performed);
    seekApproval(work, event.performed);
  },
} satisfies Feature;
