import { z } from 'zod';
import { plainRolls } from '../../rules/core/plain-roll.ts';
import { choiceSeconds } from '../../rules/core/prompts.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import { tableRules } from '../../rules/table/table-rules.ts';
import { adversaryCommands } from './adversaries.ts';
import { adjust } from './counters.ts';
import { board, glance, show, status } from './display.ts';
import { addExperience, dropExperience } from './experiences.ts';
import { keepWithinFigures } from './figures.ts';
import type { HopeAndFear } from './game.ts';
import { ruleset, storedSheet, storedState, tools } from './game.ts';
import { HELP } from './help.ts';
import { helpAlly } from './hope.ts';
import { recountFear } from './outcome.ts';
import { actionRoll, askRoll, reactionRoll, rollAsAsked } from './rolls.ts';
import { MOST, sheet } from './sheet.ts';
import { spendingCommands } from './spend-fear.ts';
import { threatCommands } from './threats.ts';
import { trackerCommands } from './tracker.ts';

const cap = z.int().min(1).max(MOST.counter);

export const hopeAndFear = ruleset({
  ...tableRules(tools, {
    id: 'hope-and-fear',
    name: 'Hope and Fear',
    help: HELP,
    newState: (table) => ({
      ...table,
      fear: 0,
      tokens: 0,
      trackerOut: false,
      threats: {},
      written: 0,
      helpers: {},
      requests: {},
    }),
    commands: [
      rollAsAsked,
      actionRoll,
      reactionRoll,
      helpAlly,
      adjust,
      addExperience,
      dropExperience,
      askRoll,
      ...spendingCommands,
      ...trackerCommands,
      ...threatCommands,
      ...adversaryCommands,
      ...(plainRolls('2d12') as Command<HopeAndFear>[]),
    ],
    advance: recountFear,
    show,
  }),
  version: 3,
  afterUndo: keepWithinFigures,
  settings: {
    maxHope: cap.default(5).describe('Hope and Fear: the most Hope that a character can hold'),
    maxFear: cap.default(12).describe('Hope and Fear: the most Fear that a GM can hold'),
    choiceSeconds,
  },
  catalog: {},
  sheet,
  stored: { sheet: { schema: storedSheet }, state: { schema: storedState } },
  board,
  status,
  glance,
});
