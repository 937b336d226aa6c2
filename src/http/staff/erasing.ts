/** Erasing a person, and the mentions of them that are left in other people's words. */

import { z } from 'zod';
import { words } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { checkNotEngaged } from '../../sim/people/characters.ts';
import { erasedBans } from '../../sim/people/erasures.ts';
import { editMention, leaveMention, mentionsToEdit } from '../../sim/people/mentions.ts';
import { charactersOfPerson, findPlayer, NO_SUCH_PLAYER } from '../../sim/people/players.ts';
import { erasePerson } from '../../sim/staff/erase.ts';
import { lookAt } from '../../sim/unit/unit-of-work.ts';
import { lastCharacter } from '../../store/characters.ts';
import { lastScene } from '../../store/scenes.ts';
import { DONE, route, whole } from '../route.ts';

export const erasingRoutes = [
  route({
    method: 'DELETE',
    path: '/people/:avatar',
    access: 'admin',
    summary:
      "Erase a person: their UUID, username, position, keys and characters' names. Old fights still verify, and a ban stays. `mentions` are others' words that still name them",
    // It searches every sheet, and the journals of a sim's own game.
    heavy: ({ sql }) => [lastCharacter, lastScene].some((last) => (last.one(sql, {})?.n ?? 0) > 1000),
    handle({ work, params, log }) {
      const person = findPlayer(work, params.avatar);
      if (!person) return NO_SUCH_PLAYER;
      const busy = charactersOfPerson(work, person)
        .map((character) => checkNotEngaged(work, character))
        .find(isRefusal);
      if (busy) return refuse(busy.error, 'They are in a fight or at a table. Remove them from it first.');
      erasePerson(work, person);
      log('Erased a person', '');
      return DONE;
    },
    // The mentions are added here, or the reply that is kept for a resend would hold the name.
    async finish(done, { sim, compact }) {
      await compact?.();
      return { ...done, mentions: mentionsToEdit(lookAt(sim)) };
    },
  }),
  route({
    method: 'GET',
    path: '/erased-bans',
    access: 'admin',
    summary: 'The bans of people who have been erased. To lift one, name the avatar as for any other ban',
    handle: ({ sim }) => whole(erasedBans(sim).map(({ at, ban }) => ({ erasedAt: at, until: ban?.until ?? null }))),
  }),
  route({
    method: 'GET',
    path: '/mentions',
    access: 'admin',
    summary: "Other people's words that have an erased person's name as a whole word",
    handle: ({ work }) => whole(mentionsToEdit(work)),
  }),
  route({
    method: 'PUT',
    path: '/mentions/:id',
    access: 'admin',
    summary: 'Reword a mention, wherever it stands',
    body: z.strictObject({ text: words(1000) }),
    handle({ work, params, body, log }) {
      const refusal = editMention(work, params.id, body.text);
      if (!refusal) log('Reworded a mention of an erased person', '');
      return refusal ?? DONE;
    },
    async finish(done, { compact }) {
      await compact?.();
      return done;
    },
  }),
  route({
    method: 'DELETE',
    path: '/mentions/:id',
    access: 'admin',
    summary: 'Take a mention off the list, and leave its words as they are',
    handle({ work, params, log }) {
      const refusal = leaveMention(work, params.id);
      if (!refusal) log('Left a mention of an erased person', '');
      return refusal ?? DONE;
    },
  }),
] as const;
