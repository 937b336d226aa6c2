/** Being a table's GM without a character of its game. */

import { findCommand } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { TABLE_NAME_LETTERS } from '../../rules/table/table.ts';
import { id, words } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { activate, checkFree, placeholderFor } from '../people/characters.ts';
import { personOf } from '../people/presence.ts';
import { type OwnCommand, ownCommand, type Requester, tellCaller } from '../requester.ts';
import { gameAction } from './game.ts';

const NOT_OFFERED = refuse('not-offered', 'This sim does not play that at tables.');

const tableGames = ({ work }: Requester): Ruleset[] =>
  work.sim.gamesOffered.filter(({ sceneKind }) => sceneKind === 'table');

const gameFor = (requester: Requester, ruleset: string | undefined): Ruleset | undefined =>
  tableGames(requester).find(({ id }) => id === (ruleset ?? id));

const runTable = ownCommand({
  id: 'run-table',
  label: 'Run a table',
  menu: 'Cog/Characters',
  help: 'Makes you the GM of a table under your own name, with no character. Switch takes you back to one.',
  fields: {
    ruleset: {
      schema: id.optional(),
      ask: 'Which game do you run?',
      choices: (requester) => tableGames(requester).map(({ id, name }) => ({ value: id, label: name })),
      skipIfAlone: true,
    },
    name: { schema: words(TABLE_NAME_LETTERS).optional(), ask: 'What is the table called?', beside: 'Name' },
  },
  check: (requester, { ruleset }) =>
    gameFor(requester, ruleset) ? checkFree(requester.work, requester.character) : NOT_OFFERED,
  run(requester, { ruleset, name }) {
    const { work, caller } = requester;
    const game = gameFor(requester, ruleset);
    const open = game && findCommand(game, 'open-table');
    if (!open) return NOT_OFFERED;
    return work.attempt(() => {
      const gm = placeholderFor(work, caller.avatar, game);
      if (isRefusal(gm)) return gm;
      activate(work.sim, personOf(work.sim, caller.avatar), gm.id);
      if (name || work.facts.scenesOf(gm.id).length === 0)
        return gameAction(requester, gm, open).run(name ? { name } : {});
      return tellCaller(requester, [
        'You are a GM again. Touch the HUD: Join table goes back to one of yours, and Open table starts a new one.',
      ]);
    });
  },
});

/** To a newcomer it is the Open table that a character of a table game has. */
const firstTable = { ...runTable, id: 'open-table', label: 'Open table', menu: '' };

export const runTableCommand = ({ character }: Requester): OwnCommand => (character ? runTable : firstTable);
