/** Gathers what a caller can do, for the menus. */

import type { Action, Controls } from '../../hud/action.ts';
import { type ClickResult, viable } from '../../hud/action.ts';
import { fillIn } from '../../hud/fill-in.ts';
import { touch, touchFromOutside } from '../../hud/touch.ts';
import { choose } from '../../rules/core/answering.ts';
import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { commandsOf, findCommand } from '../../rules/core/referee.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import { stampOf } from '../delivery/pop-ups.ts';
import type { Invitation } from '../feature.ts';
import { keptFromPlay } from '../people/characters.ts';
import {
  actorFor,
  currentScene,
  ownAction,
  ownView,
  promptsOf,
  type Requester,
  requesterOf,
  takesPart,
} from '../requester.ts';
import type { Sim } from '../sim.ts';
import type { Character } from '../work.ts';
import { characterCommands } from './characters.ts';
import { COG_COMMANDS } from './cog.ts';
import { chooseAction, gameAction, NO_CHARACTER } from './game.ts';
import { helpCommands } from './help.ts';
import { runTableCommand } from './run-table.ts';
import { pair, STAFF_COMMANDS, staffActions } from './staff.ts';

/** The HUD's hover text. */
export function hoverOf(requester: Requester): string {
  const { work, character } = requester;
  if (!character) return `${work.sim.about.name}\nTouch to make a character`;
  const ruleset = work.gameOf(character);
  const stored = currentScene(requester);
  if (character.placeholder && !stored) return 'A GM with no character\nNot at a table';
  const view = work.view(ruleset, stored?.row.ruleset === ruleset.id ? stored : undefined, actorFor(character));
  const lines = [
    character.npc && `${who(character.id)} (NPC)`,
    ruleset.status(view),
    keptFromPlay(work, character.id)?.note,
  ];
  return lines.filter(Boolean).join('\n');
}

function headingOf(requester: Requester): string {
  const { work, character } = requester;
  if (!character) {
    const [game, another] = work.sim.gamesOffered;
    const first = another ? 'choose its game' : `press ${game?.name}`;
    return `Welcome to ${work.sim.about.name}. To make your first character, ${first}. Or make it on the web, with Cog > My page.`;
  }
  return character.npc ? hoverOf(requester) : `${who(character.id)}\n${hoverOf(requester)}`;
}

/** The Stone's. */
export function boardOf(requester: Requester): string {
  const stored = currentScene(requester);
  if (!stored) return '';
  const ruleset = requester.work.gameOf(stored.row);
  return ruleset.board(requester.work.view(ruleset, stored, { kind: 'clock' }));
}

const atStone = ({ caller }: Requester): boolean => caller.key?.kind === 'stone' || caller.viaStone === true;

function offered(requester: Requester, command: Command): boolean {
  if (requester.character?.placeholder && command.by !== 'either' && !command.sheetless) return false;
  return command.by !== 'staff' && !command.sentBy && (command.stone === true || !atStone(requester));
}

/** A Stone's few commands all stand on its first page. */
function offer(requester: Requester, character: Character, command: Command): Action {
  return gameAction(requester, character, atStone(requester) && command.menu ? { ...command, menu: '' } : command);
}

function actionsOf(requester: Requester, controls: Controls): Action[] {
  const { caller, character } = requester;
  const game = character
    ? commandsOf(requester.work.gameOf(character))
        .filter((command) => offered(requester, command))
        .map((command) => offer(requester, character, command))
    : [];
  if (atStone(requester)) return game;
  if (!caller.key) return [...game, chooseAction(requester)];
  const own = [
    ...COG_COMMANDS,
    ...requester.work.sim.features.flatMap(({ commands = [] }) => commands),
    ...helpCommands(controls),
    ...characterCommands(requester),
    runTableCommand(requester),
    pair,
  ].map((command) => ownAction(requester, command));
  return [...game, chooseAction(requester), ...own, ...(caller.staff ? staffActions(requester) : [])];
}

/** What a script sends, and the commands that are made anew for each caller. */
const OTHER_IDS =
  /^(sync|menu|click|type|rez-failed|help|odds|run-table|(switch|rename|delete)-character|(new|remake)-.*)$/;

/** Whether the sim has a command of that id, which a game's must not hide. */
export function isOwnCommand({ features }: Sim, id: string): boolean {
  const added = features.flatMap(({ commands = [], staffCommands = [] }) => [...commands, ...staffCommands]);
  return (
    OTHER_IDS.test(id) || [...added, ...COG_COMMANDS, ...STAFF_COMMANDS, pair].some((command) => command.id === id)
  );
}

/** A move or an answer, which most requests are, is found without making all the other actions. */
function actionNamed(requester: Requester, controls: Controls, id: string): Action | undefined {
  const { character } = requester;
  const command = character && findCommand(requester.work.gameOf(character), id);
  if (character && command && offered(requester, command)) return offer(requester, character, command);
  if (id === choose.id && !atStone(requester)) return chooseAction(requester);
  return controls.actions().find(({ form }) => form.id === id);
}

export function controlsOf(requester: Requester): Controls {
  const fromStone = atStone(requester);
  let actions: Action[] | undefined;
  const controls: Controls = {
    actions: () => (actions ??= actionsOf(requester, controls)),
    action: (id) => actionNamed(requester, controls, id),
    prompts: () => (fromStone ? [] : promptsOf(requester).map(({ prompt }) => wordPrompt(prompt))),
    keys() {
      const { work, character } = requester;
      const view = fromStone || !currentScene(requester) ? undefined : ownView(requester);
      return (view && character && work.gameOf(character).keypad?.(view)) || [];
    },
    heading: () => (fromStone ? boardOf(requester) : headingOf(requester)),
    named: (text) => requester.work.named(text),
    keepsText(stamp) {
      const row = currentScene(requester)?.row;
      return row?.kind === 'table' && stamp.startsWith(`${row.n}.`);
    },
    mark: () => ({
      stamp: stampOf(currentScene(requester)),
      as: requester.character?.id,
      ...(requester.caller.viaStone && { stone: requester.caller.scene }),
    }),
  };
  return controls;
}

/**
 * What a touch on a Stone or a prop opens on the toucher's own HUD. The object only claims that they touched it, so
 * nothing is played until they click there.
 */
export function openInvitation(requester: Requester, invitation: Invitation): ClickResult {
  const controls = controlsOf(requester);
  if ('action' in invitation) {
    const action = controls.action(invitation.action);
    return action ? fillIn(controls, action, invitation.args, { confirm: true }) : NO_CHARACTER;
  }
  if (!requester.character) return NO_CHARACTER;
  const atStone = requesterOf(requester.work, { ...requester.caller, scene: invitation.stone, viaStone: true });
  const stone = controlsOf(atStone);
  if (!takesPart(atStone)) return touchFromOutside(stone);
  // Their own menu has all that the Stone's has, but a GM's tracker lies deeper in it.
  const buried = stone.actions().some((one) => controls.action(one.form.id)?.form.menu && viable(one, {}));
  return touch(buried ? stone : controls);
}
