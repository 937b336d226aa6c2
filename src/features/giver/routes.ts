/** The two in-world routes of vouching, and what staff see of the givers. */
import type { SimEnv } from '../../http/host.ts';
import { route } from '../../http/route.ts';
import { serveSigned, serveUnsigned } from '../../http/signed.ts';
import { exposedKeys } from './old-keys.ts';
import { report } from './report.ts';
import { claim } from './vouching.ts';

export const scriptRoutes = {
  report: (env: SimEnv, request: Request): Promise<Response> => serveSigned(env, request, 'report', report),
  claim: (env: SimEnv, request: Request): Promise<Response> => serveUnsigned(env, request, claim),
};

export const giverRoutes = [
  route({
    method: 'GET',
    path: '/givers',
    access: 'dm',
    summary:
      'The regions with a giver, since when each is silent, and how many enrollment keys that were in HUDs still work',
    handle: ({ sim }) => ({
      givers: Object.values(sim.meta('givers') ?? {}).map(({ region, missedAt, told }) => ({
        region,
        silentSince: told ? missedAt : null,
      })),
      exposedKeys: exposedKeys(sim).length,
    }),
  }),
] as const;
