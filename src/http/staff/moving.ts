/** Taking a sim to another server. To lose no move: hold, export, import there, then send the scripts on. */

import { z } from 'zod';
import { isPrivate } from '../../shared/private-address.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { scriptAddress } from '../../shared/script-address.ts';
import { heldAt, lastChange, MOVING_ACTS } from '../../sim/copies.ts';
import { credentialsOf, currentEnrollKey } from '../../sim/devices/keys.ts';
import type { Staffer } from '../../sim/requester.ts';
import type { Sim } from '../../sim/sim.ts';
import { SERVER_OWNER } from '../../sim/staff/roles.ts';
import { exportSim } from '../../store/export.ts';
import { findKey } from '../../store/keys.ts';
import type { SimEnv } from '../host.ts';
import { checkSimAnswers, livesAt, PRIVATE_ADDRESS } from '../round-trip.ts';
import { DONE, route } from '../route.ts';
import { streamOf } from '../streams.ts';

const sentTo = (sim: Sim): string | undefined =>
  sim.meta('moveHeld') ? undefined : (sim.meta('movedTo') ?? undefined);

/** Two live copies would split the players between them, and could never be joined again. */
async function checkNotLiveElsewhere(
  { sim, callsOut, publicUrl }: SimEnv,
  staff: Staffer,
): Promise<Refusal | undefined> {
  const address = sentTo(sim);
  // Every copy knows the first enrollment key, and says so even if it has been revoked.
  const key = findKey(sim.sql, sim.identity);
  if (!address || !key || !callsOut) return undefined;
  if (isPrivate(address) && staff.id !== SERVER_OWNER)
    return refuse('private-address', "Only the server's owner can call off a move to a private address.");
  const here = publicUrl ?? sim.settings.publicUrl ?? '';
  return (await livesAt(address, sim.about.id, credentialsOf(key), here))
    ? refuse(
        'moved',
        `This sim is in use at ${address}. To bring it back, delete this copy and move that one here. If that one is not wanted, delete it first.`,
      )
    : undefined;
}

/** A HUD that is sent on never asks here again, so it must not be sent to where its sim is not. */
async function checkArrived({ sim, callsOut }: SimEnv, staff: Staffer, address: string): Promise<Refusal | undefined> {
  const key = currentEnrollKey(sim);
  if (!key || !callsOut || sentTo(sim) === address) return undefined;
  if (isPrivate(address) && staff.id !== SERVER_OWNER) return refuse('private-address', PRIVATE_ADDRESS);
  const asker = { changedAt: lastChange(sim), heldAt: heldAt(sim) };
  const problem = await checkSimAnswers(address, sim.about.id, credentialsOf(key), asker);
  return problem && { ...problem, message: `No HUD is sent on. ${problem.message}` };
}

export const movingRoutes = [
  route({
    method: 'GET',
    path: '/export',
    access: 'owner',
    summary: "The whole sim as one NDJSON file. It holds every key's secret and the seeds of fights in play",
    handle({ sim, env, log }) {
      const { id } = sim.about;
      const now = sim.host.now();
      log(MOVING_ACTS.exported, id);
      return new Response(streamOf(env, exportSim(sim.sql, id, now, env.snapshot?.())), {
        headers: {
          'content-type': 'application/x-ndjson; charset=utf-8',
          'content-disposition': `attachment; filename="${id}-${new Date(now).toISOString().slice(0, 10)}.ndjson"`,
          'cache-control': 'no-store',
        },
      });
    },
  }),
  route({
    method: 'PUT',
    path: '/moved',
    access: 'owner',
    evenIfMoved: true,
    summary:
      'Take no more changes, and send scripts to a new address. With `hold`, they wait here until it is put again. Otherwise the sim must answer there as it is here, unless `untested`',
    query: z.object({ untested: z.enum(['true', 'false']).optional() }),
    body: z.strictObject({ address: scriptAddress, hold: z.boolean().default(false) }),
    check: async (env, staff, { body, query }) =>
      body.hold || query.untested === 'true' ? undefined : checkArrived(env, staff, body.address),
    handle({ sim, body, log }) {
      if (body.hold && sentTo(sim))
        return refuse('moved', `This sim has already moved to ${sentTo(sim)}. Move it from there.`);
      if (!sim.meta('movedTo')) sim.setMeta('movedAt', sim.host.now());
      sim.setMeta('movedTo', body.address);
      sim.setMeta('moveHeld', body.hold);
      log(body.hold ? MOVING_ACTS.held : MOVING_ACTS.sentOn, sim.about.id, body.address);
      return { ok: true, movedTo: body.address, hold: body.hold };
    },
  }),
  route({
    method: 'DELETE',
    path: '/moved',
    access: 'owner',
    evenIfMoved: true,
    summary: 'Take changes here again, unless scripts have been sent on and the sim still answers there',
    check: checkNotLiveElsewhere,
    handle({ sim, log }) {
      // The other server may be only out of reach.
      if (sentTo(sim)) sim.setMeta('copy', { asOf: sim.meta('movedAt') ?? 0 });
      sim.setMeta('movedTo', null);
      sim.setMeta('moveHeld', false);
      log(MOVING_ACTS.calledOff, sim.about.id);
      return { ok: true, movedTo: null };
    },
  }),
  route({
    method: 'POST',
    path: '/go-live',
    access: 'owner',
    summary: 'Say that this imported copy is the one in use, so that it posts to Discord before any HUD has called in',
    handle({ sim, log }) {
      if (sim.meta('copy')) log('Said that this copy is live', sim.about.id);
      sim.setMeta('copy', null);
      return DONE;
    },
  }),
] as const;
