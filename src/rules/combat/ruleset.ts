/** Makes a `Ruleset` of a definition and the extensions that it turns on. */

import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { CORE_COMMANDS } from '../core/commands.ts';
import { withHelp } from '../core/form.ts';
import { giveCommand } from '../core/goods/giving.ts';
import { EMPTY_PURSE } from '../core/goods/purse.ts';
import { swapCommand } from '../core/goods/swapping.ts';
import type { Command, Ruleset } from '../core/ruleset.ts';
import { secrets, sheetSecrets } from '../core/secrets.ts';
import type { Upgrade } from '../core/shape.ts';
import { adjust, adjusting } from './by-hand/adjust.ts';
import { bouts, breakOff } from './by-hand/bout.ts';
import { dmCommands } from './by-hand/dm.ts';
import { otherMove, withNamedMoves } from './by-hand/other-move.ts';
import { standingQuestions } from './chat/standing-questions.ts';
import { readDefinition } from './definition/definition.ts';
import { absenceRules, attendance, dismissal } from './fight/absence.ts';
import { advance } from './fight/advance.ts';
import { agreeEnd, agreePause, keepPauseVotes, yieldFight } from './fight/agreeing.ts';
import { consentToAttacks } from './fight/consent.ts';
import { board, glance, standings, status } from './fight/display.ts';
import { abandon, keepAwake } from './fight/ending.ts';
import { lock, placeStone, ready, shuffle, start, unlock } from './fight/gathering.ts';
import { glossary } from './fight/glossary.ts';
import { dismiss, join } from './fight/joining.ts';
import { show } from './fight/scene-view.ts';
import { staffCommands } from './fight/staff.ts';
import { subduing } from './fight/subduing.ts';
import { countingRounds, holdUpTurn, pass, stillWriting } from './fight/turns.ts';
import { gainXp } from './growth/gain-xp.ts';
import { spendingCommands } from './growth/spending.ts';
import { HELP } from './help.ts';
import { afterwards } from './moves/afterwards.ts';
import { attackCommand, letGoCommand, moveButton, useMove } from './moves/commands.ts';
import { interrupts } from './moves/interrupts.ts';
import { again, keypad } from './moves/keypad.ts';
import { retakes, savingThrow } from './moves/saving-throw.ts';
import { summons } from './moves/summons.ts';
import { triggers } from './moves/triggers.ts';
import { autoAnswer, cueAutopilot, npcCommands } from './npcs/autopilot.ts';
import { ownSheetCommands } from './sheets/own-sheet.ts';
import { needsUpkeep, recover, rest, restUnasked } from './sheets/recovering.ts';
import { sheetRulesOf } from './sheets/sheet-rules.ts';
import { bind, captorGone, release, slipFree } from './spoils/captives.ts';
import { casterGone } from './spoils/caster-gone.ts';
import { markDefeat } from './spoils/defeat.ts';
import { monsters } from './spoils/monsters.ts';
import { search } from './spoils/search.ts';
import { useItem } from './spoils/use-item.ts';
import { bondsOf, checkParting } from './state/bonds.ts';
import { everyone, isPresent, storedFight } from './state/fight.ts';
import { type Combat, type CombatRuleset, type Extension, type Game, tools, type World } from './state/game.ts';
import { settings } from './state/settings.ts';
import { type Sheet, storedSheet } from './state/sheet.ts';

/** Of every fight game. Raise it as `Ruleset.version` says. */
const VERSION = 3;

/** The engine's own parts that listen for moments. Of steps that they push at one moment, the later part's run first. */
const PARTS: Extension[] = [
  countingRounds,
  summons,
  triggers,
  retakes,
  consentToAttacks,
  interrupts,
  afterwards,
  subduing,
  { fightEnds: markDefeat },
  monsters,
  adjusting,
  bouts,
];

/** No part of a fighter's figures, and nothing that a bystander could see. */
const ON_A_SHEET = {
  faction: null,
  guardOf: null,
  rulerOf: null,
  xp: 0,
  xpDay: null,
  // One click gives all of an avatar's characters the same time, which would show who is whose.
  xpClaim: null,
  namedMoves: [],
  captives: [],
  sparedBy: { searched: {}, bound: {} },
  worn: {},
  texts: {},
  barClocks: {},
  carried: undefined,
  bought: undefined,
} satisfies Partial<Sheet>;

const SECRETS = {
  ...sheetSecrets(ON_A_SHEET),
  purse: EMPTY_PURSE,
  'args.search.item': undefined,
  'args.choose.text': undefined,
};

const give = { ...giveCommand(tools, checkParting), inCharacter: false };
const swap = { ...swapCommand(tools, checkParting), inCharacter: false };

/** In the order of their buttons. */
function commandsFor({ definition, extensions }: Game): Command<Combat>[] {
  const { moves, saves, fight } = definition;
  const own = [
    [join, ready, start, ...(fight.order === 'shuffled' ? [shuffle, lock] : []), placeStone, attackCommand(definition)],
    Object.entries(moves).flatMap(([key, move]) => (move.button ? moveButton(definition, key, move) : [])),
    [withNamedMoves(useMove), again, letGoCommand, pass, stillWriting, recover, rest, restUnasked, dismiss, unlock],
    saves ? [savingThrow(definition, saves.stat)] : [],
    [otherMove, adjust, ...dmCommands],
    [yieldFight, agreeEnd, agreePause, gainXp, ...staffCommands, ...npcCommands, attendance, dismissal],
    ownSheetCommands(definition),
    spendingCommands(definition),
    [search, bind, slipFree(definition), release, captorGone, casterGone, give, swap, useItem],
  ].flat() as Command<Combat>[];
  const before = (id: string): Command<Combat>[] =>
    extensions.flatMap(({ before = 'pass', commands = [] }) => (before === id ? commands : []));
  return withHelp(own, HELP).flatMap((one) => [...before(one.id), one]);
}

