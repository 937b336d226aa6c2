/** The GM's say over who sits at the table. */

import { id, words } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { characterChoices } from '../core/character-choices.ts';
import { phrases } from '../core/phrase.ts';
import type { Command, Kit } from '../core/ruleset.ts';
import { who } from '../core/text.ts';
import { gmCommand, mustBeSeated, playerField } from './gm.ts';
import { isGm, TABLE_NAME_LETTERS, type TableGame, tableName, tableOf } from './table.ts';

const LINES = phrases('table', {
  named: (name: string) => `The table is now called "${name}".`,
  removed: (target: string) => `The GM removes ${who(target)} from the table.`,
  letBack: (target: string, gm: string) => `${who(target)} may sit down at ${tableName({ gm })} again.`,
  closed: 'The table is closed to newcomers. Those who have sat here before may still come back.',
  reopened: 'The table is open to newcomers again.',
});

export function hostingCommands<G extends TableGame>({ command }: Kit<G>): Command<G>[] {
  const shared = { menu: 'GM/Seats', undo: 'never' } as const;

  const remove = command({
    ...shared,
    id: 'remove-player',
    label: 'Remove player',
    help: 'Makes a player stand up from your table. They stay out until you let them back.',
    fields: { target: playerField('Who must leave the table?') },
    check(view, { target }) {
      if (target && isGm(view, target)) return refuse('is-gm', 'The GM cannot be removed. Use Leave table instead.');
      return mustBeSeated(view, target);
    },
    play(play, { target }) {
      const table = tableOf(play);
      table.seats[target] = 0;
      table.removed[target] = true;
      play.say(LINES.removed(target));
    },
  });

  const letBack = command({
    ...shared,
    id: 'let-back',
    label: 'Let back',
    help: 'Lets a player whom you removed sit down again.',
    fields: {
      target: {
        schema: id,
        ask: 'Who may sit down again?',
        choices: (view) => characterChoices(Object.keys(tableOf(view).removed)),
      },
    },
    check: (view, { target }) =>
      target && !tableOf(view).removed[target] ? refuse('not-removed', 'That character was not removed.') : undefined,
    play(play, { target }) {
      const table = tableOf(play);
      delete table.removed[target];
      play.tell([table.gm, target], LINES.letBack(target, table.gm));
    },
  });

  const close = command({
    ...shared,
    id: 'close-table',
    label: 'Close table',
    help: 'Closes your table to newcomers.',
    check: (view) => (tableOf(view).open ? undefined : refuse('table-closed', 'It is already closed to newcomers.')),
    play(play) {
      tableOf(play).open = false;
      play.say(LINES.closed);
    },
  });

  const reopen = command({
    ...shared,
    id: 'reopen-table',
    label: 'Reopen table',
    help: 'Lets newcomers sit down at your table again.',
    check: (view) => (tableOf(view).open ? refuse('table-open', 'It is already open to newcomers.') : undefined),
    play(play) {
      tableOf(play).open = true;
      play.say(LINES.reopened);
    },
  });

  const rename = command({
    ...shared,
    id: 'name-table',
    label: 'Name table',
    help: 'Gives your table the name that players see under Join table.',
    fields: { name: { schema: words(TABLE_NAME_LETTERS), ask: 'What is the table called?' } },
    play(play, { name }) {
      tableOf(play).name = name;
      play.say(LINES.named(name));
    },
  });

  return [rename, remove, letBack, close, reopen].map(gmCommand);
}
