/** How a HUD speaks as its character. The words themselves never come here. */
import { inert, practiceMark } from '../../hud/text.ts';
import type { Requester } from '../requester.ts';

/** No line of the referee's comes from an object whose name starts so. */
const MARK = '~';
/** All that an object can be called. */
const OBJECT_NAME = /^[ -{}~]{1,63}$/;

/** The channel, the name for the object to take, and the character's name if it must go in the text instead. */
export function voiceOf({ work: { sim }, character }: Requester): string {
  const channel = sim.settings.voiceChannel;
  if (!character) return `${channel}\n\n`;
  const name = practiceMark(sim.about.practice) + inert(character.name);
  return OBJECT_NAME.test(`${MARK} ${name}`) ? `${channel}\n${MARK} ${name}\n` : `${channel}\n${MARK}\n${name}`;
}
