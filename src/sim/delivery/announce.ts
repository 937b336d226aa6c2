/** Turns an entry's events into lines for the objects in-world. A public line is stored once, and said once. */

import { passages } from '../../rules/combat/chat/passages.ts';
import { same } from '../../rules/core/patch.ts';
import { worded } from '../../rules/core/phrase.ts';
import { midMove, STAFF } from '../../rules/core/scene.ts';
import { sheetKey } from '../../rules/core/stage.ts';
import { sentences, withNames } from '../../rules/core/text.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { addFollow, endFollow, followersOf, STILL } from '../../store/follows.ts';
import { lastLine } from '../../store/lines.ts';
import { hashes } from '../crypto.ts';
import { listenerFor, stoneOf } from '../listeners.ts';
import type { Listener } from '../outgoing.ts';
import type { Performed } from '../performed.ts';
import { EARSHOT_METRES, metresBetween } from '../places.ts';
import { callStaff } from '../staff/calls.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';
import { popUp } from './pop-ups.ts';

/** How far someone may walk before their HUD reports it. */
const STRAY_METRES = 5;

/**
 * The seal is said before the first die of a fight or a sitting. A fight's seed is on its proof page, but a table has
 * none, so there it is said after the last die.
 */
function withSeal({ before, seed, dice, after: { row } }: Performed, said: string[]): string[] {
  // An entry can open a scene and end it, or roll in one that is over. Its seed then lasts for that entry alone.
  const inUse =
    row.kind !== 'aside' && (!before.row.over || !row.over || before.row.seq === 0 || dice.thrown.length > 0);
  const last = inUse && row.over && row.kind === 'table' ? [`The dice's seed was ${seed}`] : [];
  // A challenge that is accepted turns its aside into a fight.
  const opens = before.row.kind === 'aside';
  if (!inUse || !(opens || before.row.over)) return [...said, ...last];
  const seal = `The dice are sealed: ${hashes.sha256(seed).slice(0, 16)}`;
  if (row.kind === 'table') return [seal, ...said, ...last];
  const [opening, ...rest] = said;
  return [opens ? sentences(opening, seal) : sentences(seal, opening), ...rest];
}

function publicLines(performed: Performed): { say: string[]; shout: string[]; rolled: boolean } {
  const { ruleset, played, dice } = performed;
  const [say = [], shout = []] = (['say', 'shout'] as const).map((mode) => {
    const said = played.events.flatMap((event) => (event.type === mode ? [event.text] : []));
    return ruleset.sceneKind === 'fight' ? passages(said) : said.map(worded);
  });
  return { say: withSeal(performed, say), shout, rolled: dice.thrown.length > 0 };
}

/** Each gets all that is for them alone in one go, so that it takes few messages. */
function tellEach(work: Work, { played, after }: Performed): void {
  const { outgoing } = work;
  const told = new Map<string, { listener: Listener; lines: string[] }>();
  for (const event of played.events) {
    if (event.type !== 'tell') continue;
    const line = worded(event.text);
    for (const id of work.facts.addressees(event.to)) {
      const listener = listenerFor(work, id);
      const lines = told.get(listener?.recipient ?? '')?.lines ?? [];
      if (id === STAFF) outgoing.tellStaff([line]);
      // One avatar may play several of those told.
      else if (listener && lines.at(-1) !== line) told.set(listener.recipient, { listener, lines: [...lines, line] });
    }
  }
  for (const { listener, lines } of told.values()) outgoing.chat(listener, 'tell', lines);
  for (const event of played.events)
    if (event.type === 'call')
      callStaff(work, { character: event.character, scene: after.row.id, text: worded(event.text) });
}

/** The HUD most likely to be worn, and at the scene: of those taking part, the one last heard from. */
function liveliest(
  work: Work,
  characters: CharacterId[],
  isEngaged: (id: CharacterId) => boolean,
): Listener | undefined {
  const lastHeard = (id: CharacterId): number => {
    const person = work.playerOf(id);
    return person ? work.sim.lastSeen.earliest(person) : 0;
  };
  const present = characters.filter((id) => isEngaged(id) && work.playerOf(id));
  const [best] = (present.length > 0 ? present : characters).toSorted((a, b) => lastHeard(b) - lastHeard(a));
  return best === undefined ? undefined : listenerFor(work, best);
}

const listenersFor = (work: Work, characters: CharacterId[]): Listener[] =>
  characters.map((id) => listenerFor(work, id)).filter((listener) => listener !== undefined);

const recipientsOf = (listeners: Listener[]): string[] => [...new Set(listeners.map(({ recipient }) => recipient))];

