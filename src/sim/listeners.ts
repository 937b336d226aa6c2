/** Which object in-world hears for a character, and which speaks for a scene. */
import type { Turn } from './journal.ts';
import type { Listener, News } from './news.ts';
import type { Reading } from './reading.ts';

export function listenerFor(reading: Reading, id: string): Listener | undefined {
  const person = reading.playerOf(id);
  return (
    person && { recipient: reading.character(id)?.playedBy ?? person.avatar, poke: person.avatar, position: person }
  );
}

export function stoneOf(reading: Reading, scene: string): Listener | undefined {
  const stone = reading.stone(scene);
  return stone && reading.outside.stoneStands(scene)
    ? { recipient: stone.key, poke: stone.object, position: stone }
    : undefined;
}

export function speakerFor(
  reading: Reading,
  { order }: Turn,
  followers: string[],
  stone: Listener | undefined,
  { sender }: News,
): Listener | undefined {
  if (sender && order.actor.character) return sender;
  const lastHeard = (id: string): number => reading.playerOf(id)?.seenAt ?? 0;
  const huds = followers
    .toSorted((a, b) => lastHeard(b) - lastHeard(a))
    .flatMap((id) => listenerFor(reading, id) ?? []);
  const able = stone ? [stone, ...huds] : huds;
  return able.find(({ recipient }) => recipient === sender?.recipient) ?? able[0];
}
