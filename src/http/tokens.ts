/** Staff tokens: JWTs signed with the root secret. */

import type { Context, Env, MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { ROLES } from '../sim/staff/roles.ts';
import { json } from './json.ts';

/** In place of a sim's id, for the owner of the server. */
export const EVERY_SIM = '*';

const identity = z.object({
  sim: z.string(),
  role: z.enum(ROLES),
  /** A member of the staff, and their session. Every request looks them up, so revoking takes effect at once. */
  sub: z.string().optional(),
  session: z.string().optional(),
  /** For someone on no list. */
  name: z.string().optional(),
});

/** `guest` is who they are in the real sim, where the token is for its practice twin. */
const claims = identity.extend({ guest: identity.optional() });

export type Claims = z.output<typeof claims>;

const DAY = 86_400;
export const TOKEN_SECONDS = { signIn: 30 * DAY, commandLine: 365 * DAY, practice: DAY / 2 };

const keyOf = (secret: string): Uint8Array => new TextEncoder().encode(secret);

export function signToken(secret: string, payload: Claims, seconds: number, now = Date.now()): Promise<string> {
  return new SignJWT(payload)
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(Math.floor(now / 1000) + seconds)
    .sign(keyOf(secret));
}

export function serverOwnerToken(
  secret: string,
  seconds = TOKEN_SECONDS.commandLine,
  now = Date.now(),
): Promise<string> {
  return signToken(secret, { sim: EVERY_SIM, role: 'owner', name: 'Server owner' }, seconds, now);
}

export const BAD_TOKEN = refuse('bad-token', 'That token or link is wrong, expired or revoked.');

const NO_TOKEN = refuse('no-token', 'Send a token, as "Authorization: Bearer TOKEN".');

/** Lets a request on if `judge` takes its token. What it made of the token is then `c.var.bearer`. */
export function byToken<Bearer, E extends Env = Env>(
  judge: (token: string, c: Context<E>) => Promise<Bearer | Refusal>,
): MiddlewareHandler<E & { Variables: { bearer: Bearer } }> {
  return bearerAuth({
    async verifyToken(token, c: Context) {
      c.set('bearer', await judge(token, c));
      return !isRefusal(c.get('bearer'));
    },
    noAuthenticationHeader: { message: () => json(NO_TOKEN) },
    invalidAuthenticationHeader: { message: () => json(BAD_TOKEN) },
    invalidToken: { message: (c: Context) => json(c.get('bearer')) },
  });
}

export async function claimsOf(secret: string, token: string, now: number): Promise<Claims | Refusal> {
  try {
    const { payload } = await jwtVerify(token, keyOf(secret), { algorithms: ['HS256'], currentDate: new Date(now) });
    return claims.parse(payload);
  } catch {
    return BAD_TOKEN;
  }
}
