/** The few routes that stand in front of all sims. */
import type { z } from 'zod';
import type { Health } from '../../../src/http/server/health.ts';
import type { newSim } from '../../../src/http/server/sims.ts';
import type { Imported } from '../../../src/sim/restore/take-in.ts';
import type { About } from '../../../src/sim/sim.ts';
import { failureOf, send } from './request.ts';
import { forgetToken } from './session.ts';

/** A token that has expired is forgotten, so that the page asks for a new sign-in. */
function ask<Reply>(token: string, method: string, url: string, body?: unknown): Promise<Reply> {
  return send<Reply>(method, url, { token, body }).catch((error: unknown) => {
    if (failureOf(error).status === 401) forgetToken(token);
    throw error;
  });
}

const pathOf = (sim: string): string => `/api/sims/${encodeURIComponent(sim)}`;

export const server = {
  signIn: (code: string) => send<{ token: string }>('POST', '/api/sign-in', { body: { code } }),
  sims: async (token: string) => (await ask<{ items: About[] }>(token, 'GET', '/api/sims')).items,
  found: (token: string, body: z.input<typeof newSim>) => ask<About>(token, 'POST', '/api/sims', body),
  import: (token: string, body: Blob) => ask<Imported>(token, 'POST', '/api/sims/import', body),
  health: (token: string) => ask<Health>(token, 'GET', '/api/server'),
  restore: (token: string, sim: string, day: string) =>
    ask<Imported>(token, 'POST', `${pathOf(sim)}/restore?day=${day}`),
  delete: (token: string, sim: string) => ask(token, 'DELETE', `${pathOf(sim)}?confirm=${encodeURIComponent(sim)}`),
  practiceSim: (token: string, sim: string) =>
    ask<{ id: string; token: string }>(token, 'POST', `${pathOf(sim)}/practice-sim`),
};
