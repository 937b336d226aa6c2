import { choiceSeconds } from '../../rules/core/prompts.ts';
import { tableRules } from '../../rules/table/table-rules.ts';
import { words } from '../../shared/input.ts';
import { BURN_QUESTION } from './burn-brightly.ts';
import { customMoves } from './catalog.ts';
import { claimCommands } from './claims.ts';
import { deathsDoor } from './deaths-door.ts';
import { board, glance, show, status } from './display.ts';
import { editCommands } from './edit-move.ts';
import { endSession } from './end-of-session.ts';
import { followerCommands } from './followers.ts';
import { ruleset, storedSheet, storedState, tools } from './game.ts';
import { gearCommands } from './gear.ts';
import { harmCommands } from './harm.ts';
import { HELP } from './help.ts';
import { CUSTOM_MOVES } from './move-book.ts';
import { customMoveCommand, triggerMove } from './play-move.ts';
import { damage, dieOfFate, plainDice, roll } from './rolls.ts';
import { sheet } from './sheet.ts';
import { lendMoves, readMove, showCommands } from './show-move.ts';
import { writeCommands } from './write-move.ts';
import { levelUp } from './xp.ts';

export const stonetop = ruleset({
  ...tableRules(tools, {
    id: 'stonetop',
    name: 'Stonetop',
    help: HELP,
    newState: (table) => ({ ...table, moves: {}, written: 0, shown: {}, lent: false, ending: null, notes: [] }),
    commands: [
      deathsDoor,
      roll,
      damage,
      dieOfFate,
      customMoveCommand,
      levelUp,
      triggerMove,
      ...showCommands,
      lendMoves,
      endSession,
      ...claimCommands,
      ...harmCommands,
      ...gearCommands,
      ...followerCommands,
      ...writeCommands,
      ...editCommands,
      readMove,
      plainDice,
    ],
    show,
  }),
  version: 3,
  settings: {
    town: words(40).default('Stonetop').describe('Stonetop: the town named in the End of Session questions'),
    choiceSeconds,
  },
  catalog: { [CUSTOM_MOVES]: customMoves },
  sheet,
  stored: { sheet: { schema: storedSheet }, state: { schema: storedState } },
  board,
  status,
  glance,
  standingQuestions: () => [BURN_QUESTION],
});
