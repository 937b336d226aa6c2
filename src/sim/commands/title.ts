/** What floats over a player's head, and the two commands with which they make it their own. */
import { z } from 'zod';
import { clip } from '../../hud/text.ts';
import { capitalized, who } from '../../rules/core/text.ts';
import { words } from '../../shared/input.ts';
import { textsIn } from '../../store/query.ts';
import { changeTitle, findTitle, removeTitle, rewriteTitles } from '../../store/titles.ts';
import { type OwnCommand, ownCommand } from '../own-command.ts';
import { personalData } from '../people/personal-data.ts';
import { type Requester, tellCaller } from '../requester.ts';
import { NO_CHARACTER } from './game.ts';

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

/** The player's own line is in quotes, so that it cannot pass for the condition. */
export function titleOf({ work, caller, character }: Requester): string {
  if (!character) return '';
  const condition = character.placeholder
    ? 'GM'
    : work.gameOf(character).sheet.condition(work.world, work.sheet(character));
  const status = { ic: 'IC', ooc: 'OOC', away: 'Away' }[work.person(caller.avatar)?.status ?? 'ic'];
  const line = findTitle(work.sim.sql, character.id)?.line;
  return `${who(character.id)}\n${line ? `“${clip(line, LINE_BYTES)}”\n` : ''}${condition} - ${status}`;
}

export const titleInkOf = ({ work, character }: Requester): string =>
  (character && INKS[findTitle(work.sim.sql, character.id)?.colour as Colour]) ?? INKS.white;

const check = ({ character }: Requester): typeof NO_CHARACTER | undefined => (character ? undefined : NO_CHARACTER);

export const TITLE_COMMANDS: OwnCommand[] = [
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

personalData({
  forget({ sim }, { characters }) {
    for (const character of characters) removeTitle(sim.sql, character);
  },
  texts: {
    where: "A player's title",
    all: ({ sim }) => textsIn(sim.sql, 'titles', 'line'),
    rewrite: ({ sim }, from, to) => rewriteTitles(sim.sql, from, to),
  },
});
