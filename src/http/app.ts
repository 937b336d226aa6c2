/** The routes in front of all sims: those of the server itself, and the way to each sim's own. */
import { type Context, Hono } from 'hono';
import type { z } from 'zod';
import { checked } from '../rules/core/input.ts';
import { isRefusal, type Refusal, refuse } from '../rules/core/refusal.ts';
import type { Host } from './host.ts';
import { json, NO_ROUTE, readObject, serverError } from './json.ts';
import { openApiDocument } from './openapi.ts';
import { whole } from './route.ts';
import { newSim, signIn } from './server-bodies.ts';
import { BAD_TOKEN, claimsOf, EVERY_SIM, serverOwnerToken, signToken, TOKEN_SECONDS } from './tokens.ts';

export const noSuchSim = (name: string): Refusal =>
  refuse('not-found', `There is no sim "${name.slice(0, 64)}" on this server.`);

async function bodyOf<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body | Refusal> {
  const read = await readObject(request);
  return isRefusal(read) ? read : checked(schema, read.json);
}

export async function checkServerOwner(host: Host, request: Request): Promise<Refusal | undefined> {
  const claims = await claimsOf(host.secret, request, host.now());
  if (isRefusal(claims)) return claims;
  return claims.sim === EVERY_SIM ? undefined : refuse('not-allowed', 'Only the owner of the server can do that.');
}

export function frontApp(host: Host): Hono {
  const app = new Hono();
  const toSim = (name: string, request: Request): Response | Promise<Response> =>
    (/^[a-z0-9-]{1,64}$/.test(name) ? host.sims.get(name)?.handle(request) : undefined) ?? json(noSuchSim(name));
  const forward = (c: Context): Response | Promise<Response> => toSim(c.req.param('sim') ?? '', c.req.raw);

  app.post('/v1/:sim/:route', forward);
  app.get('/healthz', () => json({ ok: true }));
  app.get('/api/openapi.json', () => json(openApiDocument()));

  app.post('/api/sign-in', async (c) => {
    const body = await bodyOf(c.req.raw, signIn);
    if (isRefusal(body)) return json(body);
    return json(
      (await host.admits(body.code))
        ? { token: await serverOwnerToken(host.secret, TOKEN_SECONDS.signIn, host.now()) }
        : BAD_TOKEN,
    );
  });

  app.get('/api/sims', async (c) => json((await checkServerOwner(host, c.req.raw)) ?? whole(await host.sims.list())));

  app.post('/api/sims', async (c) => {
    const about = (await checkServerOwner(host, c.req.raw)) ?? (await bodyOf(c.req.raw, newSim));
    if (isRefusal(about)) return json(about);
    const enrollKey = await host.sims.create(about);
    return json(
      enrollKey ? { ...about, enrollKey } : refuse('sim-exists', `There is already a sim "${about.id}".`),
      201,
    );
  });

  // Any of a sim's staff may try things in its practice twin, which is made when first wanted.
  app.post('/api/sims/:sim/practice-sim', async (c) => {
    const asked = await toSim(
      c.req.param('sim'),
      new Request(new URL(`/api/sims/${c.req.param('sim')}`, c.req.url), {
        headers: { authorization: c.req.header('authorization') ?? '' },
      }),
    );
    if (!asked.ok) return asked;
    const real = (await asked.json()) as { id: string; name: string; practice: boolean; you: { name: string } };
    if (real.practice) return json(refuse('already-practice', 'This is a practice sim itself.'));
    const twin = { id: `${real.id}-practice`, name: `${real.name} (practice)`, practice: true };
    await host.sims.create(twin);
    if (!(await host.sims.list()).some((about) => about.id === twin.id && about.practice))
      return json(refuse('sim-exists', `The id "${twin.id}" is taken by a real sim.`));
    return json({
      id: twin.id,
      token: await signToken(
        host.secret,
        { sim: twin.id, role: 'admin', name: real.you.name },
        TOKEN_SECONDS.practice,
        host.now(),
      ),
    });
  });

  app.all('/api/sims/:sim/*', forward);
  app.notFound(() => json(NO_ROUTE));
  app.onError((error) => {
    host.report(error);
    return serverError();
  });
  return app;
}
