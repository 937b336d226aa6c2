/** Plays one command: finds its scene, lets the rules decide, stores the result and announces it. */
import { diceStream } from '../dice/stream.ts';
import type { Args } from '../rules/core/form.ts';
import type { Actor } from '../rules/core/play.ts';
import { referee } from '../rules/core/referee.ts';
import { isRefusal, type Refusal, refuse } from '../rules/core/refusal.ts';
import type { Command, Ruleset } from '../rules/core/ruleset.ts';
import { blankScene } from '../rules/core/scene.ts';
import { lastScene } from '../store/scenes.ts';
import { announce } from './announce.ts';
import { hashes, randomHex } from './crypto.ts';
import { writeEntry } from './journal.ts';
import type { News } from './news.ts';
import type { Reading, StoredScene } from './reading.ts';

export interface Order {
  ruleset: Ruleset;
  command: Command;
  args: Args;
  actor: Actor;
  /** Where the sender is tied to one, as a Stone is. */
  scene?: string;
  reason?: string;
}

/** The scene that an order is for. Undefined means a new one. */
export function locate(
  reading: Reading,
  { ruleset, command, args, actor, scene }: Order,
): StoredScene | undefined | Refusal {
  const me = actor.character ?? '';
  const id = scene ?? (command.scene ? command.scene({ me, ...reading.lore }, args) : reading.outside.sceneOf(me)?.id);
  if (isRefusal(id)) return id;
  if (!id) return undefined;
  const stored = reading.scene(id);
  if (!stored) return refuse('not-found', `There is no ${ruleset.sceneKind} "${id}".`);
  if (stored.row.ruleset !== ruleset.id)
    return refuse('wrong-game', `That ${stored.row.kind} is not played by the rules of ${ruleset.name}.`);
  return stored;
}

function newScene(reading: Reading, { ruleset, actor }: Order): StoredScene {
  const n = (lastScene.one(reading.sim.sql, {})?.n ?? 0) + 1;
  const id = `scene-${n}`;
  const opener = actor.character ?? null;
  const zone = (opener && reading.playerOf(opener)?.zone) ?? null;
  const empty = {
    over: 1,
    dueAt: null,
    proof: null,
    seq: 0,
    head: '',
    seeds: '[]',
    counter: 0,
    data: '',
    known: '{}',
  } as const;
  const row = {
    n,
    id,
    ruleset: ruleset.id,
    kind: 'aside' as const,
    zone,
    opener,
    openedAt: reading.now,
    movedAt: reading.now,
    ...empty,
  };
  return { row, scene: blankScene(id) };
}

/** The reading is spent once this has played. */
export function perform(reading: Reading, order: Order, news: News): StoredScene | Refusal {
  const { sim, now } = reading;
  const { ruleset, command, args, actor, reason } = order;
  const found = locate(reading, order);
  if (isRefusal(found)) return found;
  const before = found ?? newScene(reading, order);

  // The seeds of a scene that is over are public, so whatever happens in it next takes a new one.
  const secret = before.row.over ? undefined : (JSON.parse(before.row.seeds) as string[]).at(-1);
  const seed = secret ?? sim.host.newSeed?.() ?? randomHex(16);
  const queued = sim.meta('loadedDice') ?? [];
  const loaded = [...queued];
  const dice = diceStream(hashes, seed, before.row.counter, loaded);
  const source = reading.source(ruleset, found);
  const played = referee(
    { ruleset, scene: before.scene, seq: before.row.seq + 1, now, actor, source, dice },
    command,
    args,
    reason,
  );
  if (isRefusal(played)) return played;

  if (loaded.length !== queued.length) sim.setMeta('loadedDice', loaded);
  const turn = { order, ruleset, before, seed, dice, played };
  const after = writeEntry(reading, turn);
  announce(reading, turn, after, news);
  return after;
}
