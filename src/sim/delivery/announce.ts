/** Turns an entry's events into lines for the objects in-world. A public line is said once, by one of them. */
import { worded } from '../../rules/core/phrase.ts';
import { STAFF } from '../../rules/core/scene.ts';
import { metresBetween } from '../content/atlas.ts';
import { hashes } from '../crypto.ts';
import { membersOf } from '../play/journal.ts';
import type { Performed } from '../play/performed.ts';
import { callStaff } from '../staff/calls.ts';
import type { Work } from '../work.ts';
import { EARSHOT_METRES, STRAY_METRES } from './earshot.ts';
import { listenerFor, speakerFor, stoneOf } from './listeners.ts';
import type { Listener, Outgoing } from './outgoing.ts';
import { popUp } from './pop-ups.ts';

/** The seal is said before the first die of a fight or a sitting, and the seed after the last. */
function diceLines({ before, seed, after: { row } }: Performed): { first: string[]; last: string[] } {
  const sealed = row.kind !== 'aside' && before.row.over && !row.over;
  const published = row.kind !== 'aside' && row.over && (!before.row.over || before.row.seq === 0);
  return {
    first: sealed ? [`The dice are sealed: ${hashes.sha256(seed).slice(0, 16)}`] : [],
    last: published ? [`The dice's seed was ${seed}`] : [],
  };
}

function relayIfFar(outgoing: Outgoing, { position: from }: Listener, listener: Listener, said: string[]): void {
  if (!from || !listener.position || said.length === 0) return;
  const metres = metresBetween(from, listener.position);
  if (metres > EARSHOT_METRES - STRAY_METRES) outgoing.relay(listener, from, said);
  // Whoever is nearer has most likely heard it, and otherwise gets it at their next poll.
  if (metres > EARSHOT_METRES - STRAY_METRES / 2) outgoing.poke(listener);
}

/** Each gets all that is for them alone in one go, so that it takes few messages. */
function tellEach(work: Work, { played, after }: Performed): void {
  const { outgoing } = work;
  const told = new Map<string, { listener: Listener; lines: string[] }>();
  for (const event of played.events) {
    if (event.type === 'call')
      callStaff(work, { character: event.character, scene: after.row.id, text: worded(event.text) });
    if (event.type !== 'tell') continue;
    const line = work.named(worded(event.text));
    for (const id of event.to) {
      const listener = listenerFor(work, id);
      if (id === STAFF) outgoing.tellStaff([line]);
      else if (listener)
        told.set(listener.recipient, { listener, lines: [...(told.get(listener.recipient)?.lines ?? []), line] });
    }
  }
  for (const { listener, lines } of told.values()) outgoing.chat(listener, 'tell', lines);
}

export function announce(work: Work, performed: Performed): void {
  const { outgoing } = work;
  const { ruleset, before, after, played } = performed;
  const aside = after.row.kind === 'aside';
  const wasIn = membersOf(ruleset, before.scene);
  const members = Object.assign({}, wasIn, membersOf(ruleset, after.scene));
  const followers = aside && after.row.opener ? [after.row.opener] : Object.keys(members);
  const stone = aside ? undefined : stoneOf(work, after.row.id);
  const speaker = speakerFor(work, performed, followers, stone);
  const heard = { say: [] as string[], shout: [] as string[] };
  for (const event of played.events)
    if (event.type === 'say' || event.type === 'shout') heard[event.type].push(work.named(worded(event.text)));
  const { first, last } = diceLines(performed);
  const said = [...first, ...heard.say, ...last];
  outgoing.changed = true;

  if (speaker) {
    outgoing.chat(speaker, 'say', said);
    outgoing.chat(speaker, 'shout', heard.shout);
  }
  // One avatar may play several of them.
  const reached = new Set([speaker?.poke]);
  for (const id of followers) {
    const listener = listenerFor(work, id);
    if (!listener) continue;
    if (speaker && (members[id] || wasIn[id] || aside) && !reached.has(listener.poke)) {
      reached.add(listener.poke);
      relayIfFar(outgoing, speaker, listener, said);
    }
    // Their hover text is out of date.
    if (`sheet:${id}` in played.changed || wasIn[id] !== members[id]) outgoing.poke(listener);
  }
  tellEach(work, performed);
  popUp(work, performed);
  if (stone) outgoing.poke(stone);
}
