/** What a HUD's face shows: its character at a glance, and a button for each thing that they may do now. */

import type { Action, Controls } from '../../hud/action.ts';
import { layOutFace } from '../../hud/face/layout.ts';
import { writePaint } from '../../hud/face/tiles.ts';
import { menuScreen } from '../../hud/menu.ts';
import { promptScreen } from '../../hud/prompt.ts';
import { BACK, type Button, type ReplyFields, type Screen } from '../../hud/screen.ts';
import { readToken, writeToken } from '../../hud/token.ts';
import { type Glance, NOTHING_TO_SHOW } from '../../rules/core/glance.ts';
import { coinLot } from '../../rules/core/goods/purse.ts';
import { who } from '../../rules/core/text.ts';
import { balancesOf } from '../../store/ledger.ts';
import { scenesAtPlayIn } from '../../store/scenes.ts';
import { controlsOf } from '../commands/controls.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import { keptFromPlay } from '../people/characters.ts';
import { actorFor, currentScene, promptsOf, type Requester } from '../requester.ts';

/** Some buttons come with time alone, such as Lock once the other side has had its minutes. */
const REFRESH_MS = { inScene: 60_000, idle: 10 * 60_000 };
const COG: Button = { label: 'Cog', pick: { to: 'menu', path: 'Cog' } };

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

/** All that the face follows from, without the cost of asking which commands would be accepted. */
export function faceInputs(requester: Requester, glance: Glance): unknown[] {
  const { work, caller, character } = requester;
  const stored = currentScene(requester);
  const person = work.person(caller.avatar);
  const prompts = promptsOf(requester).map(({ prompt }) => prompt);
  return [
    glance,
    character?.sheet,
    character && balancesOf(work.sim.sql, character.id).length,
    caller.staff?.role,
    prompts.map(({ id }) => id),
    stored ? [stored.row.n, stored.row.seq] : [person?.zone, scenesAtPlayIn(work.sim.sql, person?.zone ?? '')],
    // Painting a prompt afresh would forget the picks made so far.
    prompts.some(({ waits, pick }) => waits && pick > 1) ||
      Math.floor(work.now / (stored ? REFRESH_MS.inScene : REFRESH_MS.idle)),
  ];
}

/** Who is in reach changes with every step, so a command that first asks for a target has its button while nobody is. */
function whoeverIsNear(controls: Controls): Controls {
  const untargeted = (action: Action): Action =>
    action.form.menu === '' && Object.keys(action.form.fields ?? {})[0] === 'target'
      ? { ...action, form: { ...action.form, fields: {} } }
      : action;
  return { ...controls, actions: () => controls.actions().map(untargeted) };
}

function choicesOf(requester: Requester): Screen['dialog'] {
  const controls = controlsOf(requester);
  const asked = controls.prompts().find(({ waits, options }) => waits && options.length > 0);
  if (asked) return promptScreen(controls, asked).dialog;
  return menuScreen(currentScene(requester) ? controls : whoeverIsNear(controls), '').dialog;
}

/** The dialog that a press on the face has led to, if it asks for more picks for the same prompt. */
export function furtherPicks({ command, token }: RequestBody, { dialog }: Screen): Screen['dialog'] {
  const pressed = command === 'click' && typeof token === 'string' ? readToken(token) : undefined;
  return pressed?.face && pressed.prompt === dialog?.token.prompt ? dialog : undefined;
}

export function faceFields(requester: Requester, glance: Glance, choices = choicesOf(requester)): ReplyFields {
  const { work, character } = requester;
  const token = choices?.token ?? controlsOf(requester).mark();
  const offered = (choices?.buttons ?? []).filter(({ pick }) => pick.to !== 'menu' || pick.path !== 'Cog');
  const halfAnswered = choices?.token.picks?.length ? choices : undefined;
  const buttons = halfAnswered ? [...offered, BACK] : offered;
  const situation = halfAnswered?.text.split('\n').at(-1) ?? glance.situation;
  const name = character ? `${who(character.id)}${character.npc ? ' (NPC)' : ''}` : work.sim.about.name;
  return {
    paint: writePaint(layOutFace({ ...glance, situation, name, buttons, cog: COG }, work.outgoing.wording)),
    press: writeToken({ ...token, ...(choices?.token.prompt && { face: true }) }),
    ...(glance.awaitsPost && { awaitsPost: 1 }),
    ...(glance.until !== null && { left: Math.max(1, Math.ceil((glance.until - work.now) / 1000)) }),
  };
}
