import { withHelp } from '../../rules/core/help.ts';
import type { Command } from '../../rules/core/ruleset.ts';
import { classes } from './character/classes.ts';
import { gearCommands } from './character/gear.ts';
import { storedSheet } from './character/sheet.ts';
import { sheetRules } from './character/sheet-rules.ts';
import { weapons } from './character/weapons.ts';
import { absenceRules, attendance } from './fight/absence.ts';
import { advance } from './fight/advance.ts';
import { agreeEnd, agreePause, keepPauseVotes } from './fight/agreeing.ts';
import './fight/disowning.ts';
import { dismissal } from './fight/dismissal.ts';
import { board, status } from './fight/display.ts';
import { abandon, keepAwake } from './fight/ending.ts';
import { everyone, isPresent, storedFight } from './fight/fight.ts';
import { lock, placeStone, ready, shuffle, start, unlock } from './fight/gathering.ts';
import { glance, standings } from './fight/glance.ts';
import { dismiss, join, joinTheFray } from './fight/joining.ts';
import { show } from './fight/scene-view.ts';
import { staffCommands } from './fight/staff.ts';
import { holdUpTurn, pass, stillWriting } from './fight/turns.ts';
import { yieldFight } from './fight/yielding.ts';
import { type Mhirdrun, RULESET_ID, ruleset } from './game.ts';
import { HELP } from './help.ts';
import { houseMoves } from './house/checking.ts';
import { ritual } from './house/ritual.ts';
import { useMove } from './house/using.ts';
import { attack } from './moves/attack.ts';
import { bendBars } from './moves/bend-bars.ts';
import { brawl } from './moves/brawl.ts';
import { callGuard } from './moves/call-guard.ts';
import { defend, defendObject } from './moves/defend.ts';
import { defyDanger } from './moves/defy-danger.ts';
import { gainXp } from './moves/gain-xp.ts';
import { hackAndSlash } from './moves/hack-and-slash.ts';
import { lastGasp } from './moves/last-gasp.ts';
import { letGoCommand } from './moves/let-go.ts';
import { levelUp } from './moves/level-up.ts';
import { longDrop } from './moves/long-drop.ts';
import { pillage } from './moves/pillage.ts';
import { recover, rest, restUnasked } from './moves/recover.ts';
import { redshirt } from './moves/redshirt.ts';
import { runAway } from './moves/run-away.ts';
import { savingThrow } from './moves/saving-throw.ts';
import { sixQuestions } from './moves/six-questions.ts';
import { switchItUp } from './moves/switch-it-up.ts';
import { volley } from './moves/volley.ts';
import { needsRest } from './resolving/resting.ts';
import './resolving/reacting.ts';
import { giveCommand } from '../../rules/core/goods/giving.ts';
import { tools } from './game.ts';
import { strikeSummons } from './house/summoned.ts';
import { autoAnswer, npcCommands } from './npcs/autopilot.ts';
import { npcTemplates } from './npcs/templates.ts';
import { SECRETS } from './secrets.ts';
import { settings } from './settings.ts';
import { bind } from './spoils/bind.ts';
import { bondsOf, checkParting } from './spoils/bonds.ts';
import { captorGone, release, slipFree } from './spoils/freeing.ts';
import { search } from './spoils/search.ts';
import { useItem } from './spoils/use-item.ts';

const give = giveCommand(tools, checkParting);

const commands = [
  [join, joinTheFray, ready, start, shuffle, lock, placeStone],
  [attack, hackAndSlash.command, volley.command, brawl.command, useMove, strikeSummons, letGoCommand, callGuard],
  [
    runAway,
    switchItUp,
    pass,
    stillWriting,
    defend,
    lastGasp,
    sixQuestions,
    recover,
    rest,
    restUnasked,
    dismiss,
    unlock,
  ],
  [defyDanger, savingThrow, longDrop, bendBars, defendObject, redshirt, pillage, ritual],
  [
    yieldFight,
    agreeEnd,
    agreePause,
    gainXp,
    levelUp,
    ...gearCommands,
    ...staffCommands,
    ...npcCommands,
    attendance,
    dismissal,
  ],
  [search, bind, slipFree, release, captorGone, give, useItem],
].flat() as Command<Mhirdrun>[];

/** Sending one of these does not put a player in character, and so open to attack. */
const OUT_OF_CHARACTER = new Set(
  [gainXp, levelUp, recover, rest, sixQuestions, give, ...gearCommands].map(({ id }) => id),
);

export const mhirdrun = ruleset({
  id: RULESET_ID,
  name: 'Mhirdrun',
  version: 3,
  sceneKind: 'fight',
  settings,
  catalog: { classes, weapons, 'house-moves': houseMoves, npcs: npcTemplates },
  sheet: sheetRules,
  stored: { sheet: { schema: storedSheet }, state: { schema: storedFight } },
  secrets: SECRETS,
  commands: withHelp(commands, HELP).map((command) => ({
    ...command,
    inCharacter: !OUT_OF_CHARACTER.has(command.id) && (command.undo ?? 'move') === 'move',
    play(play, args) {
      holdUpTurn(play);
      command.play(play, args);
      if (command.undo !== 'never') keepAwake(play);
    },
  })),
  advance,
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
  upkeep: { isDue: needsRest, command: restUnasked },
  autoAnswer,
  deathPrompts: ['fate', 'confirm-death'],
  remarkPrompts: ['ritual'],
  show,
  board,
  status,
  glance,
  standings,
});
