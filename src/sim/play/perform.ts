/** Plays one command: finds its scene, lets the rules decide, stores the result and reports it. */

import { diceStream } from '../../dice/stream.ts';
import { closeJournal, continueTable } from '../../rules/core/full-journal.ts';
import { findCommand, type Played, referee } from '../../rules/core/referee.ts';
import type { Command, Ruleset } from '../../rules/core/ruleset.ts';
import { blankScene } from '../../rules/core/scene.ts';
import { voidScene } from '../../rules/core/undo.ts';
import { closeUnreadable, SET_ASIDE } from '../../rules/core/unreadable.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { isFull, isLong, lastScene, updateScene } from '../../store/scenes.ts';
import { hashes, randomHex } from '../crypto.ts';
import type { Order, StoredScene } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';
import { storePlay } from './journal.ts';
import { noteOnlookers } from './onlookers.ts';
import { dropGearLostIn, enterTransfers } from './transfers.ts';

/** The scene that an order is for. Undefined means a new one. */
export function locate(work: Work, { ruleset, command, args, actor, scene }: Order): StoredScene | undefined | Refusal {
  const me = actor.character ?? '';
  const id = scene ?? (command.scene ? command.scene({ me, ...work.world }, args) : work.facts.sceneOf(me)?.id);
  if (isRefusal(id)) return id;
  if (!id) return undefined;
  const stored = work.scene(id);
  if (!stored) return refuse('not-found', `There is no ${ruleset.sceneKind} "${id}".`);
  if (stored.row.ruleset !== ruleset.id)
    return refuse('wrong-game', `That ${stored.row.kind} is not played by the rules of ${ruleset.name}.`);
  return stored.unreadable && command !== closeUnreadable ? SET_ASIDE : stored;
}

function newScene(work: Work, { ruleset, actor }: Order): StoredScene {
  const n = (lastScene.one(work.sim.sql, {})?.n ?? 0) + 1;
  const id = `scene-${n}`;
  const opener = actor.character ?? null;
  const zone = (opener && work.playerOf(opener)?.zone) ?? null;
  const row: StoredScene['row'] = {
    n,
    id,
    ruleset: ruleset.id,
    kind: 'aside',
    zone,
    opener,
    openedAt: work.now,
    movedAt: work.now,
    over: 1,
    dueAt: null,
    proof: null,
    place: null,
    seq: 0,
    head: '',
    seeds: '[]',
    counter: 0,
    data: '',
    bytes: 0,
    closed: 0,
    version: ruleset.version,
  };
  return { row, scene: blankScene(id) };
}

const FULL = refuse(
  'journal-full',
  'That journal is full, and takes nothing more. Start a new fight, or choose the table again from Join table.',
);

/** What a fight left open may still be answered, and staff may void it. */
const outlastsJournal = (command: Command): boolean =>
  command.undo === 'part' || [closeJournal, closeUnreadable, voidScene].includes(command);

const VOID_IN_PANEL = refuse(
  'not-allowed',
  'That has too long a journal to be voided from a HUD. Void it in the panel.',
);

/** Returns the scene that play goes on in. */
function closeFull(work: Work, { ruleset }: Order, { row, scene }: StoredScene): StoredScene | Refusal {
  updateScene(work.sim.sql, row.id, { closed: 1 });
  const closed = perform(work, { ruleset, command: closeJournal, args: {}, actor: { kind: 'clock' }, scene: row.id });
  if (row.kind !== 'table') return closed;
  const order: Order = { ruleset, command: continueTable, args: { scene }, actor: { kind: 'clock' } };
  const next = newScene(work, order);
  return play(work, order, { ...next, row: { ...next.row, opener: row.opener, zone: row.zone } });
}

/** Staff may have changed the game since the scene began, or since the sender's own fight did. */
function byItsRules(work: Work, order: Order, found: StoredScene | undefined): Order | Refusal {
  const ruleset = order.ruleset.own ? work.gameOf(found?.row ?? { ruleset: order.ruleset.id }) : order.ruleset;
  if (ruleset === order.ruleset) return order;
  const isTheGames = order.ruleset.commands.some(({ id }) => id === order.command.id);
  const command = isTheGames ? findCommand(ruleset, order.command.id) : order.command;
  if (command) return { ...order, ruleset, command };
  return refuse('wrong-game', `That fight keeps the rules that it began with, which have no ${order.command.label}.`);
}

export function perform(work: Work, given: Order): StoredScene | Refusal {
  const found = locate(work, given);
  if (isRefusal(found)) return found;
  const order = byItsRules(work, given, found);
  if (isRefusal(order)) return order;
  if (found?.row.closed && !outlastsJournal(order.command)) return FULL;
  // A host can give a request from the panel a thread of its own, so that reading every entry holds up no other sim.
  if (found && order.command === voidScene && work.outgoing.sender && isLong(found.row)) return VOID_IN_PANEL;
  const after = play(work, order, found ?? newScene(work, order));
  if (isRefusal(after) || after.unreadable || after.row.closed || !isFull(after.row)) return after;
  return closeFull(work, order, after);
}

/** The orders that end the bouts of those whom an entry draws into its scene. It is then played anew. */
const boutsInTheWay = (work: Work, ruleset: Ruleset, before: StoredScene, { changed }: Played): Order[] =>
  before.scene.state === null ? breakingOff(work, Object.keys(membersOf(ruleset, changed.scene))) : [];

/** The orders that end any bouts that these characters are in. */
export function breakingOff(work: Work, characters: string[]): Order[] {
  const drawn = characters.filter((id) => work.facts.isInBout(id));
  const scenes = new Map(drawn.flatMap((id) => work.facts.sceneOf(id) ?? []).map((scene) => [scene.id, scene]));
  return [...scenes.values()].flatMap((scene) => {
    const ruleset = work.gameOf(scene);
    const command = ruleset.bouts?.breakOff;
    return command ? { ruleset, command, args: {}, actor: { kind: 'clock' as const }, scene: scene.id } : [];
  });
}

function play(work: Work, order: Order, before: StoredScene): StoredScene | Refusal {
  const { sim, now } = work;
  const { ruleset, command, args, actor, reason } = order;

  // The seeds of a scene that is over are public, so whatever happens in it next takes a new one.
  const secret = before.row.over ? undefined : (JSON.parse(before.row.seeds) as string[]).at(-1);
  const seed = secret ?? sim.host.newSeed?.() ?? randomHex(16);
  const queued = sim.meta('loadedDice') ?? [];
  const loaded = [...queued];
  const dice = diceStream(hashes, seed, before.row.counter, loaded);
  const source = work.source(ruleset, before);
  const played = referee(
    { ruleset, scene: before.scene, seq: before.row.seq + 1, now, actor, source, dice },
    command,
    args,
    reason,
  );
  if (isRefusal(played)) return played;

  const bouts = boutsInTheWay(work, ruleset, before, played);
  if (bouts.length > 0)
    return work.attempt(() => bouts.map((one) => perform(work, one)).find(isRefusal) ?? perform(work, order));

  const decided = { order, ruleset, before, seed, dice, played };
  const unpaid = enterTransfers(work, decided);
  if (unpaid) return unpaid;
  if (loaded.length !== queued.length) sim.setMeta('loadedDice', loaded);
  const after = storePlay(work, decided);
  dropGearLostIn(work, decided);
  const performed = { order, ruleset, before, seed, dice, played, after };
  noteOnlookers(work, performed);
  work.emit({ type: 'played', performed });
  return after;
}
