/** The few routes that stand in front of all sims. */
import type { z } from 'zod';
import type { newSim } from '../../../src/http/server-bodies.ts';
import type { About } from '../../../src/sim/sim.ts';
import { readJson, send } from './request.ts';

export const server = {
  signIn: (code: string) => readJson<{ token: string }>(send('POST', '/api/sign-in', undefined, { code })),
  sims: async (token: string) => (await readJson<{ items: About[] }>(send('GET', '/api/sims', token))).items,
  found: (token: string, about: z.input<typeof newSim>) => readJson<About>(send('POST', '/api/sims', token, about)),
  restore: (token: string, file: Blob) =>
    readJson<Pick<About, 'id' | 'name'>>(send('POST', '/api/sims/import', token, file)),
  delete: (token: string, sim: string) =>
    send('DELETE', `/api/sims/${encodeURIComponent(sim)}?confirm=${encodeURIComponent(sim)}`, token),
  practiceSim: (token: string, sim: string) =>
    readJson<{ id: string; token: string }>(send('POST', `/api/sims/${encodeURIComponent(sim)}/practice-sim`, token)),
};
