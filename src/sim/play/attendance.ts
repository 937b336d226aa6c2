/**
 * Finds the fighters who have gone or whose HUDs are silent, or who have come back, and tells their game. A fight is
 * looked at only when that could have changed, and gets an entry only when it has.
 */

import { same } from '../../rules/core/patch.ts';
import type { AvatarId, CharacterId, SceneId } from '../../shared/ids.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { scenesInPlay } from '../../store/scenes.ts';
import { notes } from '../../store/store.ts';
import { SILENT_AFTER_MS, UNSEEN_AFTER_MS } from '../last-seen.ts';
import { changePerson, isSeat } from '../people/presence.ts';
import type { Performed, StoredScene } from '../performed.ts';
import type { Person, Work } from '../work.ts';
import { perform } from './perform.ts';

/** A fighter's HUD polls more often than this. So HUDs whose last requests are closer together may have gone together. */
const POLL_GAP_MS = 45_000;
const NEVER = Number.POSITIVE_INFINITY;

/** When each scene in play is next looked at. None is earlier than `first`. */
const nextLooks = notes((store): { at: Map<SceneId, number>; first: number } => ({
  at: new Map(scenesInPlay.all(store, {}).map(({ id }) => [id, 0])),
  first: 0,
}));

const isToBeLookedAt = ({ sim }: Work, scene: SceneId): boolean => nextLooks(sim.sql).at.has(scene);

export function lookAgainAt({ sim }: Work, scene: SceneId, time = 0): void {
  const looks = nextLooks(sim.sql);
  looks.at.set(scene, time);
  looks.first = Math.min(looks.first, time);
}

/** A move that changes nothing about who is watched leaves the next look where it was. */
export function lookAgainAfter(work: Work, { ruleset: { absence }, before, after, played }: Performed): void {
  if (!absence) return;
  // What is done to a fighter in another scene, such as a binding, can take them out of their own.
  for (const key of Object.keys(played.changed)) {
    const other = key.startsWith('sheet:') ? sceneOfCharacter(work.sim.sql, key.slice('sheet:'.length)) : undefined;
    if (other && other.id !== after.row.id) lookAgainAt(work, other.id);
  }
  if (after.row.kind !== 'fight') return;
  const watched = ({ row, scene }: StoredScene): unknown =>
    !row.over && scene.state !== null && absence.watched(scene.state);
  if (!isToBeLookedAt(work, after.row.id) || !same(watched(before), watched(after))) lookAgainAt(work, after.row.id);
}

interface Player {
  character: CharacterId;
  person: Person;
  /** The time given when they were found absent. */
  marked: number | null;
}

/** An NPC is never absent, nor is a seat at the practice table. */
function playersOf(work: Work, watched: Record<CharacterId, number | null>): Player[] {
  return Object.entries(watched).flatMap(([character, marked]) => {
    const person = work.character(character)?.npc ? undefined : work.playerOf(character);
    return person && (person.banned !== null || !isSeat(work.sim, person.avatar)) ? { character, person, marked } : [];
  });
}

/** Their silence counts from no earlier than this, and `latest` from no later. */
const earliest = ({ sim }: Work, { person }: Player): number =>
  Math.max(sim.lastSeen.earliest(person), person.excusedAt ?? 0);
const latest = ({ sim, now }: Work, { person }: Player): number =>
  Math.max(sim.lastSeen.latest(person, now), person.excusedAt ?? 0);

const maybeSilent = (work: Work, player: Player): boolean => work.now - earliest(work, player) >= SILENT_AFTER_MS;

/** After a restart of the region or the server, silence counts anew from the first player's return. */
function excuseAfterLull(work: Work, players: Player[], returned: ReadonlySet<AvatarId>): void {
  const others = players.filter(({ person }) => !returned.has(person.avatar));
  if (others.length === players.length || !others.every((player) => maybeSilent(work, player))) return;
  for (const { person } of others) changePerson(work.sim, person, { excusedAt: work.now });
}

/** The time of their last request, if they are absent. `heardOfAny` is when any of the players was last heard from. */
function absentSince(work: Work, player: Player, heardOfAny: number): number | null {
  if (player.marked !== null && earliest(work, player) <= player.marked) return player.marked;
  const since = latest(work, player);
  return work.now - since >= SILENT_AFTER_MS && heardOfAny - since >= POLL_GAP_MS ? since : null;
}

