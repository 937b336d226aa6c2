/** The few routes that stand in front of all sims. */
import type { z } from 'zod';
import type { newSim } from '../../../src/http/server/bodies.ts';
import type { Health } from '../../../src/http/server/health.ts';
import type { Imported } from '../../../src/sim/restore/take-in.ts';
import type { About } from '../../../src/sim/sim.ts';
import { send } from './request.ts';

export const server = {
  signIn: (code: string) => send<{ token: string }>('POST', '/api/sign-in', { body: { code } }),
  sims: async (token: string) => (await send<{ items: About[] }>('GET', '/api/sims', { token })).items,
  found: (token: string, body: z.input<typeof newSim>) => send<About>('POST', '/api/sims', { token, body }),
  import: (token: string, body: Blob) => send<Imported>('POST', '/api/sims/import', { token, body }),
  health: (token: string) => send<Health>('GET', '/api/server', { token }),
  restore: (token: string, sim: string) =>
    send<Imported>('POST', `/api/sims/${encodeURIComponent(sim)}/restore`, { token }),
  delete: (token: string, sim: string) =>
    send('DELETE', `/api/sims/${encodeURIComponent(sim)}?confirm=${encodeURIComponent(sim)}`, { token }),
  practiceSim: (token: string, sim: string) =>
    send<{ id: string; token: string }>('POST', `/api/sims/${encodeURIComponent(sim)}/practice-sim`, { token }),
};
