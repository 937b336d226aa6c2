/** Opening a table, sitting down at one and standing up. Undo passes over all three. */
import { id, words } from '../../shared/input.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import type { Choice } from '../core/form.ts';
import { phrases } from '../core/phrase.ts';
import type { Play, View } from '../core/play.ts';
import type { Command, Kit } from '../core/ruleset.ts';
import { who } from '../core/text.ts';
import { mustSit } from './gm.ts';
import {
  isEmpty,
  isGm,
  isSeated,
  TABLE_NAME_LETTERS,
  type Table,
  type TableGame,
  tableName,
  tableOf,
} from './table.ts';

export interface Seating<G extends TableGame> {
  id: string;
  name: string;
  /** Adds the game's own counters to a new table. */
  newState(table: Table): G['state'];
}

/** A GM's page sends every command to its own table. */
const ONE_TABLE = refuse('already-seated', 'This page is for one table. Use your HUD to open or join another.');

function mustBeFree({ facts, me }: View): Refusal | undefined {
  if (!facts.isBusy(me)) return undefined;
  return refuse('already-seated', 'You are already at a table or in a fight. Leave it first.');
}

function mustBeWelcome(view: View<TableGame>): Refusal | undefined {
  const table = view.scene.state;
  if (!table || isGm(view, view.me)) return undefined;
  if (view.facts.isOnlyGm(view.me)) return refuse('no-character', 'To play at their table, make a character first.');
  const among = (record: object): boolean => view.facts.samePerson(view.me, Object.keys(record));
  if (among(table.removed)) return refuse('removed', `The GM removed you. Ask ${who(table.gm)} to let you back.`);
  if (table.open || among(table.seats)) return undefined;
  return refuse('table-closed', `That table is closed to newcomers. Ask ${who(table.gm)} to open it.`);
}

function tablesInReach({ facts, lists, me }: View, ruleset: string): Choice[] {
  const zone = facts.zoneOf(me)?.id;
  const here = zone === undefined ? [] : lists.scenesIn(zone, ruleset);
  // A seat belongs to a person, whichever character they brought.
  const known = [...here, ...facts.ownCharacters(me).flatMap((character) => lists.scenesOf(character))];
  const tables = known.filter((table) => known.find((first) => first.id === table.id) === table);
  return tables.map((table) => ({
    value: table.id,
    label: lists.nameOfScene(table.id) ?? who(table.opener ?? ''),
    note: `${tableName({ gm: table.opener ?? '' })}, ${here.includes(table) ? 'playing here now' : 'where you sat before'}`,
  }));
}

function sitDown(play: Play<TableGame>): void {
  const table = tableOf(play);
  if (isEmpty(table)) table.evening += 1;
  if (isGm(play, play.me) && !isSeated(table, table.gm)) {
    for (const prompt of play.scene.prompts) {
      if (prompt.seconds !== null) prompt.to = prompt.to.map((to) => (to === table.gm ? play.me : to));
    }
    table.gm = play.me;
  }
  table.seats[play.me] = table.evening;
}

const LINES = phrases('table', {
  opened: (gm: string, game: string, name?: string) =>
    `${who(gm)} opens a ${game} table${name ? `, "${name}",` : ''} as its GM. To play, touch your HUD and choose Join table.`,
  kept: 'This table keeps its counters: come back to it another day with Join table.',
  sits: (by: string, gm: string, name?: string) =>
    `${who(by)} sits down ${gm === by ? 'as the GM' : `at ${tableName({ gm, name })}`}.`,
  leaves: (by: string, empty: boolean) =>
    `${who(by)} leaves the table.${empty ? ' It keeps its counters for next time.' : ''}`,
});

export function seatingCommands<G extends TableGame>({ command }: Kit<G>, game: Seating<G>): Command<G>[] {
  const open = command({
    id: 'open-table',
    label: 'Open table',
    menu: '',
    undo: 'never',
    sheetless: true,
    help: 'Opens a table with you as its GM. Type a name after it to call it something.',
    fields: {
      name: { schema: words(TABLE_NAME_LETTERS).optional(), ask: 'What is the table called?', beside: 'Name' },
    },
    scene: () => null,
    check: (view) => (view.scene.state ? ONE_TABLE : mustBeFree(view)),
    play(play, { name }) {
      const { me } = play;
      play.scene.state = game.newState({
        gm: me,
        name: name ?? null,
        open: true,
        evening: 1,
        risen: 0,
        seats: { [me]: 1 },
        removed: {},
      });
      play.say(LINES.opened(me, game.name, name));
      play.tell(me, LINES.kept);
    },
  });

  const join = command({
    id: 'join-table',
    label: 'Join table',
    sheetless: true,
    help: 'Sits you down at a table that is playing here, or at one where you sat before.',
    menu: '',
    undo: 'never',
    fields: { table: { schema: id, ask: 'Which table?', choices: (view) => tablesInReach(view, game.id) } },
    scene({ lists }, { table }) {
      if (table === undefined) return null;
      const found = lists.scene(table);
      if (!found) return refuse('not-found', `There is no table "${table}". Choose one from Join table.`);
      if (found.ruleset === game.id) return found.id;
      return refuse('other-ruleset', `They are not playing ${game.name} there. Switch to a character of their game.`);
    },
    check: (view, { table }) =>
      table && table !== view.scene.id ? ONE_TABLE : (mustBeFree(view) ?? mustBeWelcome(view)),
    play(play) {
      sitDown(play);
      const table = tableOf(play);
      play.say(LINES.sits(play.me, table.gm, table.name ?? undefined));
    },
  });

  const leave = command({
    id: 'leave-table',
    label: 'Leave table',
    sheetless: true,
    help: 'Stands you up. The table keeps its counters, and you may come back.',
    menu: 'Table',
    undo: 'never',
    check: mustSit,
    play(play) {
      const table = tableOf(play);
      table.seats[play.me] = 0;
      play.say(LINES.leaves(play.me, isEmpty(table)));
    },
  });

  return [open, join, leave];
}
