/** What a sim's owner builds the objects from: the scripts with their key, or the finished objects. */
import { z } from 'zod';
import { kitArchive } from '../../kit/archive.ts';
import { fillScripts, OBJECTS } from '../../kit/scripts.ts';
import { scriptAddress } from '../../shared/script-address.ts';
import { callIns } from '../../sim/devices/call-ins.ts';
import { type Credentials, credentialsOf, currentEnrollKey, enrollKeyForScripts } from '../../sim/devices/keys.ts';
import { type RouteCall, route } from '../route.ts';

const query = z.object({ address: scriptAddress.optional() });

interface Filled {
  address: string;
  enrollKey: Credentials;
  objects: Record<string, string[]>;
  scripts: Record<string, string>;
}

function filled({ sim, env, ...call }: RouteCall<string, unknown, z.output<typeof query>>): Filled {
  const enrollKey = enrollKeyForScripts(sim);
  const address = call.query.address ?? call.address;
  const scripts = fillScripts(env.scripts(), { address, sim: sim.about.id, ...enrollKey });
  return { address, enrollKey, objects: OBJECTS, scripts };
}

export const kitRoutes = [
  route({
    method: 'GET',
    path: '/scripts',
    access: 'admin',
    summary: 'The LSL scripts, with the address and the enrollment key filled in',
    query,
    handle: filled,
  }),
  route({
    method: 'GET',
    path: '/scripts/kit.iar',
    access: 'admin',
    summary: 'The finished objects, as an inventory archive for OpenSim',
    query,
    handle: (call) =>
      new Response(kitArchive(filled(call).scripts), {
        headers: {
          'content-type': 'application/gzip',
          'content-disposition': 'attachment; filename="kit.iar"',
          'cache-control': 'no-store',
        },
      }),
  }),
  route({
    method: 'GET',
    path: '/scripts/key',
    access: 'admin',
    summary:
      'The present enrollment key. Unlike the scripts, this never replaces one that was in HUDs, so a copy of the sim knows it',
    handle({ sim }) {
      const key = currentEnrollKey(sim);
      return { enrollKey: key ? credentialsOf(key) : enrollKeyForScripts(sim) };
    },
  }),
  route({
    method: 'GET',
    path: '/scripts/call-ins',
    access: 'admin',
    summary: 'When and where the first HUD, Stone and prop with the present enrollment key called in',
    handle: ({ sim }) => callIns(sim),
  }),
] as const;
