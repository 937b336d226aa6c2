/** The line and the colour that a player chooses for the text over their head. */

import { z } from 'zod';
import { clip } from '../../hud/text.ts';
import { capitalized } from '../../rules/core/text.ts';
import { words } from '../../shared/input.ts';
import { NO_CHARACTER } from '../../sim/commands/game.ts';
import type { Feature } from '../../sim/feature.ts';
import { type OwnCommand, ownCommand, type Requester, tellCaller } from '../../sim/requester.ts';
import { titleRoutes } from './routes.ts';
import { changeTitle, findTitle } from './table.ts';

const MOST_CHARACTERS = 40;
/** So that the condition under it is never cut off. */
const LINE_BYTES = 120;

const INKS = {
  white: 'ffffff',
  gold: 'f0c35a',
  red: 'ff7a6b',
  orange: 'ffa552',
  green: '8fdc8a',
  teal: '6fdcd0',
  blue: '8ec5ff',
  violet: 'c5a3ff',
  pink: 'ffa3d1',
  grey: 'b4b8c2',
};
type Colour = keyof typeof INKS;
const COLOURS = Object.keys(INKS) as Colour[];

const check = ({ character }: Requester): typeof NO_CHARACTER | undefined => (character ? undefined : NO_CHARACTER);

const COMMANDS: OwnCommand[] = [
  ownCommand({
    id: 'title',
    label: 'Title',
    menu: 'Cog/Titler',
    help: 'Sets the line under your name on the titler. "none" clears it.',
    fields: {
      text: {
        schema: words(MOST_CHARACTERS).optional(),
        ask: 'What should stand under your name? Send it empty for nothing.',
      },
    },
    check,
    run(requester, { text = '' }) {
      if (!requester.character) return NO_CHARACTER;
      const line = text.toLowerCase() === 'none' ? '' : text.replaceAll('\n', ' ');
      changeTitle(requester.work.sim.sql, requester.character.id, { line });
      return tellCaller(requester, [line ? `Your titler now reads “${line}”.` : 'Your title is cleared.']);
    },
  }),
  ownCommand({
    id: 'title-colour',
    label: 'Colour',
    menu: 'Cog/Titler',
    help: "Sets the colour of your titler's text.",
    aliases: ['color'],
    fields: {
      colour: {
        schema: z.enum(COLOURS),
        ask: 'Which colour for your titler?',
        choices: () => COLOURS.map((value) => ({ value, label: capitalized(value) })),
      },
    },
    check,
    run(requester, { colour }) {
      if (!requester.character) return NO_CHARACTER;
      changeTitle(requester.work.sim.sql, requester.character.id, { colour });
      return tellCaller(requester, [`Your titler is now ${colour}.`]);
    },
  }),
];

export const titles = {
  name: 'Titles',
  routes: titleRoutes,
  commands: COMMANDS,
  titler(sim, character) {
    const { line, colour } = findTitle(sim.sql, character) ?? {};
    // In quotes, so that it cannot pass for the condition.
    return { line: line && `“${clip(line, LINE_BYTES)}”`, ink: INKS[colour as Colour] };
  },
} satisfies Feature;
