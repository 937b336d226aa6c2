/** Gathers what a caller can do, for the menus. */
import type { Action } from '../hud/action.ts';
import type { Desk } from '../hud/desk.ts';
import { commandsOf } from '../rules/core/referee.ts';
import { who } from '../rules/core/text.ts';
import { characterCommands } from './actions/characters.ts';
import { askingCommands, COG_COMMANDS } from './actions/cog.ts';
import { chooseAction, gameAction } from './actions/game.ts';
import { ownAction } from './actions/own.ts';
import { pair, staffActions } from './actions/staff.ts';
import { stampOf } from './announce.ts';
import { rulesetOf } from './games.ts';
import { actorFor, currentScene, promptsOf, type Visit } from './visit.ts';

/** The HUD's hover text. */
export function statusOf(visit: Visit): string {
  const { reading, character } = visit;
  if (!character) return `${reading.sim.about.name}\nTouch to make a character`;
  const ruleset = rulesetOf(character);
  const stored = currentScene(visit);
  const view = reading.view(ruleset, stored?.row.ruleset === ruleset.id ? stored : undefined, actorFor(character));
  return `${character.npc ? `${who(character.id)} (NPC)\n` : ''}${ruleset.status(view)}`;
}

function headingOf(visit: Visit): string {
  const { reading, character } = visit;
  if (!character) return `Welcome to ${reading.sim.about.name}. To make your first character, choose its game.`;
  return character.npc ? statusOf(visit) : `${who(character.id)}\n${statusOf(visit)}`;
}

/** The Stone's. */
export function boardOf(visit: Visit): string {
  const stored = currentScene(visit);
  if (!stored) return '';
  const ruleset = rulesetOf(stored.row);
  return ruleset.board(visit.reading.view(ruleset, stored, { kind: 'clock' }));
}

export function titleOf({ reading, caller, character }: Visit): string {
  if (!character) return '';
  const condition = rulesetOf(character).sheet.condition(reading.lore, reading.sheet(character));
  const status = { ic: 'IC', ooc: 'OOC', away: 'Away' }[reading.person(caller.avatar)?.status ?? 'ic'];
  return `${who(character.id)}\n${condition} - ${status}`;
}

function actionsOf(visit: Visit, desk: Desk): Action[] {
  const { caller, character } = visit;
  const fromStone = caller.key?.kind === 'stone';
  const commands = (character ? commandsOf(rulesetOf(character)) : []).filter(
    ({ id, by, stone }) =>
      by !== 'staff' && !['choose', 'timeout', 'place-stone'].includes(id) && (stone || !fromStone),
  );
  // A Stone's few commands all stand on its first page.
  const game = character
    ? commands.map((command) =>
        gameAction(visit, character, fromStone && command.menu ? { ...command, menu: '' } : command),
      )
    : [];
  if (fromStone) return game;
  if (!caller.key) return [...game, chooseAction(visit)];
  const own = [...COG_COMMANDS, ...askingCommands(desk), ...characterCommands(visit), pair].map((command) =>
    ownAction(visit, command),
  );
  return [...game, chooseAction(visit), ...own, ...(caller.staff ? staffActions(visit) : [])];
}

export function deskOf(visit: Visit): Desk {
  const fromStone = visit.caller.key?.kind === 'stone';
  let actions: Action[] | undefined;
  const desk: Desk = {
    actions: () => (actions ??= actionsOf(visit, desk)),
    prompts: () => (fromStone ? [] : promptsOf(visit).map(({ prompt }) => prompt)),
    heading: () => (fromStone ? boardOf(visit) : headingOf(visit)),
    named: (text) => visit.reading.named(text),
    mark: () => ({ stamp: stampOf(currentScene(visit)), as: visit.character?.id }),
  };
  return desk;
}
