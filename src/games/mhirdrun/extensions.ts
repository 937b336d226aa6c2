/** Mhirdrun's extensions by name, with what `/7 help` says of their commands. */

import type { Extension } from '../../rules/combat/state/game.ts';
import { withHelp } from '../../rules/core/form.ts';
import { gear, weaponsAndGear } from './character/gear-menu.ts';
import { characters } from './character/sheet.ts';
import { bendBars } from './moves/bend-bars.ts';
import { callGuard } from './moves/call-guard.ts';
import { defend } from './moves/defend.ts';
import { defyDanger } from './moves/defy-danger.ts';
import { joinTheFray } from './moves/join-the-fray.ts';
import { lastGasp } from './moves/last-gasp.ts';
import { levelUp } from './moves/level-up.ts';
import { longDrop } from './moves/long-drop.ts';
import { raids } from './moves/pillage.ts';
import { ritual } from './moves/ritual.ts';
import { runAway } from './moves/run-away.ts';
import { strikeSummons } from './moves/strike-summons.ts';
import { switchItUp } from './moves/switch-it-up.ts';
import { twoToOne } from './moves/two-to-one.ts';

const HELP: Record<string, string> = {
  'join-the-fray': 'Takes a side in a fight that has begun, if the rules let you in. You go last in the order.',
  'strike-summons': "Attacks an enemy's summoned ally with what you have in hand. It takes your turn.",
  'call-guard':
    "On an enemy's turn, sets a guard of your side's place on them. They must be vulnerable, and their side must have struck first.",
  'run-away': 'Rolls to leave the fight.',
  'switch-it-up':
    'Changes the weapon in your hand. It is free outside a fight. In one it takes your Interrupt, or your Standard Move if that is spent.',

  defend:
    'Rolls to step in when an ally is about to be hurt. It takes your Interrupt, and a dialog asks whenever you may.',
  'last-gasp': 'The roll at 0 HP, which decides whether you stay on your feet. A dialog asks for it.',
  'six-questions': 'The questions to weigh before you rule on the fate of someone you have felled.',

  'defy-danger': 'Rolls 2d6 and the stat that fits how you face a danger.',

  'long-drop': 'Rolls to come through a fall.',
  'bend-bars': 'Rolls 2d6 and STR to force or break something in your way.',
  'defend-object': 'Rolls Defend for a thing or a place that you name.',
  'rip-redshirt': "Rolls to kill a place's nameless guards, while nobody who belongs there is home.",
  'pillage-and-plunder':
    'Rolls to rob a place that has no guards left and nobody home. Unless you leave no evidence, its holders learn who did it.',
  ritual: 'Hands in a ritual that you have written, for staff to judge.',

  'level-up': 'Spends XP on your next level and a new move, outside a fight.',
  carry: 'Adds a weapon to those that you carry, outside a fight.',
  'leave-weapon': 'Leaves one of your weapons behind, outside a fight.',
  'take-shield': 'Takes up a shield, for +1 armor.',
  'leave-shield': 'Leaves your shield behind.',
  'set-race': "Sets your character's race, until it has rolled or been approved.",
};

const explained = (extensions: Record<string, Extension>): Record<string, Extension> =>
  Object.fromEntries(
    Object.entries(extensions).map(([name, one]) => [name, { ...one, commands: withHelp(one.commands ?? [], HELP) }]),
  );

/** Those that any game can turn on. */
export const FOR_ANY_GAME = explained({
  'two-to-one': twoToOne,
  'join-the-fray': joinTheFray,
  defend,
  'last-gasp': lastGasp,
  'run-away': runAway,
  gear: weaponsAndGear,
  'switch-it-up': switchItUp,
});

/** The rest need Mhirdrun's own stats and catalogs. */
export const EXTENSIONS = {
  ...FOR_ANY_GAME,
  ...explained({
    characters,
    gear,
    'level-up': levelUp,
    'strike-summons': strikeSummons,
    'call-guard': callGuard,
    'defy-danger': defyDanger,
    'long-drop': longDrop,
    'bend-bars': bendBars,
    raids,
    ritual,
  }),
};
