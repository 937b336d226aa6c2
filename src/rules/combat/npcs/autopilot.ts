/** NPCs whose turns the server takes. Each move waits on a short clock, so that chat can be read and a DM can step in. */

import { z } from 'zod';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { characterChoices } from '../../core/character-choices.ts';
import { phrases } from '../../core/phrase.ts';
import { midMove, type Prompt } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { subdue } from '../fight/subduing.ts';
import { fighterOf, fightOf, idsOf, isNpc, standing } from '../state/fight.ts';
import { command, type Play, step, type View } from '../state/game.ts';
import { encounterCommands } from './encounter.ts';
import { bestAnswer, makeBestMove } from './tactics.ts';

const PAUSE_SECONDS = 5;

/** It stays so once the fight is over, when the NPC may still be asked for the fate of the last one whom it felled. */
const isAuto = ({ scene }: View, character: string): boolean => scene.state?.fighters[character]?.auto === true;

function awaited(view: View): string | undefined {
  const turn = fightOf(view)?.turn;
  return turn?.stage === 'open' && isAuto(view, turn.of) && !midMove(view.scene) ? turn.of : undefined;
}

const takeTurn = step('autopilot', (play) => {
  const npc = awaited(play);
  if (npc) play.actAs(npc, () => (subdue.check?.(play, {}) ? makeBestMove(play) : subdue.play(play, {})));
});

export function cueAutopilot(play: Play): void {
  if (awaited(play) && !play.scene.clocks.autopilot) play.startClock('autopilot', PAUSE_SECONDS, takeTurn());
}

export const autoAnswer = (view: View, prompt: Prompt): string[] | undefined =>
  prompt.to.every((character) => isAuto(view, character)) ? bestAnswer(view, prompt) : undefined;

const LINES = phrases('npc', {
  auto: (npc: string, on: boolean) => `${who(npc)} is now played by ${on ? 'the server' : 'staff'}.`,
});

const npcsIn = (view: View): string[] => {
  const fight = fightOf(view);
  return fight ? idsOf(standing(fight)).filter((character) => isNpc(view, character)) : [];
};

const autopilot = command({
  id: 'autopilot',
  label: 'Who plays NPC',
  by: 'staff',
  menu: 'Staff',
  undo: 'never',
  effect: "Lets the server take an NPC's turns and answer its questions, or takes that back.",
  fields: {
    target: {
      schema: id,
      ask: 'Which NPC?',
      choices: (view) => characterChoices(npcsIn(view)),
    },
    on: {
      schema: z.boolean(),
      ask: 'Who plays it?',
      choices: () => [
        { value: true, label: 'The server' },
        { value: false, label: 'Staff' },
      ],
    },
  },
  check(view, { target, on }) {
    const npcs = npcsIn(view);
    if (target ? !npcs.includes(target) : npcs.length === 0) return refuse('not-npc', 'No such NPC is in this fight.');
    return target && isAuto(view, target) === on ? refuse('no-change', 'That would change nothing.') : undefined;
  },
  play(play, { target, on }) {
    Object.assign(fighterOf(play, target) ?? {}, { auto: on });
    play.say(LINES.auto(target, on));
  },
});

export const npcCommands = [autopilot, ...encounterCommands];
