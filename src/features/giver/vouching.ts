/**
 * An object makes up a proof, and says only its hash, the ticket, in-world. The giver reports the ticket with the owner
 * that the simulator names, and the object then trades the proof for a key. So no secret passes through chat.
 */
import { z } from 'zod';
import { listed } from '../../rules/core/text.ts';
import type { AvatarId, KeyId } from '../../shared/ids.ts';
import { checked } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { hashes } from '../../sim/crypto.ts';
import { enroll } from '../../sim/devices/enroll.ts';
import { type Reply, refusalReply } from '../../sim/replies.ts';
import type { Sim } from '../../sim/sim.ts';
import { unitOfWork } from '../../sim/unit/unit-of-work.ts';
import { findKey } from '../../store/keys.ts';
import type { Position } from '../../store/tables.ts';
import { revokeOldKeysOf } from './old-keys.ts';
import { isAwaited, seenAt, watchOver } from './watch.ts';

export const kindOfObject = z.enum(['hud', 'stone', 'prop']);

export interface Vouch {
  owner: AvatarId;
  kind: z.output<typeof kindOfObject>;
  ticket: string;
  /** The giver's word for it. An object's own header can be forged. */
  username: string | null;
}

const VOUCH_MS = 2 * 60_000;

/** `reply` is for a claim that is sent again. */
const vouches = new WeakMap<Sim, Map<string, Vouch & { at: number; by: KeyId; reply?: Reply }>>();

const nameOf = ({ owner, kind, ticket }: Omit<Vouch, 'username'>): string => `${owner} ${kind} ${ticket}`;

export function noteVouches(sim: Sim, by: KeyId, given: Vouch[]): void {
  const now = sim.host.now();
  const open = new Map([...(vouches.get(sim) ?? [])].filter(([, { at }]) => now - at < VOUCH_MS));
  for (const vouch of given) if (!open.has(nameOf(vouch))) open.set(nameOf(vouch), { ...vouch, at: now, by });
  vouches.set(sim, open);
}

function whereToGo(sim: Sim, kind: Vouch['kind'], position: Position | undefined): Refusal {
  const thing = kind === 'hud' ? 'HUD' : kind === 'stone' ? 'Stone' : 'prop';
  const here = position?.region ?? null;
  if (watchOver(sim, here) || isAwaited(sim, here)) {
    const step =
      kind === 'prop'
        ? 'Touch it again in a moment.'
        : `Answer Yes when the giver asks. If it has not in a minute, touch the ${thing} to ask again.`;
    return refuse('not-allowed', `This ${thing} is waiting for its key. ${step}`);
  }
  const regions = Object.values(sim.meta('givers') ?? {}).flatMap(({ region }) =>
    watchOver(sim, region) ? region : [],
  );
  const step = kind === 'hud' ? `Wear it in ${listed(regions.slice(0, 3), 'or')}.` : 'Its region needs one.';
  return refuse(
    'not-allowed',
    `This ${thing} gets its key from ${sim.about.name}'s giver, and there is none here. ${regions.length > 0 ? step : "Please tell the sim's staff."}`,
  );
}

const claimBody = z.object({ kind: kindOfObject, proof: z.string().min(32).max(128) });

/** Nobody has signed this, so until the proof holds it must write nothing. */
export function claim(sim: Sim, owner: AvatarId, position: Position | undefined, json: unknown): Reply {
  const body = checked(claimBody, json);
  if (isRefusal(body)) return refusalReply(body);
  const { kind, proof } = body;
  const vouch = vouches.get(sim)?.get(nameOf({ owner, kind, ticket: hashes.sha256(proof).slice(0, 32) }));
  const key = vouch && sim.host.now() - vouch.at < VOUCH_MS ? findKey(sim.sql, vouch.by) : undefined;
  if (!vouch || key?.revokedAt !== null) return refusalReply(whereToGo(sim, kind, position), sim.about.practice);
  if (vouch.reply) return vouch.reply;
  const { reply } = unitOfWork(sim, {
    run() {
      const enrolled = enroll(sim, { key, owner, username: vouch.username, position: seenAt(sim, owner) }, { kind });
      if (enrolled.status === 200 && kind === 'hud') revokeOldKeysOf(sim, owner);
      return enrolled;
    },
  });
  if (reply.status === 200) vouch.reply = reply;
  return reply;
}
