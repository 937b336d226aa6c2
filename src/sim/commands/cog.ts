/** The commands under the HUD's cog. */
import { z } from 'zod';
import { STONE_NAME } from '../../kit/scripts.ts';
import { placingCommand } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { duration, who } from '../../rules/core/text.ts';
import { words } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { latestRolls } from '../../store/lines.ts';
import type { Status } from '../../store/tables.ts';
import { checkNotEngaged, placeholderFor } from '../people/characters.ts';
import { changePerson, personOf } from '../people/presence.ts';
import { isInEarshot } from '../places.ts';
import { actorFor, currentScene, type OwnCommand, ownCommand, type Requester, tellCaller } from '../requester.ts';
import { callStaff, checkMayCall } from '../staff/calls.ts';
import { issueTicket, type TicketKind } from '../staff/tickets.ts';
import type { Work } from '../work.ts';
import { sheetLines } from './characters.ts';
import { gameAction, NO_CHARACTER } from './game.ts';

const needsCharacter = ({ character }: Requester): typeof NO_CHARACTER | undefined =>
  character && !character.placeholder ? undefined : NO_CHARACTER;

const sheet = ownCommand({
  id: 'sheet',
  help: "Tells you your character's figures.",
  label: 'Sheet',
  menu: 'Cog',
  aliases: ['stats', 'status', 'hp'],
  check: needsCharacter,
  run: (requester) =>
    requester.character ? tellCaller(requester, sheetLines(requester.work, requester.character)) : NO_CHARACTER,
});

const rezStone = ownCommand({
  id: 'rez-stone',
  help: 'Puts down the Initiative Stone, which shows the order and lets others join. Whoever places it starts the fight.',
  label: 'Place Stone',
  menu: 'Cog',
  aliases: ['stone', 'initiative'],
  check(requester) {
    const { character } = requester;
    if (!character) return NO_CHARACTER;
    const command = placingCommand(requester.work.gameOf(character));
    return command
      ? gameAction(requester, character, command).check({})
      : refuse('no-stone', 'This game has no use for a Stone.');
  },
  run: () => ({ rez: STONE_NAME }),
});

/** For a caller's placeholder. A table game's sheet uses no class or weapon that staff might have removed. */
const plainestGame = ({ sim }: Work): Ruleset =>
  sim.games.all.find(({ sceneKind }) => sceneKind === 'table') as Ruleset;

const call = ownCommand({
  id: 'call-staff',
  help: 'Sends staff a line of yours. It waits in their queue until one of them takes it up.',
  label: 'Call staff',
  menu: 'Cog',
  fields: { text: { schema: words(300), ask: 'What do you need staff for?' } },
  check: ({ work, caller }) => checkMayCall(work, caller.avatar),
  run(requester, { text }) {
    const { work, caller } = requester;
    const speaker = requester.character ?? placeholderFor(work, caller.avatar, plainestGame(work));
    if (isRefusal(speaker)) return speaker;
    const character = speaker.id;
    callStaff(work, {
      character,
      scene: currentScene(requester)?.row.id ?? null,
      text: `${who(character)} calls for staff: ${text}`,
    });
    return {};
  },
});

function statusCommand(status: Status, label: string, told: string): OwnCommand {
  return ownCommand({
    id: status,
    label,
    menu: 'Cog/IC or OOC',
    help:
      status === 'ic'
        ? 'Shows that you are playing, and can be attacked.'
        : 'Shows that you are not playing. After five minutes nobody can attack you, until you make a move.',
    aliases: status === 'away' ? ['afk'] : [],
    check({ work, caller, character }) {
      if (work.person(caller.avatar)?.status === status)
        return refuse('no-change', `You are already ${label.toLowerCase()}.`);
      const engaged = status === 'ic' || !character ? undefined : checkNotEngaged(work, character);
      return engaged?.error === 'in-fight' ? engaged : undefined;
    },
    run(requester) {
      const { sim, now } = requester.work;
      const person = personOf(sim, requester.caller.avatar);
      // From OOC to away and back is one absence.
      changePerson(sim, person, {
        status,
        statusAt: person.status === 'ic' || status === 'ic' ? now : person.statusAt,
      });
      return tellCaller(requester, [told]);
    },
  });
}

