/**
 * What a HUD and a Stone go on showing between replies. A script sends back the `shown` that it was last given, and gets
 * nothing while that still holds. A program that sends none gets the floating text in every reply.
 */

import { layOutSigns } from '../../hud/face/signs.ts';
import { writePaint } from '../../hud/face/tiles.ts';
import type { Contents } from '../../hud/reply.ts';
import { HOVER_BYTES } from '../../hud/reply.ts';
import type { Screen } from '../../hud/screen.ts';
import { fitted } from '../../hud/screen.ts';
import { inert, practiceMark } from '../../hud/text.ts';
import { who } from '../../rules/core/text.ts';
import { boardOf, hoverOf } from '../commands/controls.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import { hashes } from '../crypto.ts';
import type { Requester } from '../requester.ts';
import { faceFields, faceInputs, glanceOf, pressOf, standingsOf } from './face.ts';

const WHITE = 'ffffff';

type Display = Pick<Contents, 'hover' | 'title' | 'display'>;

const nameFor = (inputs: unknown): string => hashes.sha256(JSON.stringify(inputs)).slice(0, 8);

/** What floats over a player's head. */
function titlerOf({ work, caller, character }: Requester): { title: string; titleInk: string } {
  if (!character) return { title: '', titleInk: WHITE };
  const added = work.sim.features.flatMap(({ titler }) => titler?.(work.sim, character.id) ?? []);
  const condition = character.placeholder
    ? 'GM'
    : work.gameOf(character).sheet.condition(work.world, work.sheet(character));
  const status = { ic: 'IC', ooc: 'OOC', away: 'Away' }[work.person(caller.avatar)?.status ?? 'ic'];
  const lines = [who(character.id), ...added.flatMap(({ line }) => line || []), `${condition} - ${status}`];
  return { title: lines.join('\n'), titleInk: added.find(({ ink }) => ink)?.ink ?? WHITE };
}

/** `asking` is what the face is to ask next. It stays there until it is answered, or play moves on. */
export function hudDisplay(requester: Requester, body: RequestBody, asking?: Screen['dialog']): Display {
  const { title, titleInk } = titlerOf(requester);
  if (body.shown === undefined) return { hover: hoverOf(requester), title };
  const { sim, outgoing } = requester.work;
  const manner = { voice: voiceOf(requester), titleInk };
  const glance = body.face ? glanceOf(requester) : undefined;
  const { own, drifting } = glance ? faceInputs(requester, glance) : { own: [], drifting: [] };
  const inputs = [title, manner, sim.about.name, own];
  const halfAnswered = (): string => `?${nameFor(inputs)}`;
  const shown = asking ? halfAnswered() : nameFor([inputs, drifting]);
  const holds = body.shown === shown || (body.shown.startsWith('?') && body.shown === halfAnswered() && !pressOf(body));
  const hover = glance ? undefined : hoverOf(requester);
  if (holds && !asking) return { hover };
  const face = glance && faceFields(requester, glance, asking);
  return {
    display: { shown, ...manner, title: title && fitted(title, HOVER_BYTES, outgoing.wording), ...face },
    hover,
  };
}

export function stoneDisplay(requester: Requester, body: RequestBody): Display {
  if (!body.face) return { hover: boardOf(requester) };
  const standings = standingsOf(requester) ?? { heading: boardOf(requester), sides: [] };
  const paint = writePaint(layOutSigns(standings, requester.work.outgoing.wording));
  const shown = nameFor(paint);
  return { display: shown === body.shown ? undefined : { shown, paint } };
}

/** No line of the referee's comes from an object whose name starts so. */
const MARK = '~';
/** All that an object can be called. */
const OBJECT_NAME = /^[ -{}~]{1,63}$/;

/** The channel, the name for the object to take, and the character's name if it must go in the text instead. */
function voiceOf({ work: { sim }, character }: Requester): string {
  const channel = sim.settings.voiceChannel;
  if (!character) return `${channel}\n\n`;
  const name = practiceMark(sim.about.practice) + inert(character.name);
  return OBJECT_NAME.test(`${MARK} ${name}`) ? `${channel}\n${MARK} ${name}\n` : `${channel}\n${MARK}\n${name}`;
}