/** A move now waits for an answer, and has changed nobody yet. Its end will bring the Stone up to date. */
function isHalfway({ ruleset, before, after, played }: Performed): boolean {
  if (!midMove(after.scene) || before.scene.moment !== after.scene.moment) return false;
  const members = membersOf(ruleset, after.scene);
  return (
    same(members, membersOf(ruleset, before.scene)) && !Object.keys(members).some((id) => played.changed[sheetKey(id)])
  );
}

/**
 * The object that made a move says its lines. Those of the clock or of staff have no speaker yet: the first object at
 * the scene to fetch them says them, so that they never wait for one that has crashed.
 */
function publish(work: Work, performed: Performed, isEngaged: (id: CharacterId) => boolean): void {
  const { outgoing, sim } = work;
  const { id: scene, kind } = performed.after.row;
  const lines = publicLines(performed);
  const audience = audienceOf(performed, [...lines.say, ...lines.shout]);
  const listeners = listenersFor(work, audience.all);
  const recipients = recipientsOf(listeners);
  const stone = kind === 'aside' ? undefined : stoneOf(work, scene);
  const { actor } = performed.order;
  const speaker = actor.character && actor.kind !== 'clock' ? outgoing.sender : undefined;
  const likeliest = speaker ?? stone ?? liveliest(work, audience.all, isEngaged);
  if (stone && !(speaker && isHalfway(performed))) outgoing.poke(stone);

  // Most moves outside a fight concern one person, who then needs no row in `follows`.
  const alone = kind === 'aside' && recipients.length === 1 ? recipients[0] : undefined;
  const since = lastLine(sim.sql);
  outgoing.aloud(alone ?? scene, lines, speaker, likeliest?.position);
  if (!alone) follow(work, scene, since, recipients, recipientsOf(listenersFor(work, audience.staying)));
  if (!likeliest || lastLine(sim.sql) === since) return;

  if (!recipients.includes(outgoing.sender?.recipient ?? '')) outgoing.poke(likeliest);
  // Whoever is nearer has most likely heard it, and otherwise gets it at their next poll.
  const from = likeliest.position;
  for (const listener of listeners)
    if (from && listener.position && metresBetween(from, listener.position) > EARSHOT_METRES.say - STRAY_METRES)
      outgoing.poke(listener);
}

export function announce(work: Work, performed: Performed): void {
  const { ruleset, before, after, played } = performed;
  const [was, is] = [membersOf(ruleset, before.scene), membersOf(ruleset, after.scene)];
  work.outgoing.changed = true;
  publish(work, performed, (id) => Boolean(was[id] || is[id]));
  // What their HUDs show is out of date.
  const followers =
    after.row.kind === 'aside' && after.row.opener ? [after.row.opener] : Object.keys({ ...was, ...is });
  const movedOn = before.scene.moment !== after.scene.moment;
  const changed = followers.filter((id) => was[id] !== is[id] || (is[id] && movedOn) || played.changed[sheetKey(id)]);
  for (const listener of listenersFor(work, changed)) work.outgoing.poke(listener);
  tellEach(work, performed);
  popUp(work, performed);
}

export interface Audience {
  /** They get the scene's later lines too. */
  staying: CharacterId[];
  /** Those, and whoever is leaving the scene, has acted in it, or is named by these lines. */
  all: CharacterId[];
}

/** Whoever has been in a fight follows it to its end. At a table, only those who are seated do. */
function audienceOf({ ruleset, order, before, after }: Performed, lines: string[]): Audience {
  const { kind, opener, over } = after.row;
  const [was = [], is = []] = [before, after].map(({ scene }) => {
    const members = membersOf(ruleset, scene);
    return Object.keys(members).filter((id) => members[id] || kind === 'fight');
  });
  const all = new Set([...is, ...was]);
  if (kind === 'aside' && opener) all.add(opener);
  if (order.actor.character) all.add(order.actor.character);
  for (const line of lines)
    withNames(line, (id) => {
      all.add(id);
      return '';
    });
  return { staying: over ? [] : is, all: [...all] };
}

/** Gives the lines stored after `since` to `all`, and later ones to `staying`. Both hold recipients. */
export function follow({ sim: { sql } }: Work, scene: SceneId, since: number, all: string[], staying: string[]): void {
  const until = lastLine(sql);
  const following = followersOf(sql, scene);
  for (const one of following) if (!staying.includes(one.recipient)) endFollow(sql, one, until);
  for (const recipient of all) {
    if (following.some((one) => one.recipient === recipient)) continue;
    if (staying.includes(recipient)) addFollow(sql, { recipient, scene, since, until: STILL });
    else if (until > since) addFollow(sql, { recipient, scene, since, until });
  }
}
