/** What staff can do in a fight, besides the undo, pause and corrections that every scene has. */

import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { characterChoices } from '../../core/character-choices.ts';
import { phrases } from '../../core/phrase.ts';
import { midMove } from '../../core/scene.ts';
import { capitalized, who } from '../../core/text.ts';
import { LARGEST_SIDE } from '../definition/fight.ts';
import { everyone, fighterOf, fightOf, isNpc, SIDES, type Side, side } from '../state/fight.ts';
import { command, gameOf } from '../state/game.ts';
import { takeOut } from '../state/leaving.ts';
import { isDown } from '../state/sheet.ts';
import { forceEnd } from './ending.ts';
import { A_BOUT, addFighter } from './joining.ts';
import { skipTurn } from './turns.ts';

export const NO_FIGHT = refuse('no-fight', 'No fight is going on.');
export const STAFF_ONLY = { by: 'staff', menu: 'Staff' } as const;

const skip = command({
  ...STAFF_ONLY,
  id: 'skip',
  label: 'Skip',
  effect: 'Settles the choice that everyone is waiting for as if time had run out, or else passes the turn.',
  timely: true,
  check(view) {
    const fight = fightOf(view);
    if (!fight) return NO_FIGHT;
    return fight.turn || midMove(view.scene) ? undefined : refuse('not-running', 'Nobody has a turn to skip yet.');
  },
  play(play) {
    const waiting = play.scene.prompts.filter(({ waits }) => waits);
    if (waiting.length === 0) skipTurn(play);
    for (const prompt of waiting) play.lapse(prompt);
  },
});

const LINES = phrases('staff', {
  removed: (target: string) => `${who(target)} is taken out of the fight.`,
  ended: 'staff have ended it',
  npcJoins: (npc: string, side: Side) => `${who(npc)} joins the ${side}.`,
});

const remove = command({
  ...STAFF_ONLY,
  id: 'remove',
  label: 'Remove',
  effect: 'Takes one fighter out. The others go on.',
  fields: {
    target: {
      schema: id,
      ask: 'Who is taken out of the fight?',
      choices: (view) => characterChoices(Object.keys(fightOf(view)?.fighters ?? {})),
    },
  },
  check(view, { target }) {
    if (!fightOf(view)) return NO_FIGHT;
    if (midMove(view.scene)) return refuse('mid-move', 'A move is under way. Wait for it, or settle it with Skip.');
    const out = target && fighterOf(view, target)?.out;
    const gone = target && (out === undefined || out === 'removed');
    return gone ? refuse('bad-target', 'That character is not in this fight.') : undefined;
  },
  play(play, { target }) {
    const fighter = fighterOf(play, target);
    play.say(LINES.removed(target));
    if (fighter?.out === 'fled') fighter.out = 'removed';
    else if (fighter) takeOut(play, fighter, 'removed');
  },
});

const end = command({
  ...STAFF_ONLY,
  id: 'end',
  label: 'End fight',
  effect: 'Stops here. What has happened so far stands.',
  grave: true,
  check: (view) => (fightOf(view) ? undefined : NO_FIGHT),
  play(play) {
    const fight = fightOf(play);
    if (fight) forceEnd(play, fight, LINES.ended);
  },
});

const addNpc = command({
  ...STAFF_ONLY,
  id: 'add-npc',
  label: 'Add NPC',
  effect: 'Brings one of your NPCs in. You play it from this page.',
  fields: {
    target: { schema: id, ask: 'Which NPC?', choices: (view) => characterChoices(view.lists.npcs(gameOf(view).id)) },
    side: {
      schema: side,
      ask: 'Which side?',
      choices: () => SIDES.map((value) => ({ value, label: capitalized(value) })),
    },
  },
  check(view, args) {
    const [fight, npc] = [fightOf(view), args.target];
    if (!fight) return NO_FIGHT;
    if (fight.bout) return A_BOUT;
    if (args.side && everyone(fight, args.side).length >= LARGEST_SIDE) {
      return refuse('side-full', `No side may have more than ${LARGEST_SIDE}.`);
    }
    if (!npc) return undefined;
    if (!view.exists(npc) || !isNpc(view, npc)) return refuse('not-npc', 'That is not an NPC of this game.');
    if (view.sheet(npc).creature?.monster) return refuse('not-npc', 'A monster takes part only in its own fight.');
    if (fighterOf(view, npc)) return refuse('already-fought', `${who(npc)} has already been in this fight.`);
    if (view.facts.isBusy(npc)) return refuse('in-fight', `${who(npc)} is in another fight.`);
    return isDown(view.sheet(npc)) ? refuse('target-down', `${who(npc)} is down. Correct the sheet first.`) : undefined;
  },
  play(play, args) {
    const fight = fightOf(play);
    play.say(LINES.npcJoins(args.target, args.side));
    if (fight) addFighter(play, fight, args.target, args.side);
  },
});

export const staffCommands = [skip, remove, addNpc, end];