/** Since when each has been out of a giver's sight. If all of them are, the region has most likely restarted. */
function unseenIn({ sim }: Work, zone: string | null, players: Player[]): Map<Player, number> {
  const unseen = new Map<Player, number>();
  for (const player of players) {
    const since = zone === null ? undefined : sim.witness?.unseenSince(sim, player.person.avatar, zone);
    if (since !== undefined) unseen.set(player, Math.max(since, player.person.excusedAt ?? 0));
  }
  return new Map([...unseen].filter(([{ marked }]) => marked !== null || unseen.size < players.length));
}

/** Returns when to look again, if nobody returns and nothing is played before then. */
function lookAt(work: Work, scene: SceneId, returned: ReadonlySet<AvatarId>): number | undefined {
  const stored = work.scene(scene);
  const ruleset = stored && work.gameOf(stored.row);
  if (!ruleset?.absence || stored?.row.over !== 0 || stored.scene.state === null) return undefined;
  const clock = { ruleset, actor: { kind: 'clock' as const }, scene };
  const dismissalAt = ruleset.absence.dismissalAt(work.view(ruleset, stored, clock.actor));
  if (dismissalAt <= work.now) {
    perform(work, { ...clock, command: ruleset.absence.dismissal, args: {} });
    return work.now;
  }
  const watched = ruleset.absence.watched(stored.scene.state);
  const everyone = playersOf(work, watched);
  const expelled = everyone.flatMap(({ character, person }) => (person.banned === null ? [] : character));
  const players = everyone.filter(({ character }) => !expelled.includes(character));
  excuseAfterLull(work, players, returned);

  const lull = players.every((player) => maybeSilent(work, player));
  const heardOfAny = Math.max(...players.map((player) => earliest(work, player)));
  const absent: Record<CharacterId, number> = {};
  const back: CharacterId[] = [];
  let next = dismissalAt;
  // NPCs would play on against players who have all gone, so among NPCs they can all be absent.
  if (lull && Object.keys(watched).some((id) => work.character(id)?.npc)) {
    const silentFrom = Math.max(...players.map((player) => latest(work, player))) + SILENT_AFTER_MS;
    if (silentFrom > work.now) next = Math.min(next, silentFrom);
    for (const player of players) {
      const since = player.marked ?? (silentFrom > work.now ? null : latest(work, player));
      if (since !== null) absent[player.character] = since;
    }
  }
  const unseen = unseenIn(work, stored.row.zone, players);
  for (const player of lull ? [] : players) {
    const lost = unseen.get(player) ?? NEVER;
    const gone = lost === NEVER ? null : (player.marked ?? (work.now - lost >= UNSEEN_AFTER_MS ? lost : null));
    const since = gone ?? absentSince(work, player, heardOfAny);
    if (since !== null) absent[player.character] = since;
    else next = Math.min(next, earliest(work, player) + SILENT_AFTER_MS, lost + UNSEEN_AFTER_MS);
    if (since === null && work.sim.lastSeen.earliest(player.person) > (player.marked ?? NEVER))
      back.push(player.character);
  }
  if (expelled.length > 0 || players.some(({ character, marked }) => character in absent !== (marked !== null))) {
    perform(work, { ...clock, command: ruleset.absence.command, args: { absent, back, expelled } });
  }
  return next;
}

/** Comes before deadlines are settled, so that none is settled against someone who has just come back. */
export function takeAttendance(work: Work): void {
  const { sim, now } = work;
  if (sim.meta('movedTo')) return;
  const returned = sim.lastSeen.takeReturned();
  const looks = nextLooks(sim.sql);
  if (now < looks.first && returned.size === 0) return;
  const due: SceneId[] = [];
  looks.first = NEVER;
  for (const [scene, at] of looks.at) {
    if (at <= now || returned.size > 0) due.push(scene);
    else looks.first = Math.min(looks.first, at);
  }
  for (const scene of due) {
    // Asked for afresh, since a fault in an earlier scene drops the notes.
    nextLooks(sim.sql).at.delete(scene);
    try {
      const next = work.attempt(() => lookAt(work, scene, returned));
      // An entry that it made has asked for another look.
      if (typeof next === 'number' && !isToBeLookedAt(work, scene)) lookAgainAt(work, scene, next);
    } catch (error) {
      // A fault in one scene must not fail every request to the sim.
      sim.host.report(error);
      lookAgainAt(work, scene, now + SILENT_AFTER_MS);
    }
  }
}
