/** Spending XP on the player's page, and a refund by staff. */

import { z } from 'zod';
import { DONE, playerOfPage, route } from '../../http/route.ts';
import { split } from '../../hud/action.ts';
import { refunded } from '../../rules/combat/growth/refund.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import { MOST_HELD } from '../../shared/counted.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { dispatch } from '../../sim/commands/dispatch.ts';
import { reason } from '../../sim/commands/staff.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { checkNotEngaged, showCharacter } from '../../sim/people/characters.ts';
import { saveSheet } from '../../sim/people/ledger.ts';
import { growthOf } from './page.ts';
import { isFightGame, worldFor } from './paying.ts';

const CHANGED = refuse('no-change', 'That is no longer on offer. The page now shows what is.');

export const growthRoutes = [
  route({
    method: 'GET',
    path: '/player-page/growth',
    access: 'player-page',
    summary: 'How your character earns XP, and what it can buy',
    handle: (call) => ({ growth: growthOf(playerOfPage(call)) }),
  }),
  route({
    method: 'POST',
    path: '/player-page/growth',
    access: 'player-page',
    summary:
      'Buy one of those for your active character, by its label and price. `move` is for a level that brings one',
    body: z.object({
      character: z.string().max(64),
      label: z.string().max(64),
      price: z.string().max(64),
      move: z.string().max(80).optional(),
    }),
    handle(call) {
      const { work, body } = call;
      const requester = playerOfPage(call);
      const offer = growthOf(requester)?.offers.find(
        ({ label, price }) => label === body.label && price === body.price,
      );
      if (!offer || requester.character?.id !== body.character) return CHANGED;
      const order = { command: offer.command, ...offer.args, move: body.move };
      return split(dispatch(work, requester.caller, order)).refusal ?? DONE;
    },
  }),
  route({
    method: 'POST',
    path: '/characters/:id/refund',
    access: 'dm',
    summary: 'Take back every level, point, step and power that a character has bought, and return the XP',
    body: z.strictObject({ reason }),
    handle({ sim, work, params: { id }, body, log }) {
      const character = work.undeleted(id);
      if (!character) return refuse('not-found', 'There is no such character.');
      if (!isFightGame(work.gameOf(character)))
        return refuse('wrong-game', 'That game keeps no list of what XP has bought.');
      const before = work.sheet(character) as Sheet;
      const after = checkNotEngaged(work, character) ?? refunded(worldFor(work, character), before);
      if (isRefusal(after)) return after;
      if (after.xp > MOST_HELD) return refuse('too-much', `A character may have ${MOST_HELD} XP at most.`);
      saveSheet(sim, id, before, after, { reason: `Refund: ${body.reason}` });
      tellPlayer(work, id, [
        `Staff refund ${who(id)}, who gives up all that XP bought and has ${after.xp} XP to spend: ${withLinks(body.reason)}`,
      ]);
      log('Refunded a character', id, body.reason);
      return showCharacter(work, work.character(id) ?? character);
    },
  }),
] as const;
