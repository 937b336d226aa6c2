/** Which object in-world hears for a character, or for a scene. */
import type { AvatarId, CharacterId, SceneId } from '../shared/ids.ts';
import type { Listener } from './outgoing.ts';
import type { Work } from './work.ts';

export function listenerFor(work: Work, id: CharacterId): Listener | undefined {
  const person = work.playerOf(id);
  return person && { recipient: work.character(id)?.playedBy ?? person.avatar, poke: person.avatar, position: person };
}

export function stoneOf(work: Work, scene: SceneId): Listener | undefined {
  const stone = work.stone(scene);
  return stone && work.facts.stoneStands(scene)
    ? { recipient: stone.key, poke: stone.object, position: stone }
    : undefined;
}

/** Tells a character's player, now or when they next wear a HUD. The lines may mention characters. */
export function tellPlayer(work: Work, id: CharacterId, lines: string[]): void {
  const listener = listenerFor(work, id);
  const awaited = work.character(id)?.username;
  if (listener) work.outgoing.chat(listener, 'tell', lines);
  else if (awaited) work.outgoing.chat({ recipient: awaited, poke: null }, 'tell', lines);
}

/** As `tellPlayer`, whichever character they are playing, or none. */
export const tellAvatar = ({ outgoing }: Work, avatar: AvatarId, lines: string[]): void =>
  outgoing.chat({ recipient: avatar, poke: avatar }, 'tell', lines);
