/** The line and the colour that a player has put on their titler. */

import { DONE, route } from '../../http/route.ts';
import { who } from '../../rules/core/text.ts';
import { refuse } from '../../shared/refusal.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { findTitle, removeTitle } from './table.ts';

const NOT_FOUND = refuse('not-found', 'There is no such character.');

export const titleRoutes = [
  route({
    method: 'GET',
    path: '/characters/:id/title',
    access: 'dm',
    summary: "The line and the colour on a character's titler, each empty if none was chosen",
    handle({ sim, work, params: { id } }) {
      const { line = '', colour = '' } = findTitle(sim.sql, id) ?? {};
      return work.character(id) ? { line, colour } : NOT_FOUND;
    },
  }),
  route({
    method: 'DELETE',
    path: '/characters/:id/title',
    access: 'dm',
    summary: "Clear a character's title and its colour. The player is told",
    handle({ sim, work, params: { id }, log }) {
      if (!work.character(id)) return NOT_FOUND;
      if (findTitle(sim.sql, id)) tellPlayer(work, id, [`Staff have cleared ${who(id)}'s title.`]);
      removeTitle(sim.sql, id);
      log('Cleared a title', `characters:${id}`);
      return DONE;
    },
  }),
] as const;
