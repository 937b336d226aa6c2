/** From a request's body to an outcome: a touch, a click, typed words, or a command by name. */

import { z } from 'zod';
import { type ClickResult, namesOf } from '../../hud/action.ts';
import { click } from '../../hud/click.ts';
import { runWith } from '../../hud/fill-in.ts';
import { matchWhole } from '../../hud/matching.ts';
import { readPick, readToken } from '../../hud/token.ts';
import { touch, touchFromOutside } from '../../hud/touch.ts';
import { asCommand, typed } from '../../hud/typed.ts';
import { type Args, argsSchema } from '../../rules/core/form.ts';
import { commandsOf, findCommand } from '../../rules/core/referee.ts';
import { checked, id } from '../../shared/input.ts';
import { outsideText } from '../../shared/outside-text.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { uuid } from '../people/characters.ts';
import { type Caller, type Requester, requesterOf, takesPart, tellCaller } from '../requester.ts';
import type { Work } from '../work.ts';
import { controlsOf } from './controls.ts';
import { NO_CHARACTER } from './game.ts';

/** What any in-world body may hold, beside its command's own fields. */
export const requestBody = z.looseObject({
  command: z.string().max(64),
  cursor: z.union([z.string().regex(/^\d{0,15}$/), z.int().min(0).max(1e15)], 'must be the one last given').optional(),
  posted: z.boolean().optional(),
  version: z.int().min(0).max(1_000_000).optional(),
  /** Only scripts after 0.1.0 send these three. */
  shown: z.string().max(64).optional(),
  face: z.boolean().optional(),
  byFace: z.boolean().optional(),
  actor: uuid.optional(),
  as: id.optional(),
});

export type RequestBody = z.output<typeof requestBody>;

const text = z.string().max(1100).transform(outsideText);
const typedBody = z.object({ text });
const clickBody = z.object({
  token: z.string().max(2048),
  pick: z.string().max(200).optional(),
  text: text.optional(),
});

/** Why a command that the desk lacks is not for this sender. */
export function whyNot(
  { work, caller, character }: Pick<Requester, 'work' | 'caller' | 'character'>,
  body: Args & { command: string },
): Refusal {
  const found = work.sim.games.all.flatMap((ruleset) => findCommand(ruleset, body.command) ?? []);
  const [command] = found;
  if (!command || command.sentBy === 'server')
    return refuse('unknown-command', `command: there is no command "${body.command}"`);
  if (command.by === 'staff') return refuse('not-staff', 'Only staff can do that.');
  const kind = caller.key?.kind;
  if (kind === 'stone' ? !found.some(({ stone }) => stone) : kind === 'prop' || command.sentBy === 'stone') {
    return refuse('wrong-key', `"${command.id}" cannot be sent by this kind of object.`);
  }
  const args = checked(argsSchema(command.fields), body);
  if (isRefusal(args)) return args;
  return character && !character.placeholder
    ? refuse(
        'wrong-game',
        `${command.label} is not part of ${work.gameOf(character).name}, which your character plays.`,
      )
    : NO_CHARACTER;
}

function namesGameCommand(work: Work, typedText: string): boolean {
  const words = asCommand(typedText.trim().split(/\s+/));
  return matchWhole(words, work.sim.games.all.flatMap(commandsOf), (form) => namesOf({ form })) !== undefined;
}

export function dispatch(work: Work, caller: Caller, body: RequestBody): ClickResult {
  if (body.command === 'click') {
    const clicked = checked(clickBody, body);
    if (isRefusal(clicked)) return clicked;
    const token = readToken(clicked.token);
    const pick = clicked.pick === undefined ? undefined : readPick(clicked.pick);
    if (!token) return invalid('token', 'is not one that this server gave');
    if (!pick && (clicked.pick !== undefined || clicked.text === undefined))
      return invalid('pick', 'is not one that this server gave');
    const via = token.stone &&
      caller.key?.kind === 'hud' &&
      work.stone(token.stone) && { scene: token.stone, viaStone: true };
    return click(controlsOf(requesterOf(work, { ...caller, ...via }, token.as)), token, pick, clicked.text);
  }
  const requester = requesterOf(work, caller, body.as);
  const controls = controlsOf(requester);
  switch (body.command) {
    case 'menu':
      return caller.key?.kind === 'stone' && !takesPart(requester) ? touchFromOutside(controls) : touch(controls);
    case 'type': {
      const words = checked(typedBody, body);
      if (isRefusal(words)) return words;
      const outcome = typed(controls, words.text);
      // With no character there is no game, and so none of its commands.
      if (requester.character || !isRefusal(outcome) || outcome.error !== 'unknown-words') return outcome;
      if (namesGameCommand(work, words.text)) return NO_CHARACTER;
      return { ...NO_CHARACTER, message: `${NO_CHARACTER.message} ${outcome.message}` };
    }
    case 'rez-failed':
      tellCaller(requester, [
        'No Stone appeared: you may not be allowed to rez here. Play goes on without one, and its controls are on your HUD.',
      ]);
      return touch(controls);
    default: {
      const action = controls.action(body.command);
      return action ? runWith(action, body) : whyNot(requester, body);
    }
  }
}
