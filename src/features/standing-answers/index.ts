/** A player says once what they usually do, and is not asked again. The rules' side is `rules/core/standing-answers.ts`. */

import { z } from 'zod';
import { DONE, playerOfPage, route } from '../../http/route.ts';
import { id } from '../../shared/input.ts';
import type { Feature } from '../../sim/feature.ts';
import { answersOf, change, checkChange, picksField, whenField } from './answers.ts';
import { COMMANDS } from './commands.ts';
import { answerOf, followRenames } from './table.ts';

const routes = [
  route({
    method: 'GET',
    path: '/player-page/standing-answers',
    access: 'player-page',
    summary: 'The moves of your character that ask you something, each with your standing answer',
    handle: (call) => ({ answers: answersOf(playerOfPage(call)) }),
  }),
  route({
    method: 'POST',
    path: '/player-page/standing-answers',
    access: 'player-page',
    summary: 'Change your standing answer for a move: your picks, best first, or when it is offered',
    body: z.object({ move: id, when: whenField.optional(), picks: picksField.optional() }),
    handle(call) {
      const player = playerOfPage(call);
      const refusal = checkChange(player, call.body);
      if (!refusal) change(player, call.body);
      return refusal ?? DONE;
    },
  }),
] as const;

export const standingAnswers = {
  name: 'Standing answers',
  routes,
  commands: COMMANDS,
  standingAnswer: answerOf,
  onEvent(work, event) {
    if (event.type === 'ids-renamed') followRenames(work.sim, event.characters, event.renames);
  },
} satisfies Feature;
