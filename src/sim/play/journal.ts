import type { Entry } from '../../rules/core/entry.ts';
import { hashOf } from '../../rules/core/entry.ts';
import { pendingOf } from '../../rules/core/pending.ts';
import { worded } from '../../rules/core/phrase.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import { journalled, sceneIsOver } from '../../rules/core/referee.ts';
import { dueAt, type Scene } from '../../rules/core/scene.ts';
import { isAloud, publicParts } from '../../rules/core/secrets.ts';
import { updateCharacter } from '../../store/characters.ts';
import { releaseScene, setAsked, setMember } from '../../store/members.ts';
import { insertEntry, insertScene, updateScene, writeShared } from '../../store/scenes.ts';
import type { Row } from '../../store/tables.ts';
import { hashes, randomHex } from '../crypto.ts';
import { activate } from '../people/characters.ts';
import { saveSheet } from '../people/ledger.ts';
import { changePerson } from '../people/presence.ts';
import type { Decided, StoredScene } from '../performed.ts';
import { writePlace } from '../places.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';
import { chainedTo, recorded } from './entries.ts';
import { freshReads } from './known-reads.ts';
import type { StoredEntry } from './packing.ts';
import { pack, unpack } from './packing.ts';

function saveDocuments({ sim, facts }: Work, { order, played }: Decided): void {
  for (const [key, document] of Object.entries(played.changed)) {
    if (key.startsWith('shared:')) writeShared(sim.sql, facts.storedKey(key), document);
    if (!key.startsWith('sheet:')) continue;
    const id = key.slice('sheet:'.length);
    const marks = played.events.flatMap((event) =>
      event.type === 'xp' && event.character === id ? { amount: event.amount, reason: worded(event.reason) } : [],
    );
    const reason = order.reason ? `${order.command.label}: ${order.reason}` : order.command.label;
    // Kept with its text, so that the next move need not read it back.
    sim.documents.stringify(id, document);
    saveSheet(sim, id, played.reads.get(key) as BaseSheet, document as BaseSheet, {
      reason,
      marks,
      scene: played.changed.scene.id,
    });
  }
}

/** Whoever is drawn into a scene plays it in character, and as that character. */
function bringIn(work: Work, id: string): void {
  const character = work.character(id);
  const person = character?.avatar ? work.person(character.avatar) : undefined;
  if (!person) return;
  if (person.active !== id) activate(work.sim, person, id);
  if (person.status !== 'ic') changePerson(work.sim, person, { status: 'ic', statusAt: work.now });
}

/** Where the first of its members who is anywhere stands: an NPC that nobody plays from a HUD is nowhere. */
function openingPlace(work: Work, { ruleset, before, played }: Decided): Partial<Row<'scenes'>> {
  const members = ruleset.sceneKind === 'fight' ? Object.keys(membersOf(ruleset, played.changed.scene)) : [];
  const here = members.map((id) => work.playerOf(id)).find((person) => person?.region);
  return here ? { place: writePlace(here), zone: before.row.zone ?? here.zone } : {};
}

function askedIn({ prompts }: Scene): Set<string> {
  const asked = new Set<string>();
  for (const { to } of prompts) for (const character of to) asked.add(character);
  return asked;
}

function saveIndexes(work: Work, { ruleset, before, played }: Decided): void {
  const { sql } = work.sim;
  const scene = before.row.n;
  if (before.unreadable) releaseScene(sql, scene);
  const [was, is] = [membersOf(ruleset, before.scene), membersOf(ruleset, played.changed.scene)];
  for (const character of Object.keys({ ...was, ...is })) {
    if (was[character] === is[character]) continue;
    setMember(sql, { character, scene, engaged: is[character] ? 1 : 0 });
    if (is[character]) bringIn(work, character);
  }
  const isAsked = askedIn(played.changed.scene);
  for (const character of isAsked) setAsked(sql, character, before.row, true);
  // Whoever takes part will soon be asked again, so their row stays until they leave.
  for (const character of [...askedIn(before.scene), ...Object.keys(was)])
    if (!isAsked.has(character) && !is[character]) setAsked(sql, character, before.row, false);
}

/**
 * The scene's seeds after the entry. A scene that stays over and rolls nothing, as when a fate is chosen after the
 * fight, has no use for the new seed that it was given.
 */
function seedsAfter({ before: { row }, seed, dice }: Decided, over: boolean): string[] {
  const seeds = JSON.parse(row.seeds) as string[];
  const unused = row.seq > 0 && row.over && over && dice.thrown.length === 0;
  return unused || seeds.at(-1) === seed ? seeds : [...seeds, seed];
}

