/** Turns an entry's events into lines for the objects in-world. A public line is said once, by one of them. */
import { STAFF } from '../rules/core/scene.ts';
import { metresBetween } from './atlas.ts';
import { callStaff } from './calls.ts';
import { hashes } from './crypto.ts';
import { EARSHOT_METRES, STRAY_METRES } from './earshot.ts';
import { rosterOf, type Turn } from './journal.ts';
import { listenerFor, speakerFor, stoneOf } from './listeners.ts';
import type { Listener, News } from './news.ts';
import { popUp } from './pop-ups.ts';
import type { Reading, StoredScene } from './reading.ts';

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

/** Each gets all that is for them alone in one go, so that it takes few messages. */
function tellEach(reading: Reading, { played }: Turn, after: StoredScene, news: News): void {
  const told = new Map<string, { listener: Listener; lines: string[] }>();
  for (const event of played.events) {
    if (event.type === 'call')
      callStaff(reading, news, { character: event.character, scene: after.row.id, text: event.text });
    if (event.type !== 'tell') continue;
    const line = reading.named(event.text);
    for (const id of event.to) {
      const listener = listenerFor(reading, id);
      if (id === STAFF) news.tellStaff([line]);
      else if (listener)
        told.set(listener.recipient, { listener, lines: [...(told.get(listener.recipient)?.lines ?? []), line] });
    }
  }
  for (const { listener, lines } of told.values()) news.chat(listener, 'tell', lines);
}

export function announce(reading: Reading, turn: Turn, after: StoredScene, news: News): void {
  const { ruleset, before, played } = turn;
  const aside = after.row.kind === 'aside';
  const wasIn = rosterOf(ruleset, before.scene);
  const roster = Object.assign({}, wasIn, rosterOf(ruleset, after.scene));
  const followers = aside && after.row.opener ? [after.row.opener] : Object.keys(roster);
  const stone = aside ? undefined : stoneOf(reading, after.row.id);
  const speaker = speakerFor(reading, turn, followers, stone, news);
  const heard = { say: [] as string[], shout: [] as string[] };
  for (const event of played.events)
    if (event.type === 'say' || event.type === 'shout') heard[event.type].push(reading.named(event.text));
  const { first, last } = diceLines(turn, after);
  const said = [...first, ...heard.say, ...last];
  news.changed = true;

  if (speaker) {
    news.chat(speaker, 'say', said);
    news.chat(speaker, 'shout', heard.shout);
  }
  // One avatar may play several of them.
  const reached = new Set([speaker?.poke]);
  for (const id of followers) {
    const listener = listenerFor(reading, id);
    if (!listener) continue;
    if (speaker && (roster[id] || wasIn[id] || aside) && !reached.has(listener.poke)) {
      reached.add(listener.poke);
      relayIfFar(news, speaker, listener, said);
    }
    // Their hover text is out of date.
    if (`sheet:${id}` in played.changed || wasIn[id] !== roster[id]) news.poke(listener);
  }
  tellEach(reading, turn, after, news);
  popUp(reading, turn, after, news);
  if (stone) news.poke(stone);
}
