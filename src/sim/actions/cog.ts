/** What any roleplay HUD offers, whatever the game. */
import { oddsOf, viable } from '../../hud/action.ts';
import type { Desk } from '../../hud/desk.ts';
import { STONE_NAME } from '../../hud/scripts.ts';
import { words } from '../../rules/core/input.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { who } from '../../rules/core/text.ts';
import { select } from '../../store/query.ts';
import type { Status } from '../../store/tables.ts';
import { callStaff } from '../calls.ts';
import { checkNotEngaged } from '../characters.ts';
import { rulesetOf } from '../games.ts';
import { changePerson, personOf } from '../presence.ts';
import { issueTicket, type TicketKind } from '../tickets.ts';
import { actorFor, currentScene, tellCaller, type Visit } from '../visit.ts';
import { sheetLines } from './characters.ts';
import { gameAction, NO_CHARACTER } from './game.ts';
import { type OwnCommand, ownCommand } from './own.ts';

const MOST_OPEN_CALLS = 3;

const needsCharacter = ({ character }: Visit): typeof NO_CHARACTER | undefined =>
  character ? undefined : NO_CHARACTER;

const sheet = ownCommand({
  id: 'sheet',
  label: 'Sheet',
  menu: 'Cog',
  check: needsCharacter,
  run: (visit) => (visit.character ? tellCaller(visit, sheetLines(visit.reading, visit.character)) : NO_CHARACTER),
});

const rezStone = ownCommand({
  id: 'rez-stone',
  label: 'Place Stone',
  menu: 'Cog',
  aliases: ['stone', 'initiative'],
  check(visit) {
    const { character } = visit;
    if (!character) return NO_CHARACTER;
    const command = findCommand(rulesetOf(character), 'place-stone');
    return command
      ? gameAction(visit, character, command).check({})
      : refuse('no-stone', 'This game has no use for a Stone.');
  },
  run: () => ({ rez: STONE_NAME }),
});

const call = ownCommand({
  id: 'call-staff',
  label: 'Call staff',
  menu: 'Cog',
  fields: { text: { schema: words(300), ask: 'What do you need staff for?' } },
  check({ reading, character }) {
    if (!character) return NO_CHARACTER;
    const open = select(reading.sim.sql, 'calls', { character: character.id }).filter(
      ({ closedAt }) => closedAt === null,
    );
    return open.length < MOST_OPEN_CALLS
      ? undefined
      : refuse('already-called', 'Staff have your calls, and will come when they can.');
  },
  run(visit, { text }) {
    const character = visit.character?.id ?? '';
    callStaff(visit.reading, visit.news, {
      character,
      scene: currentScene(visit)?.row.id ?? null,
      text: `${who(character)} calls for staff: ${text}`,
    });
    return tellCaller(visit, ['Staff have been called.']);
  },
});

function statusCommand(status: Status, label: string, told: string): OwnCommand {
  return ownCommand({
    id: status,
    label,
    menu: 'Cog/IC or OOC',
    aliases: status === 'away' ? ['afk'] : [],
    check({ reading, caller, character }) {
      if (reading.person(caller.avatar)?.status === status)
        return refuse('no-change', `You are already ${label.toLowerCase()}.`);
      const engaged = status === 'ic' || !character ? undefined : checkNotEngaged(reading, character);
      return engaged?.error === 'in-fight' ? engaged : undefined;
    },
    run(visit) {
      const { sim, now } = visit.reading;
      const person = personOf(sim, visit.caller.avatar);
      // From OOC to away and back is one absence.
      changePerson(sim, person, {
        status,
        statusAt: person.status === 'ic' || status === 'ic' ? now : person.statusAt,
      });
      return tellCaller(visit, [told]);
    },
  });
}

function pageLink(
  { reading, caller }: Visit,
  kind: TicketKind,
  subject: string,
  text: string,
): { url: { address: string; text: string } } {
  const { code } = issueTicket(reading.sim, kind, subject);
  return { url: { address: `${caller.address}/#/${kind}/${reading.sim.about.id}/${code}`, text } };
}

const myPage = ownCommand({
  id: 'my-page',
  label: 'My page',
  menu: 'Cog',
  check: needsCharacter,
  run: (visit) =>
    pageLink(
      visit,
      'player-page',
      visit.caller.avatar,
      'Your characters, XP and fights. The link works for 30 minutes; keep it to yourself.',
    ),
});

const gmPage = ownCommand({
  id: 'gm-page',
  label: "GM's page",
  menu: 'GM',
  check(visit) {
    const { reading, character } = visit;
    const stored = currentScene(visit);
    const ruleset = stored && rulesetOf(stored.row);
    if (character && ruleset?.runs?.(reading.view(ruleset, stored, actorFor(character)))) return undefined;
    return refuse('not-gm', 'That page is for the GM of a table.');
  },
  run: (visit) =>
    pageLink(
      visit,
      'gm-page',
      `${currentScene(visit)?.row.id} ${visit.caller.avatar}`,
      "Your table's page. It shows what is hidden from the players, so keep the link to yourself.",
    ),
});

/** These two read the menus, so they are made for a desk. */
export function askingCommands(desk: Desk): OwnCommand[] {
  return [
    ownCommand({
      id: 'odds',
      label: 'Odds',
      menu: 'Cog',
      check: needsCharacter,
      run(visit) {
        // In a fight the odds are wanted while waiting, when the moves themselves would be refused.
        const lines = desk.actions().flatMap((action) => {
          const odds = action.form.menu === undefined ? undefined : oddsOf(action, {});
          return odds ? `${action.form.label}: ${odds}` : [];
        });
        return tellCaller(visit, lines.length > 0 ? lines : ['You have no move to roll now.']);
      },
    }),
    ownCommand({
      id: 'help',
      label: 'Help',
      menu: 'Cog',
      aliases: ['?', 'commands'],
      run(visit) {
        const menus = new Map<string, string[]>();
        for (const { form } of desk.actions().filter((one) => one.form.menu !== undefined && viable(one, {})))
          menus.set(form.menu ?? '', [...(menus.get(form.menu ?? '') ?? []), form.label]);
        return tellCaller(visit, [
          "Touch the HUD for a menu, or type /7 and a button's name, then a target or a choice if you like. You can now use:",
          ...[...menus]
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([menu, labels]) => `${menu && `${menu.replaceAll('/', ' > ')}: `}${labels.join(', ')}`),
        ]);
      },
    }),
  ];
}

export const COG_COMMANDS: OwnCommand[] = [
  rezStone,
  sheet,
  call,
  myPage,
  gmPage,
  statusCommand('ic', 'In character', 'You are in character.'),
  statusCommand('ooc', 'Out of character', 'You are out of character. You can still be attacked for five minutes.'),
  statusCommand('away', 'Away', 'You are away. You can still be attacked for five minutes.'),
];