/** Only the records of fights are ever public. A challenge that is still open may yet become one. */
function secretOf({ ruleset, played }: Decided, entry: Entry): StoredEntry['secret'] {
  const { state, prompts } = played.changed.scene;
  if (!ruleset.secrets || (state === null && entry.seq === 1 && prompts.length === 0)) return undefined;
  const parts = publicParts(ruleset.secrets, entry);
  return Object.keys(parts).length > 0 || !entry.events.every(isAloud) ? { salt: randomHex(16), ...parts } : undefined;
}

function entryOf({ now }: Work, decided: Decided, reads: Entry['reads'], seed: number): StoredEntry {
  const { order, ruleset, before, dice, played } = decided;
  const { events, patches } = journalled(played);
  const undo = order.command.undo ?? 'move';
  // Earlier entries cannot be replayed to arrive at the scene, so this one holds it.
  const restates = before.unreadable || (before.row.seq > 0 && before.row.version !== ruleset.version);
  const entry: StoredEntry = {
    seq: before.row.seq + 1,
    at: now,
    version: ruleset.version,
    actor: order.actor,
    command: order.command.id,
    args: order.args,
    reason: order.reason,
    undo,
    undoes: played.undoes,
    pending: undo === 'move' ? pendingOf(before.scene) : undefined,
    reads: restates ? { scene: before.scene, ...reads } : reads,
    dice: dice.thrown,
    events,
    patches,
    seed,
    secret: undefined,
  };
  entry.secret = secretOf(decided, entry);
  return entry;
}

/** Only the columns that changed, since setting one rewrites its indexes too. */
function saveScene({ sim }: Work, before: Row<'scenes'>, row: Row<'scenes'>): void {
  const changes: Record<string, unknown> = {};
  let column: keyof typeof row;
  for (column in row) if (row[column] !== before[column]) changes[column] = row[column];
  if (before.seq === 0) insertScene(sim.sql, row);
  else updateScene(sim.sql, row.id, changes);
}

/** Stores what a command came to. Returns the scene as it is now. */
export function storePlay(work: Work, decided: Decided): StoredScene {
  const { order, before, dice } = decided;
  const isJournalled = !order.command.onlySays || before.row.seq > 0 || order.actor.kind !== 'player';
  const after = isJournalled ? writeEntry(work, decided) : before;
  if (order.command.inCharacter && order.actor.kind === 'player') bringIn(work, order.actor.character ?? '');
  const roller = dice.thrown.length > 0 ? work.character(order.actor.character ?? '') : undefined;
  if (roller && !roller.rolled) updateCharacter(work.sim.sql, roller.id, { rolled: 1 });
  return after;
}

function writeEntry(work: Work, decided: Decided): StoredScene {
  const { sim, now } = work;
  const { order, ruleset, before, dice, played } = decided;
  const { scene } = played.changed;
  const over = sceneIsOver(ruleset, scene);
  const seeds = seedsAfter(decided, over);
  const entry = entryOf(work, decided, freshReads(sim.sql, played, over), seeds.length - 1);
  const packed = pack(entry);
  const json = JSON.stringify(packed);
  insertEntry(sim.sql, { scene: before.row.n, seq: entry.seq, json });
  // Hashed from what is stored, by the same steps that a record is made by.
  const chained = recorded(unpack(entry.seq, packed), chainedTo(sim, before.row, before.row.head, seeds.at(-1) ?? ''));

  const row: Row<'scenes'> = {
    ...before.row,
    kind: scene.state === null ? before.row.kind : ruleset.sceneKind,
    version: ruleset.version,
    ...(before.scene.state === null && before.row.kind === 'aside' && openingPlace(work, decided)),
    over: over ? 1 : 0,
    dueAt: dueAt(scene),
    movedAt: order.actor.kind === 'clock' ? before.row.movedAt : now,
    seq: entry.seq,
    head: hashOf(hashes, chained),
    seeds: JSON.stringify(seeds),
    counter: dice.next,
    // One that is over would only crowd out the sheets and scenes in play.
    data: over ? JSON.stringify(scene) : sim.documents.stringify(scene.id, scene),
    bytes: before.row.bytes + Buffer.byteLength(json),
  };
  saveScene(work, before.row, row);
  saveDocuments(work, decided);
  saveIndexes(work, decided);
  return before.unreadable && row.kind !== 'aside' ? { row, scene, unreadable: true } : { row, scene };
}
