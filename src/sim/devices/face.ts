/** What a HUD's face shows: its character at a glance, and a button for each thing that they may do now. */

import type { Action, Controls } from '../../hud/action.ts';
import { fitsFace, mainMenu, type Question, questionOf } from '../../hud/face/buttons.ts';
import { paintFace } from '../../hud/face/layout.ts';
import { FACE_SIZES } from '../../hud/face/tiles.ts';
import { menuScreen } from '../../hud/menu.ts';
import { promptScreen } from '../../hud/prompt.ts';
import type { ReplyFields, Screen } from '../../hud/screen.ts';
import { type DialogState, readPick, readToken, writeToken } from '../../hud/token.ts';
import { type Glance, NOTHING_TO_SHOW, type Standings } from '../../rules/core/glance.ts';
import { coinLot } from '../../rules/core/goods/purse.ts';
import type { WordedPrompt } from '../../rules/core/scene.ts';
import { who } from '../../rules/core/text.ts';
import { balancesOf } from '../../store/ledger.ts';
import { scenesAtPlayIn } from '../../store/scenes.ts';
import { controlsOf } from '../commands/controls.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import { keptFromPlay } from '../people/characters.ts';
import { actorFor, currentScene, promptsOf, type Requester } from '../requester.ts';

/** Some buttons come with time alone, such as Lock once the other side has had its minutes. */
const REFRESH_MS = { inScene: 60_000, idle: 10 * 60_000 };

export function glanceOf(requester: Requester): Glance {
  const { work, character } = requester;
  if (!character) return { ...NOTHING_TO_SHOW, situation: 'Choose a game to make your character' };
  const ruleset = work.gameOf(character);
  const stored = currentScene(requester);
  if (character.placeholder && !stored)
    return { ...NOTHING_TO_SHOW, situation: 'A GM with no character, not at a table' };
  const glance = ruleset.glance(
    work.view(ruleset, stored?.row.ruleset === ruleset.id ? stored : undefined, actorFor(character)),
  );
  const situation = keptFromPlay(work, character.id)?.note ?? glance.situation;
  const coins = balancesOf(work.sim.sql, character.id).find(({ thing }) => thing === 'coins')?.amount ?? 0;
  const asked = promptsOf(requester).find(({ prompt }) => prompt.waits)?.prompt;
  const waiting = asked ?? stored?.scene.prompts.find(({ waits }) => waits);
  return {
    ...glance,
    notes: coins > 0 ? [...glance.notes, coinLot(work.sim.settings, coins).words] : glance.notes,
    situation: asked ? 'Waiting for YOU' : `${situation}${stored?.scene.pause ? ' (paused)' : ''}`,
    acting: waiting ? asked !== undefined : glance.acting,
    until: stored?.scene.pause ? null : (waiting ?? { at: glance.until }).at,
  };
}

/**
 * All that the face follows from, without the cost of asking which commands would be accepted. What is `drifting` must
 * not repaint a question that is half answered.
 */
export function faceInputs(requester: Requester, glance: Glance): { own: unknown[]; drifting: unknown[] } {
  const { work, caller, character } = requester;
  const stored = currentScene(requester);
  const person = work.person(caller.avatar);
  return {
    own: [
      glance,
      character?.sheet,
      character && balancesOf(work.sim.sql, character.id).length,
      caller.staff?.role,
      promptsOf(requester).map(({ prompt }) => prompt.id),
      stored ? [stored.row.n, stored.row.seq] : person?.zone,
      person?.faceSize,
    ],
    drifting: [
      stored ? null : scenesAtPlayIn(work.sim.sql, person?.zone ?? ''),
      Math.floor(work.now / (stored ? REFRESH_MS.inScene : REFRESH_MS.idle)),
    ],
  };
}

/** Who is in reach changes with every step, so a command that first asks for a target has its button while nobody is. */
function whoeverIsNear(controls: Controls): Controls {
  const untargeted = (action: Action): Action =>
    action.form.menu === '' && Object.keys(action.form.fields ?? {})[0] === 'target'
      ? { ...action, form: { ...action.form, fields: {} } }
      : action;
  return { ...controls, actions: () => controls.actions().map(untargeted) };
}

export const promptOnFace = (controls: Controls): WordedPrompt | undefined =>
  controls.prompts().find(({ waits, options }) => waits && options.length > 0);

function usualQuestion(requester: Requester): Question {
  const controls = controlsOf(requester);
  const asked = promptOnFace(controls);
  const prompt = asked && promptScreen(controls, asked).dialog;
  if (prompt) return questionOf(prompt);
  // The face shows the keys itself.
  const others = { ...(currentScene(requester) ? controls : whoeverIsNear(controls)), keys: () => [] };
  return mainMenu(controls, menuScreen(others, '').dialog, controls.keys());
}

/** The token of a press on the face. */
export function pressOf({ command, token }: RequestBody): DialogState | undefined {
  const pressed = command === 'click' && typeof token === 'string' ? readToken(token) : undefined;
  return pressed?.face ? pressed : undefined;
}

/** The dialog that a press on the face has led to, if the face can ask it instead. All asks for the dialog itself. */
export function askedOnFace(body: RequestBody, { dialog }: Screen): Screen['dialog'] {
  const pressed = pressOf(body);
  return pressed && dialog && readPick(`${body.pick}`)?.to !== 'page' && fitsFace(pressed, dialog) ? dialog : undefined;
}

export function standingsOf(requester: Requester): Standings | undefined {
  const { work } = requester;
  const stored = currentScene(requester);
  const ruleset = stored && work.gameOf(stored.row);
  return ruleset?.standings?.(work.view(ruleset, stored, { kind: 'clock' }));
}

export function faceFields(requester: Requester, glance: Glance, asking: Screen['dialog']): ReplyFields {
  const { work, caller, character } = requester;
  const question = asking ? questionOf(asking) : usualQuestion(requester);
  const { buttons, all, token, detail, situation = glance.situation } = question;
  const name = character ? `${who(character.id)}${character.npc ? ' (NPC)' : ''}` : work.sim.about.name;
  const pixels = FACE_SIZES[work.person(caller.avatar)?.faceSize ?? 'medium'];
  const face = { ...glance, situation, detail, name, buttons, all, standings: standingsOf(requester), pixels };
  return {
    paint: paintFace(face, work.outgoing.wording),
    pixels,
    press: writeToken({ ...token, face: true }),
    ...(glance.awaitsPost && { awaitsPost: 1 }),
    ...(glance.until !== null && { left: Math.max(1, Math.ceil((glance.until - work.now) / 1000)) }),
  };
}
