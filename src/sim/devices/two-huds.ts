/** Someone who wears two HUDs reads each line once, and what they type is played once. It is kept in memory only. */
import type { ClickResult } from '../../hud/action.ts';
import type { Contents, Waiting } from '../../hud/reply.ts';
import type { ReplyFields } from '../../hud/screen.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import type { Sim } from '../sim.ts';
import type { Arrival } from './arrival.ts';

const MOST_REMEMBERED = 60;
const MOST_AVATARS = 300;
const MOST_WORN = 4;
/** HUDs that are put on so close together came with one log-in. */
const TOGETHER_MS = 10_000;
/** How long a script goes on sending a request that gets no answer. */
const RESENT_MS = 300_000;

interface Typed {
  text: unknown;
  at: number;
  /** The objects that have sent it, or that were not there to hear it. */
  from: string[];
}

interface Given {
  attachedAt: number;
  /** The latest to have called. An object has a new key each time that it is put on. */
  objects: string[];
  /** The object that got each line. Two copies of a HUD may share a key. */
  lines: Map<number, string>;
  typed: Typed[];
}

/** By avatar, and whoever has been quiet the longest is first. */
const givenIn = remembered((_: Sim) => new Map<string, Given>());

function givenTo(sim: Sim, avatar: string): Given {
  const all = givenIn(sim);
  const given = all.get(avatar) ?? { attachedAt: 0, objects: [], lines: new Map(), typed: [] };
  all.delete(avatar);
  all.set(avatar, given);
  if (all.size > MOST_AVATARS) all.delete(all.keys().next().value ?? '');
  return given;
}

const isLine = (item: Waiting): boolean => 'text' in item && item.text !== '';

export function onceEach(sim: Sim, { owner, object }: Arrival, justAttached: boolean, contents: Contents): Contents {
  const { backlog } = contents;
  if (object === null || !(justAttached || backlog.waiting.some(isLine))) return contents;
  const given = givenTo(sim, owner);
  if (justAttached) {
    // The last HUD may have come off before its reply arrived.
    if (sim.host.now() - given.attachedAt > TOGETHER_MS) given.lines.clear();
    given.attachedAt = sim.host.now();
  }
  const waiting = backlog.waiting.map((item) =>
    'text' in item && (given.lines.get(item.cursor) ?? object) !== object ? { ...item, text: '' } : item,
  );
  const sent = (fields: ReplyFields): void => {
    contents.sent?.(fields);
    for (const { cursor } of waiting.filter(isLine))
      if (cursor <= Number(fields.cursor)) given.lines.set(cursor, object);
    for (const cursor of [...given.lines.keys()].slice(0, -MOST_REMEMBERED)) given.lines.delete(cursor);
  };
  return { ...contents, backlog: { ...backlog, waiting }, sent };
}

const PLAYED_ALREADY = { tell: 'You are wearing two HUDs, and the other has played that. Take one of them off.' };

/**
 * A HUD that is put on sends the clicks that were waiting before it says that it is new. So any that has not called yet
 * counts as new, unless it comes on the heels of the other, as after a restart.
 */
function noteObject(given: Given, object: string, justAttached: boolean, now: number): void {
  if (!justAttached && given.objects.includes(object)) return;
  given.objects = [object, ...given.objects].slice(0, MOST_WORN);
  for (const { at, from } of given.typed) if (justAttached || now - at > TOGETHER_MS) from.push(object);
}

/** Both HUDs hear what is typed, and both send it. One that is refused does not count: the other may have staff's powers. */
export function playOnce(
  sim: Sim,
  { owner, object }: Arrival,
  body: RequestBody,
  play: () => ClickResult,
): ClickResult {
  if (object === null) return play();
  const [given, now] = [givenTo(sim, owner), sim.host.now()];
  noteObject(given, object, body.version !== undefined, now);
  if (body.command !== 'type') return play();
  given.typed = given.typed.filter(({ at }) => now - at < RESENT_MS).slice(-MOST_REMEMBERED);
  const played = given.typed.find(({ text, from }) => text === body.text && !from.includes(object));
  if (played) {
    played.from.push(object);
    return PLAYED_ALREADY;
  }
  const outcome = play();
  if (!isRefusal(outcome)) given.typed.push({ text: body.text, at: now, from: [object] });
  return outcome;
}
