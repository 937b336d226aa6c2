/** What an object does with a public line that it fetches: says it, tells it to its wearer, or passes over it. */
import { claimLine } from '../../store/lines.ts';
import type { Row } from '../../store/tables.ts';
import { isSeat } from '../people/presence.ts';
import { isInEarshot, writePlace } from '../places.ts';
import type { Requester } from '../requester.ts';
import { POLL } from './arrival.ts';

export type PublicLine = Row<'lines'> & { mode: 'say' | 'shout' };

/** Later than this, and perhaps somewhere else, a public line would only puzzle those who heard it. */
const SAY_WITHIN_MS = 5 * 60_000;
/** A HUD that is worn polls more often than this, so one that fetches a line later was not there to hear it. */
const FETCH_WITHIN_MS = { unwatched: (POLL.idle + 15) * 1000, watched: (POLL.watched + 15) * 1000 };

/** Someone who logs in says only a line that the others may not have fetched yet. */
const JUST_NOW_MS = 30_000;

/** The speaker of a line that is never to be said aloud. Each whom it concerns is told it instead. */
const NOBODY = '';

function hasHeard({ work, caller }: Requester, { mode, speaker, place, at, saidAt }: PublicLine): boolean {
  if (speaker === NOBODY) return false;
  const said = saidAt ?? at;
  const within = FETCH_WITHIN_MS[work.sim.witness?.seenAt(work.sim, caller.avatar) ? 'watched' : 'unwatched'];
  const wasAway = work.now - said > within || said < (work.person(caller.avatar)?.backAt ?? 0);
  return isInEarshot(mode, place, caller.position) && (!wasAway || isSeat(work.sim, caller.avatar));
}

/** A HUD that was `justAttached` may have forgotten what it has said, so it says none of its own lines again. */
export function wayOf(requester: Requester, line: PublicLine, justAttached: boolean): 'say' | 'shout' | 'tell' | null {
  const { work, caller } = requester;
  const { n, mode, speaker, place, at } = line;
  const isStone = caller.key?.kind === 'stone';
  const unsaid = isStone ? null : 'tell';
  const age = work.now - at;
  if (speaker === null) {
    if (!caller.key || age > SAY_WITHIN_MS || !isInEarshot('say', place, caller.position)) return unsaid;
    if (justAttached && age > JUST_NOW_MS) {
      // They are told it, and would hear it again if another object said it later.
      if (!isStone) claimLine(work.sim.sql, line, { speaker: NOBODY, place, saidAt: null });
      return unsaid;
    }
    const here = caller.position ? writePlace(caller.position) : place;
    claimLine(work.sim.sql, line, { speaker: caller.key.id, place: here, saidAt: work.now });
    return mode;
  }
  // The first release gave some lines to an avatar to say, and not to one of its keys.
  if (speaker === caller.key?.id || (speaker === caller.avatar && !isStone))
    return (justAttached ? n > (work.outgoing.firstCursor ?? n) : age <= SAY_WITHIN_MS) ? mode : unsaid;
  return isStone || hasHeard(requester, line) ? null : 'tell';
}
