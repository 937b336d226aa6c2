import { z } from 'zod';
import { refuse } from '../../shared/refusal.ts';
import { BAD_TOKEN, serverOwnerToken, TOKEN_SECONDS } from '../tokens.ts';
import { healthRoutes } from './health.ts';
import { practiceTwinRoute } from './practice-twin.ts';
import { serverRoute } from './route.ts';
import { simsRoutes } from './sims.ts';

/** For everyone together: a guesser can change address, and behind a proxy all have the same one. */
const TRIES_A_MINUTE = 20;

/** The codes and secrets that Obelisk makes cannot be guessed, so a guesser need not keep their holder waiting. */
const RANDOM = /^\s*[0-9a-f]{32,}\s*$/;

export const signIn = z.object({ code: z.string().max(500) });

const signInRoute = serverRoute({
  method: 'POST',
  path: '/api/sign-in',
  access: 'anyone with the code',
  summary: "Trade the code that shows you run the server for its owner's token",
  body: signIn,
  async handle({ host, body: { code } }) {
    const wait = host.throttle.take('sign in', TRIES_A_MINUTE, 60_000, host.now());
    if ((wait === 0 || RANDOM.test(code)) && (await host.admits(code)))
      return { token: await serverOwnerToken(host.secret, TOKEN_SECONDS.signIn, host.now()) };
    return wait === 0 ? BAD_TOKEN : refuse('too-fast', `Too many tries at signing in. Try again in ${wait} s.`);
  },
});

export const SERVER_ROUTES = [signInRoute, ...simsRoutes, practiceTwinRoute, ...healthRoutes] as const;
