/** Leads whoever touched a Stone or a prop to their own HUD, whose key speaks for them. */
import type { ClickResult } from '../../hud/action.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { openInvitation } from '../commands/controls.ts';
import type { Invitation } from '../feature.ts';
import { SILENT_AFTER_MS, STORE_AFTER_MS } from '../last-seen.ts';
import { requesterOf } from '../requester.ts';
import type { Work } from '../work.ts';
import { type Arrival, checkBan } from './arrival.ts';

/** From one owner's objects to one avatar, so that a rigged Stone cannot bury someone in dialogs. */
const TOUCHES_A_MINUTE = 12;
/** A worn HUD is heard from more often than this, though the time is not stored at every poll. */
const NO_HUD_AFTER_MS = SILENT_AFTER_MS + STORE_AFTER_MS;

const NO_HUD = refuse('no-hud', 'Wear the Obelisk HUD, and touch this again: its menu opens on your own HUD.');
const TOO_OFTEN = refuse('too-often', 'That has been touched too often. Use your HUD, or try again in a minute.');

export const readInvitation = (line: string): Invitation => JSON.parse(line.slice(line.indexOf(' ')));

export function invite(
  work: Work,
  { key, owner, address }: Arrival,
  avatar: AvatarId,
  invitation: Invitation,
): ClickResult {
  const { sim, outgoing, now } = work;
  const person = work.person(avatar);
  if (!person || now - (person.seenAt ?? 0) > NO_HUD_AFTER_MS) return NO_HUD;
  // A refusal is told by the object, at once. What is offered is worked out again when the HUD fetches it.
  const asHud = { avatar, key: { ...key, kind: 'hud' as const }, position: person, address };
  const offer = checkBan(person.banned) ?? openInvitation(requesterOf(work, asHud), invitation);
  if (isRefusal(offer) || offer.tell) return offer;
  if (sim.throttle.take(`touch ${owner} ${avatar}`, TOUCHES_A_MINUTE, 60_000, sim.host.now()) > 0) return TOO_OFTEN;
  outgoing.popUp({ recipient: avatar, poke: avatar }, 'touch', person.active ?? '', JSON.stringify(invitation));
  return {};
}
