/** Gathers what a caller can do, for the menus. */
import type { Action } from '../hud/action.ts';
import type { Desk } from '../hud/desk.ts';
import { choose } from '../rules/core/answering.ts';
import { isIndirect } from '../rules/core/commands.ts';
import { commandsOf, findCommand } from '../rules/core/referee.ts';
import type { Command } from '../rules/core/ruleset.ts';
import { who } from '../rules/core/text.ts';
import { characterCommands } from './actions/characters.ts';
import { askingCommands, COG_COMMANDS } from './actions/cog.ts';
import { chooseAction, gameAction } from './actions/game.ts';
import { ownAction } from './actions/own.ts';
import { pair, staffActions } from './actions/staff.ts';
import { rulesetOf } from './games.ts';
import { stampOf } from './pop-ups.ts';
import type { Character } from './reading.ts';
import { actorFor, currentScene, promptsOf, type Visit } from './visit.ts';

/** The HUD's hover text. */
export function hoverOf(visit: Visit): string {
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
  return character.npc ? hoverOf(visit) : `${who(character.id)}\n${hoverOf(visit)}`;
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

const atStone = ({ caller }: Visit): boolean => caller.key?.kind === 'stone';

function offered(visit: Visit, command: Command): boolean {
  return command.by !== 'staff' && !isIndirect(command) && (command.stone === true || !atStone(visit));
}

/** A Stone's few commands all stand on its first page. */
function offer(visit: Visit, character: Character, command: Command): Action {
  return gameAction(visit, character, atStone(visit) && command.menu ? { ...command, menu: '' } : command);
}

function actionsOf(visit: Visit, desk: Desk): Action[] {
  const { caller, character } = visit;
  const game = character
    ? commandsOf(rulesetOf(character))
        .filter((command) => offered(visit, command))
        .map((command) => offer(visit, character, command))
    : [];
  if (atStone(visit)) return game;
  if (!caller.key) return [...game, chooseAction(visit)];
  const own = [...COG_COMMANDS, ...askingCommands(desk), ...characterCommands(visit), pair].map((command) =>
    ownAction(visit, command),
  );
  return [...game, chooseAction(visit), ...own, ...(caller.staff ? staffActions(visit) : [])];
}

/** A move or an answer, which most requests are, is found without making all the other actions. */
function actionNamed(visit: Visit, desk: Desk, id: string): Action | undefined {
  const { character } = visit;
  const command = character && findCommand(rulesetOf(character), id);
  if (character && command && offered(visit, command)) return offer(visit, character, command);
  if (id === choose.id && !atStone(visit)) return chooseAction(visit);
  return desk.actions().find(({ form }) => form.id === id);
}

export function deskOf(visit: Visit): Desk {
  const fromStone = atStone(visit);
  let actions: Action[] | undefined;
  const desk: Desk = {
    actions: () => (actions ??= actionsOf(visit, desk)),
    action: (id) => actionNamed(visit, desk, id),
    prompts: () => (fromStone ? [] : promptsOf(visit).map(({ prompt }) => prompt)),
    heading: () => (fromStone ? boardOf(visit) : headingOf(visit)),
    named: (text) => visit.reading.named(text),
    mark: () => ({ stamp: stampOf(currentScene(visit)), as: visit.character?.id }),
  };
  return desk;
}