function pageLink(
  { work, caller }: Requester,
  kind: TicketKind,
  subject: string,
  text: string,
): { url: { address: string; text: string } } {
  const { code } = issueTicket(work.sim, kind, subject);
  return { url: { address: `${caller.address}/#/${kind}/${work.sim.about.id}/${code}`, text } };
}

const myPage = ownCommand({
  id: 'my-page',
  help: 'A web page of your characters, XP and fights, where you can also make a character.',
  label: 'My page',
  menu: 'Cog',
  run: (requester) =>
    pageLink(
      requester,
      'player-page',
      requester.caller.avatar,
      'Make a character, or see your XP and fights. The link works for 30 minutes; keep it to yourself.',
    ),
});

const gmPage = ownCommand({
  id: 'gm-page',
  label: "GM's page",
  help: 'A web page for running your table.',
  menu: 'GM',
  check(requester) {
    const { work, character } = requester;
    const stored = currentScene(requester);
    const ruleset = stored && work.gameOf(stored.row);
    if (character && ruleset?.runs?.(work.view(ruleset, stored, actorFor(character)))) return undefined;
    return refuse('not-gm', 'That page is for the GM of a table.');
  },
  run: (requester) =>
    pageLink(
      requester,
      'gm-page',
      `${currentScene(requester)?.row.id} ${requester.caller.avatar}`,
      "Your table's page. It shows what is hidden from the players, so keep the link to yourself.",
    ),
});

const faceSize = ownCommand({
  id: 'face-size',
  label: 'Size',
  menu: 'Cog',
  aliases: ['resize'],
  help: "Sets the size of the HUD's face. If its words spill over their buttons, choose a larger one.",
  fields: {
    size: {
      schema: z.enum(['small', 'medium', 'large']),
      ask: 'How large should the face be? If its words spill over their buttons, go larger.',
      choices: () => [
        { value: 'small', label: 'Small', note: 'a large monitor' },
        { value: 'medium', label: 'Medium', note: 'most screens' },
        { value: 'large', label: 'Large', note: 'a laptop, or a small window' },
      ],
    },
  },
  run(requester, { size }) {
    const { sim } = requester.work;
    changePerson(sim, personOf(sim, requester.caller.avatar), { faceSize: size });
    return tellCaller(requester, [`Your HUD's face is now ${size}.`]);
  },
});

const MOST_ROLLS = 5;
const WITHIN_MS = 3600_000;

/** Any object can put what looks like a roll in chat. This tells a player the ones that the server really made. */
const rollLog = ownCommand({
  id: 'log',
  label: 'Last rolls',
  menu: 'Cog/Dice',
  aliases: ['rolls'],
  help: 'Tells you the last real rolls said within earshot of where you stand. One that is missing from it was faked.',
  run(requester) {
    const { sim, now } = requester.work;
    const here = requester.caller.position;
    const near = latestRolls(sim.sql, now - WITHIN_MS).filter(
      ({ place }) => place && here && isInEarshot('say', place, here),
    );
    const rolls = near.slice(0, MOST_ROLLS).reverse();
    if (rolls.length === 0) return tellCaller(requester, ['No real roll has been made near here in the last hour.']);
    return tellCaller(requester, [
      'The last real rolls made near here, oldest first:',
      ...rolls.map(({ at, text }) => `${duration(Math.max(1, (now - at) / 1000))} ago: ${text}`),
    ]);
  },
});

export const COG_COMMANDS: OwnCommand[] = [
  rezStone,
  sheet,
  call,
  rollLog,
  myPage,
  faceSize,
  gmPage,
  statusCommand('ic', 'In character', 'You are in character.'),
  statusCommand('ooc', 'Out of character', 'You are out of character. You can still be attacked for five minutes.'),
  statusCommand('away', 'Away', 'You are away. You can still be attacked for five minutes.'),
];
