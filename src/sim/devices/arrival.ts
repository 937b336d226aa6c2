/** What the answers to a HUD, a Stone and a prop have in common. */

import type { Contents } from '../../hud/reply.ts';
import { duration, withLinks } from '../../rules/core/text.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import type { Position } from '../../store/tables.ts';
import type { RequestBody } from '../commands/dispatch.ts';
import type { StoredScene } from '../performed.ts';
import type { Work } from '../work.ts';
import type { Key } from './keys.ts';

/** A request whose signature holds. */
export interface Arrival {
  key: Key;
  owner: AvatarId;
  /** Null but for an enrollment. */
  username: string | null;
  /** The grid sent `(Loading...)` or the like for the name, which it will soon know. */
  nameIsLoading?: boolean;
  /** The sending object's own key in-world. */
  object: string | null;
  position: Position | undefined;
  address: string;
}

/** How one kind of object is served, in the two halves of a unit of work. */
export interface Device {
  arrive?(work: Work, arrival: Arrival, body: RequestBody): Refusal | undefined;
  answer(work: Work, arrival: Arrival, body: RequestBody): Contents;
}

/** Seconds between polls. Pokes carry the news, so polls only catch lost ones and let deadlines be settled. */
export const POLL = { stone: 3, hud: 10, quiet: 30, idle: 60, watched: 150, elsewhere: 600 };
const QUIET_MS = 2 * 60_000;

/** Where a giver carries the news and settles deadlines, a poll only shows that the object is still there. */
export function pollFor({ sim, now }: Work, { key, position }: Arrival, stored: StoredScene | undefined): number {
  // A script from before the giver is slow to take a poke.
  const watched = key.vouched && sim.witness?.watches(sim, position?.region ?? null);
  const kind = key.kind === 'stone' ? 'stone' : 'hud';
  if (watched) return kind === 'stone' ? POLL.quiet : POLL.watched;
  if (!stored) return POLL.idle;
  return now - stored.row.movedAt > QUIET_MS ? POLL.quiet : POLL[kind];
}

export const sentCursor = ({ cursor }: RequestBody): number | undefined =>
  cursor === undefined || cursor === '' ? undefined : Number(cursor);

/** A cursor past the last line comes from before a backup was restored. It must not hide what is said next. */
export function believable({ sim, outgoing }: Work, cursor: number | undefined): number | undefined {
  return cursor && cursor > (outgoing.firstCursor ?? lastLine(sim.sql)) ? undefined : cursor;
}

/** `secondsLeft` is for a ban that ends by itself. */
export function checkBan(banned: string | null | undefined, secondsLeft?: number): Refusal | undefined {
  return typeof banned === 'string'
    ? refuse(
        'banned',
        `Staff have barred you from this sim's dice${secondsLeft ? ` for ${duration(secondsLeft)} more` : ''}: ${withLinks(banned)}`,
      )
    : undefined;
}
