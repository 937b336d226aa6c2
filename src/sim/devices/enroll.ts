/** Makes a key for an object, on the word of whoever holds the enrollment key. */

import { z } from 'zod';
import { checked } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { findPerson } from '../../store/people.ts';
import { isChangedCopy } from '../copies.ts';
import { erasedBansOf } from '../people/erasures.ts';
import { notePresence, personOf } from '../people/presence.ts';
import { type Reply, refusalReply, tooFast } from '../replies.ts';
import type { Sim } from '../sim.ts';
import { type Arrival, checkBan } from './arrival.ts';
import { credentialsOf, makeKey } from './keys.ts';

/** For all of a sim's avatars together, against a flood of made-up ones. A full region needs a hundred. */
const SIM_ENROLLMENTS_FACTOR = 50;

const NO_NAME_YET = refuse('too-fast', 'The grid has not given your name yet. Your HUD will ask again.');
const NAME_WAIT_SECONDS = 5;

const enrollBody = z.object({ kind: z.enum(['hud', 'stone', 'prop']) });

/** Counts a new key for that avatar. Returns the seconds to wait, or 0 if it may be made. */
export function enrollmentWait(sim: Sim, owner: string): number {
  const limit = sim.settings.enrollmentsPerHour;
  const take = (name: string, most: number): number =>
    sim.throttle.take(`enroll ${name}`, most, 3600_000, sim.host.now());
  return take(owner, limit) || take('', limit * SIM_ENROLLMENTS_FACTOR);
}

function checkNotBanned(sim: Sim, names: string[]): Refusal | undefined {
  const known = names.map((name) => checkBan(findPerson(sim.sql, name)?.banned)).find(isRefusal);
  const erased = erasedBansOf(sim, names)[0]?.ban;
  if (known || !erased) return known;
  const secondsLeft = erased.until === null ? undefined : (erased.until - sim.now()) / 1000;
  return checkBan('the reason was erased with your data.', secondsLeft);
}

export function enroll(
  sim: Sim,
  { key, owner, username, nameIsLoading, position }: Omit<Arrival, 'object' | 'address'>,
  json: unknown,
): Reply {
  const body = checked(enrollBody, json);
  // The check of an address sends this on purpose, and learns which copy of the sim answers there.
  if (isRefusal(body))
    return refusalReply(body, false, { imported: sim.meta('imported') ?? null, changed: isChangedCopy(sim) });
  // A name is believed only here, so without it they would never get what staff have imported for them.
  if (body.kind === 'hud' && nameIsLoading && !findPerson(sim.sql, owner)?.username)
    return refusalReply(NO_NAME_YET, sim.about.practice, { retry: NAME_WAIT_SECONDS });
  // Anything that someone rezzes can ask for a prop's key, and must not use up their HUD's allowance.
  const wait = enrollmentWait(sim, body.kind === 'prop' ? `props of ${owner}` : owner);
  if (wait > 0) return tooFast(sim, wait);
  const ban = checkNotBanned(sim, username ? [owner, username] : [owner]);
  if (ban) return refusalReply(ban, sim.about.practice);
  if (body.kind === 'hud')
    notePresence(sim, personOf(sim, owner), { username, position, posted: false, cursor: undefined });
  return {
    status: 200,
    body: JSON.stringify({ ok: true, v: 1, ...credentialsOf(makeKey(sim, body.kind, owner, key.id)) }),
  };
}