/** The sim hands the rules some worlds that have no ruleset, so these are given theirs. */
function knowingItsGame<Rules extends object>(rules: Rules, names: (keyof Rules)[], ruleset: () => Ruleset): Rules {
  const known = (world: World): World =>
    'ruleset' in world && world.ruleset === ruleset()
      ? world
      : new Proxy(world, { get: (_, name) => (name === 'ruleset' ? ruleset() : Reflect.get(world, name)) });
  const wrapped = names.flatMap((name) => {
    const rule = rules[name] as ((world: World, ...rest: unknown[]) => unknown) | undefined;
    return rule ? [[name, (world: World, ...rest: unknown[]) => rule(known(world), ...rest)]] : [];
  });
  return { ...rules, ...Object.fromEntries(wrapped) };
}

/** What only a game that is built in has: its phrases, and how it reads what earlier releases stored. */
export type BuiltIn = Pick<Game, 'phrases'> &
  Pick<Ruleset['stored'], 'steps'> &
  Partial<Record<'sheet' | 'state', Upgrade[]>>;

/** The ruleset, or a refusal that names the part of the definition at fault. */
export function combatRuleset(
  id: string,
  written: unknown,
  offered: Record<string, Extension>,
  { phrases, ...earlier }: BuiltIn = {},
): CombatRuleset | Refusal {
  const read = readDefinition(written, offered);
  if (isRefusal(read)) return read;
  const extensions = [...PARTS, ...Object.keys(read.extensions).flatMap((name) => offered[name] ?? [])];
  const merged = (part: 'settings' | 'catalog' | 'statuses' | 'secrets') =>
    Object.assign({}, ...extensions.map((one) => one[part]));
  const definition = { ...read, statuses: { ...read.statuses, ...merged('statuses'), ...read.statuses } };
  const game = { id, definition, extensions, phrases };
  const commands = commandsFor(game);
  const ids = [...commands, ...CORE_COMMANDS].map((one) => one.id);
  const twice = Object.keys(read.moves).find((key) => ids.indexOf(key) !== ids.lastIndexOf(key));
  if (twice) return invalid(`moves.${twice}`, 'a command has that id already. Give the move another, or no button');
  const sheet = extensions.reduce((rules, one) => one.sheet?.(rules, id) ?? rules, sheetRulesOf(definition));

  const ruleset: CombatRuleset = Object.assign(
    tools.ruleset({
      id,
      name: definition.name,
      version: VERSION,
      sceneKind: 'fight',
      settings: { ...settings, ...merged('settings') },
      catalog: merged('catalog'),
      sheet: {
        ...knowingItsGame(sheet, ['create', 'edit', 'follow', 'show', 'describe'], () => ruleset),
        making: knowingItsGame(sheet.making, ['check', 'checkWhole'], () => ruleset),
      },
      stored: {
        ...earlier,
        sheet: { schema: storedSheet, upgrades: earlier.sheet },
        state: { schema: storedFight, upgrades: earlier.state },
      },
      secrets: secrets({
        ...SECRETS,
        ...sheetSecrets(Object.fromEntries(Object.keys(read.texts).map((key) => [key, '']))),
        ...merged('secrets'),
      }),
      commands: commands.map((one) => ({
        ...knowingItsGame(one, ['scene'], () => ruleset),
        inCharacter: one.inCharacter ?? (one.undo ?? 'move') === 'move',
        play(play, args) {
          holdUpTurn(play);
          one.play(play, args);
          if (one.undo !== 'never') keepAwake(play);
        },
      })),
      advance(play) {
        advance(play);
        cueAutopilot(play);
      },

      members(fight) {
        const members: Record<string, boolean> = {};
        for (const one of everyone(fight)) members[one.character] = fight.phase !== 'ended' && isPresent(one);
        return members;
      },
      catalogVersion: (fight) => fight.catalogVersion,
      isOver: (fight) => fight.phase === 'ended',
      abandon,
      afterUndo: keepPauseVotes,
      absence: absenceRules,
      captivity: { captorOf: (world, sheet) => bondsOf(world, sheet)?.by, command: captorGone },
      casterGone,
      upkeep: { isDue: needsUpkeep, command: restUnasked },
      bouts: { isOne: (fight) => fight.bout === true, breakOff },
      autoAnswer,
      ...knowingItsGame({ standingQuestions }, ['standingQuestions'], () => ruleset),
      isClosed: ({ stonePlaced, locked }) => stonePlaced || locked,
      deathPrompts: extensions.flatMap((one) => one.deathPrompts ?? []),
      remarkPrompts: extensions.flatMap((one) => one.remarkPrompts ?? []),
      show,
      board,
      status,
      glance,
      standings,
      keypad,
      glossary,
    }),
    { game },
  );
  return ruleset;
}
