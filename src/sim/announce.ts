/** Turns an entry's events into lines for the objects in-world. A public line is said once, by one of them. */
import { STAFF } from '../rules/core/scene.ts';
import { pairedKeys } from '../store/people.ts';
import { update } from '../store/query.ts';
import { metresBetween } from './atlas.ts';
import { callStaff } from './calls.ts';
import { hashes } from './crypto.ts';
import { EARSHOT_METRES, STRAY_METRES } from './earshot.ts';
import { rosterOf, type Turn } from './journal.ts';
import type { Listener, News } from './news.ts';
import type { Reading, StoredScene } from './reading.ts';

export function listenerFor(reading: Reading, id: string): Listener | undefined {
  const person = reading.playerOf(id);
  return (
    person && { recipient: reading.character(id)?.playedBy ?? person.avatar, poke: person.avatar, position: person }
  );
}

/** Names the turn that a menu was made for. */
export function stampOf(stored: StoredScene | undefined): string {
  return stored ? `${stored.row.n}.${stored.scene.moment}` : '';
}

function stoneOf(reading: Reading, scene: string): Listener | undefined {
  const stone = reading.stone(scene);
  return stone && reading.outside.stoneStands(scene)
    ? { recipient: stone.key, poke: stone.object, position: stone }
    : undefined;
}

function speakerFor(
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

/** The seal is said before the first die of a fight or a sitting, and the seed after the last. */
function diceLines({ before, seed }: Turn, { row }: StoredScene): { first: string[]; last: string[] } {
  const sealed = row.kind !== 'aside' && before.row.over && !row.over;
  const published = row.kind !== 'aside' && row.over && (!before.row.over || before.row.seq === 0);
  return {
    first: sealed ? [`The dice are sealed: ${hashes.sha256(seed).slice(0, 16)}`] : [],
    last: published ? [`The dice's seed was ${seed}`] : [],
  };
}

function relayIfFar(news: News, { position: from }: Listener, listener: Listener, said: string[]): void {
  if (!from || !listener.position || said.length === 0) return;
  const metres = metresBetween(from, listener.position);
  if (metres > EARSHOT_METRES - STRAY_METRES) news.relay(listener, from, said);
  // Whoever is nearer has most likely heard it, and otherwise gets it at their next poll.
  if (metres > EARSHOT_METRES - STRAY_METRES / 2) news.poke(listener);
}

export function announce(reading: Reading, turn: Turn, after: StoredScene, news: News): void {
  const { ruleset, before, played } = turn;
  const roster = { ...rosterOf(ruleset, before.scene), ...rosterOf(ruleset, after.scene) };
  const followers = after.row.kind === 'aside' && after.row.opener ? [after.row.opener] : Object.keys(roster);
  const stone = after.row.kind === 'aside' ? undefined : stoneOf(reading, after.row.id);
  const speaker = speakerFor(reading, turn, followers, stone, news);
  const heard = (mode: 'say' | 'shout'): string[] =>
    played.events.flatMap((event) => (event.type === mode ? reading.named(event.text) : []));
  const { first, last } = diceLines(turn, after);
  const said = [...first, ...heard('say'), ...last];
  news.changed = true;

  if (speaker) {
    news.chat(speaker, 'say', said);
    news.chat(speaker, 'shout', heard('shout'));
  }
  const told = new Map<string, { listener: Listener; lines: string[] }>();
  const tell = (listener: Listener, lines: string[]): void => {
    told.set(listener.recipient, { listener, lines: [...(told.get(listener.recipient)?.lines ?? []), ...lines] });
  };
  const wasIn = rosterOf(ruleset, before.scene);
  // One avatar may play several of them.
  const reached = new Set([speaker?.poke]);
  for (const id of followers) {
    const listener = listenerFor(reading, id);
    if (!listener) continue;
    const concerned = roster[id] || wasIn[id] || after.row.kind === 'aside';
    if (speaker && concerned && !reached.has(listener.poke)) {
      reached.add(listener.poke);
      relayIfFar(news, speaker, listener, said);
    }
    // Their hover text is out of date.
    if (`sheet:${id}` in played.changed || wasIn[id] !== roster[id]) news.poke(listener);
  }
  for (const event of played.events) {
    if (event.type === 'call')
      callStaff(reading, news, { character: event.character, scene: after.row.id, text: event.text });
    if (event.type !== 'tell') continue;
    for (const id of event.to) {
      const listener = listenerFor(reading, id);
      if (id === STAFF) news.tellStaff([reading.named(event.text)]);
      else if (listener) tell(listener, [reading.named(event.text)]);
    }
  }
  for (const { listener, lines } of told.values()) news.chat(listener, 'tell', lines);
  popUp(reading, turn, after, news);
  if (stone) news.poke(stone);
}

function popUp(reading: Reading, { before, played }: Turn, after: StoredScene, news: News): void {
  for (const prompt of after.scene.prompts) {
    if (before.scene.prompts.some(({ id }) => id === prompt.id)) continue;
    for (const id of prompt.to) {
      const listener = listenerFor(reading, id);
      if (listener) news.popUp(listener, 'prompt', id, prompt.id);
      else if (id === STAFF || reading.character(id)?.npc)
        news.tellStaff([`${reading.named(prompt.text)} Answer it in the panel.`]);
    }
  }
  for (const event of played.events) {
    const listener = event.type === 'menu' ? listenerFor(reading, event.character) : undefined;
    if (event.type !== 'menu' || !listener) continue;
    takeUp(reading, event.character);
    news.popUp(listener, 'menu', event.character, stampOf(after));
  }
}

/** A paired HUD turns to whichever of its characters must act, so that a touch or a typed command is for that one. */
function takeUp(reading: Reading, id: string): void {
  const { sql } = reading.sim;
  const { avatar, playedBy } = reading.character(id) ?? {};
  for (const key of pairedKeys.all(sql, {})) {
    if (key.id === playedBy) update(sql, 'keys', { id: key.id }, { playing: id });
    else if (key.owner === avatar) update(sql, 'keys', { id: key.id }, { playing: null });
  }
}
