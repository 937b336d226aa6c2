/** Setting a sim up: whether the grid can reach it, and where its HUDs are. */

import { z } from 'zod';
import { isPrivate } from '../../shared/private-address.ts';
import { refuse } from '../../shared/refusal.ts';
import { scriptAddress } from '../../shared/script-address.ts';
import { heldAt, lastChange } from '../../sim/copies.ts';
import { credentialsOf, currentEnrollKey } from '../../sim/devices/keys.ts';
import { SERVER_OWNER } from '../../sim/staff/roles.ts';
import { regionsSeen } from '../../store/people.ts';
import { checkServerAnswers, checkSimAnswers, PRIVATE_ADDRESS } from '../round-trip.ts';
import { route, whole } from '../route.ts';

const CHECKS_A_MINUTE = 10;

export const addressRoutes = [
  route({
    method: 'POST',
    path: '/address-check',
    access: 'admin',
    evenIfMoved: true,
    summary: "Whether this sim answers at an address, to a request signed as a script's. It changes nothing",
    body: z.strictObject({
      address: scriptAddress,
      serverOnly: z.boolean().default(false).describe('Ask only whether an Obelisk runs there'),
    }),
    handle({ sim, env, staff, body }) {
      if (!env.callsOut) return refuse('no-network', 'This host makes no calls of its own.');
      // What else runs on the server's own network is its owner's business alone.
      if (isPrivate(body.address) && staff.id !== SERVER_OWNER) return refuse('private-address', PRIVATE_ADDRESS);
      const wait = sim.throttle.take('address check', CHECKS_A_MINUTE, 60_000, sim.host.now());
      return wait > 0 ? refuse('too-fast', `Too many checks. Try again in ${wait} s.`) : body;
    },
    async finish({ address, serverOnly }, { sim }) {
      const key = serverOnly ? undefined : currentEnrollKey(sim);
      const asker = { imported: sim.meta('imported') ?? null, changedAt: lastChange(sim), heldAt: heldAt(sim) };
      const problem =
        (await checkServerAnswers(address)) ??
        (key && (await checkSimAnswers(address, sim.about.id, credentialsOf(key), asker)));
      return { address, answers: !problem, problem: problem?.message ?? null };
    },
  }),
  route({
    method: 'GET',
    path: '/regions',
    access: 'admin',
    summary:
      'The regions where HUDs have been in the last day, busiest first, from which to fill the `regions` setting',
    handle: ({ sim }) => whole(regionsSeen.all(sim.sql, {})),
  }),
] as const;
