import { NULL_KEY } from './lsl/values.ts';
import type { Region } from './region.ts';
import { cut } from './text.ts';
import type { Thing, Whereabouts } from './thing.ts';

const RANGES = { whisper: 10, say: 20, shout: 100 };
export type Volume = keyof typeof RANGES;

/** A line in an avatar's chat window. `private` is one meant for them alone. */
export type Line = { at: number; from: string; text: string; how: Volume | 'private' };
export type Speaker = { key: string; name: string; place: Whereabouts };

export const CHAT_BYTES = 1024;

export function distance(a: Whereabouts, b: Whereabouts): number {
  if (a.region !== b.region) return Number.POSITIVE_INFINITY;
  return Math.hypot(a.position[0] - b.position[0], a.position[1] - b.position[1], a.position[2] - b.position[2]);
}

function overhear(thing: Thing, speaker: Speaker, channel: number, text: string): void {
  if (thing.key === speaker.key) return;
  for (const script of thing.scripts) {
    for (const listen of script.listens.values()) {
      if (listen.channel !== channel) continue;
      if (listen.speaker && listen.speaker !== NULL_KEY && listen.speaker !== speaker.key) continue;
      if ((listen.name && listen.name !== speaker.name) || (listen.text && listen.text !== text)) continue;
      script.post('listen', [channel, speaker.name, speaker.key, text]);
      break;
    }
  }
}

export function speak(region: Region, speaker: Speaker, how: Volume, channel: number, message: string): undefined {
  const text = cut(message, CHAT_BYTES);
  const inRange = ({ place }: { place: Whereabouts }) => distance(place, speaker.place) <= RANGES[how];
  region.stir();
  for (const thing of region.things.values()) if (inRange(thing)) overhear(thing, speaker, channel, text);
  if (channel !== 0) return;
  const line = { at: region.now(), from: speaker.name, text, how };
  region.chat.push(line);
  for (const avatar of region.avatars.values()) if (inRange(avatar)) avatar.chat.push(line);
}

/** To every object in the region. */
export function speakToAll(region: Region, speaker: Speaker, channel: number, message: string): undefined {
  region.stir();
  for (const thing of region.things.values())
    if (thing.place.region === speaker.place.region) overhear(thing, speaker, channel, cut(message, CHAT_BYTES));
}

/** To one object or avatar anywhere in the region. On a channel other than 0, an avatar's attachments hear it. */
export function speakTo(region: Region, speaker: Speaker, target: string, channel: number, message: string): undefined {
  const text = cut(message, CHAT_BYTES);
  const thing = region.things.get(target);
  const avatar = region.avatars.get(target);
  region.stir();
  if ((thing ?? avatar)?.place.region !== speaker.place.region) return;
  if (thing) overhear(thing, speaker, channel, text);
  else if (channel === 0) avatar?.chat.push({ at: region.now(), from: speaker.name, text, how: 'private' });
  else for (const worn of avatar?.attachments ?? []) overhear(worn, speaker, channel, text);
}
