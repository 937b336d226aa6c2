/**
 * A player's own page: the part that is live, and making a character by the same questions as on the HUD. Their history
 * is read apart, since the live part is read after every write.
 */

import { z } from 'zod';
import { split } from '../../hud/action.ts';
import { questionsOf, runWith } from '../../hud/fill-in.ts';
import { id } from '../../shared/input.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { makeCommand } from '../../sim/commands/characters.ts';
import { playerView } from '../../sim/commands/player-view.ts';
import { ownAction, type Requester } from '../../sim/requester.ts';
import { prolongTicket } from '../../sim/staff/tickets.ts';
import { DONE, playerOfPage, route } from '../route.ts';

export const playerPageRoutes = [
  route({
    method: 'GET',
    path: '/player-page/now',
    access: 'player-page',
    summary:
      "A player's fight, what they are being asked, and their moves with the odds. In a fight, reading it keeps the link good",
    handle({ sim, work, link, address }) {
      const view = playerView(work, link.subject, address);
      if (view.fight) prolongTicket(sim, 'player-page', link.code);
      return { now: work.now, ...view };
    },
  }),
] as const;

function makerFor(player: Requester, ruleset: string) {
  const game = player.work.sim.games.named(ruleset, 'game');
  return isRefusal(game) ? game : ownAction(player, makeCommand(game));
}

export const newCharacterRoutes = [
  route({
    method: 'GET',
    path: '/player-page/questions',
    access: 'player-page',
    summary: "What a game asks of a new character. The query's other fields are the answers so far",
    query: z.object({ game: id }).catchall(z.string().max(100)),
    handle(call) {
      const maker = makerFor(playerOfPage(call), call.query.game);
      if (isRefusal(maker)) return maker;
      return maker.check({}) ?? { questions: questionsOf(maker, call.query) };
    },
  }),
  route({
    method: 'POST',
    path: '/player-page/characters',
    access: 'player-page',
    summary: 'Make a character of your own, from the answers to those questions. It becomes the one you play',
    body: z.object({ game: id }).catchall(z.unknown()),
    status: 201,
    handle(call) {
      const maker = makerFor(playerOfPage(call), call.body.game);
      return isRefusal(maker) ? maker : (split(runWith(maker, call.body)).refusal ?? DONE);
    },
  }),
] as const;
