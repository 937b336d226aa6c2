/** Which object in-world hears for a character, and which speaks for a scene. */

import type { Performed } from '../play/performed.ts';
import type { Work } from '../work.ts';
import type { Listener } from './outgoing.ts';

export function listenerFor(work: Work, id: string): Listener | undefined {
  const person = work.playerOf(id);
  return person && { recipient: work.character(id)?.playedBy ?? person.avatar, poke: person.avatar, position: person };
}

export function stoneOf(work: Work, scene: string): Listener | undefined {
  const stone = work.stone(scene);
  return stone && work.facts.stoneStands(scene)
    ? { recipient: stone.key, poke: stone.object, position: stone }
    : undefined;
}

export function speakerFor(
  work: Work,
  { order }: Performed,
  followers: string[],
  stone: Listener | undefined,
): Listener | undefined {
  const { sender } = work.outgoing;
  if (sender && order.actor.character) return sender;
  const lastHeard = (id: string): number => work.playerOf(id)?.seenAt ?? 0;
  const huds = followers.toSorted((a, b) => lastHeard(b) - lastHeard(a)).flatMap((id) => listenerFor(work, id) ?? []);
  const able = stone ? [stone, ...huds] : huds;
  return able.find(({ recipient }) => recipient === sender?.recipient) ?? able[0];
}
