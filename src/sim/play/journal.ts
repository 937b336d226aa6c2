import type { Entry } from '../../rules/core/entry.ts';
import { worded } from '../../rules/core/phrase.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import { sceneIsOver } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { dueAt, type Scene } from '../../rules/core/scene.ts';
import { updateCharacter } from '../../store/characters.ts';
import { setAsked, setMember } from '../../store/members.ts';
import { insertEntry, insertScene, updateScene } from '../../store/scenes.ts';
import { writeShared } from '../../store/shared-state.ts';
import type { Row } from '../../store/tables.ts';
import { hashes } from '../crypto.ts';
import { activate } from '../people/characters.ts';
import { saveSheet } from '../people/ledger.ts';
import { changePerson } from '../people/presence.ts';
import type { Work } from '../work.ts';
import { sortReads } from './known-reads.ts';
import type { Decided, StoredScene } from './performed.ts';

function saveDocuments({ sim }: Work, { order, played }: Decided): void {
  for (const [key, document] of Object.entries(played.changed)) {
    if (key.startsWith('shared:')) writeShared(sim.sql, key, document);
    if (!key.startsWith('sheet:')) continue;
    const id = key.slice('sheet:'.length);
    const marks = played.events.flatMap((event) =>
      event.type === 'xp' && event.character === id ? { amount: event.amount, reason: worded(event.reason) } : [],
    );
    const reason = order.reason ? `${order.command.label}: ${order.reason}` : order.command.label;
    saveSheet(sim, id, played.reads[key] as BaseSheet, document as BaseSheet, {
      reason,
      marks,
      scene: played.changed.scene.id,
    });
  }
}

export function membersOf(ruleset: Ruleset, scene: Scene): Record<string, boolean> {
  return scene.state === null ? {} : ruleset.members(scene.state);
}

/** Whoever is drawn into a scene plays it in character, and as that character. */
function bringIn(work: Work, id: string): void {
  const character = work.character(id);
  const person = character?.avatar ? work.person(character.avatar) : undefined;
  if (!person) return;
  if (person.active !== id) activate(work.sim, person, id);
  if (person.status !== 'ic') changePerson(work.sim, person, { status: 'ic', statusAt: work.now });
}

function saveIndexes(work: Work, { ruleset, before, played }: Decided): void {
  const { sql } = work.sim;
  const scene = before.row.n;
  const [was, is] = [membersOf(ruleset, before.scene), membersOf(ruleset, played.changed.scene)];
  for (const character of Object.keys({ ...was, ...is })) {
    if (was[character] === is[character]) continue;
    setMember(sql, { character, scene, engaged: is[character] ? 1 : 0 });
    if (is[character]) bringIn(work, character);
  }
  const asked = ({ prompts }: Scene): Set<string> => new Set(prompts.flatMap((prompt) => prompt.to));
  const [wasAsked, isAsked] = [asked(before.scene), asked(played.changed.scene)];
  for (const character of wasAsked) if (!isAsked.has(character)) setAsked(sql, { character, scene }, false);
  for (const character of isAsked) if (!wasAsked.has(character)) setAsked(sql, { character, scene }, true);
}

function withSeed(seeds: string, seed: string): string {
  return seeds.includes(`"${seed}"`) ? seeds : JSON.stringify([...(JSON.parse(seeds) as string[]), seed]);
}

/** Only the columns that changed, since setting one rewrites its indexes too. */
function saveScene({ sim }: Work, before: Row<'scenes'>, row: Row<'scenes'>): void {
  const changes: Record<string, unknown> = {};
  let column: keyof typeof row;
  for (column in row) if (row[column] !== before[column]) changes[column] = row[column];
  if (before.seq === 0) insertScene(sim.sql, row);
  else updateScene(sim.sql, row.id, changes);
}

/** Returns the scene as it is now. */
export function writeEntry(work: Work, decided: Decided): StoredScene {
  const { sim, now } = work;
  const { order, ruleset, before, seed, dice, played } = decided;
  const { scene } = played.changed;
  const { fresh, known } = sortReads(sim, before.row, played);
  const entry: Entry = {
    scene: scene.id,
    seq: before.row.seq + 1,
    prev: before.row.head,
    at: now,
    ruleset: ruleset.id,
    version: ruleset.version,
    practice: sim.about.practice || undefined,
    actor: order.actor,
    command: order.command.id,
    args: order.args,
    reason: order.reason,
    undo: order.command.undo ?? 'move',
    undoes: played.undoes,
    seal: hashes.sha256(seed),
    reads: fresh,
    dice: dice.thrown,
    events: played.events,
    patches: played.patches,
  };
  const json = JSON.stringify(entry);
  insertEntry(sim.sql, { scene: before.row.n, seq: entry.seq, json });

  const row: Row<'scenes'> = {
    ...before.row,
    kind: scene.state === null ? 'aside' : ruleset.sceneKind,
    over: sceneIsOver(ruleset, scene) ? 1 : 0,
    dueAt: dueAt(scene),
    movedAt: order.actor.kind === 'clock' ? before.row.movedAt : now,
    seq: entry.seq,
    head: hashes.sha256(json),
    seeds: withSeed(before.row.seeds, seed),
    counter: dice.next,
    data: sim.documents.stringify(scene.id, scene),
    known,
  };
  saveScene(work, before.row, row);
  saveDocuments(work, decided);
  saveIndexes(work, decided);
  const roller = dice.thrown.length > 0 ? work.character(order.actor.character ?? '') : undefined;
  if (roller && !roller.rolled) updateCharacter(sim.sql, roller.id, { rolled: 1 });
  return { row, scene };
}
