/** Someone who wears two HUDs reads each line once. If this is forgotten, a line is only repeated. */
import type { Contents, Waiting } from '../../hud/reply.ts';
import type { ReplyFields } from '../../hud/screen.ts';
import type { Sim } from '../sim.ts';
import type { Arrival } from './arrival.ts';

const MOST_REMEMBERED = 60;
/** HUDs that are put on so close together came with one log-in. */
const TOGETHER_MS = 10_000;

interface Given {
  attachedAt: number;
  /** The object that got each line. Two copies of a HUD may share a key. */
  lines: Map<number, string>;
}

const givenIn = new WeakMap<Sim, Map<string, Given>>();

function givenTo(sim: Sim, avatar: string): Given {
  const all = givenIn.get(sim) ?? new Map<string, Given>();
  const given = all.get(avatar) ?? { attachedAt: 0, lines: new Map() };
  givenIn.set(sim, all.set(avatar, given));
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
