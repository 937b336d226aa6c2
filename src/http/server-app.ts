/** The staff routes of the server itself, and the way on to those of each sim. */
import type { Hono } from 'hono';
import type { z } from 'zod';
import { checked } from '../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { discardRest, IMPORT_LIMITS, peekHeading, TOO_LARGE } from '../store/export-file.ts';
import { hostApp, SIM_NAME, toSim } from './forward.ts';
import { type Host, noSuchSim, simExists } from './host.ts';
import { json, readObject } from './json.ts';
import { openApiDocument } from './openapi.ts';
import { DONE, whole } from './route.ts';
import { deleteSim, newSim, signIn } from './server-bodies.ts';
import { BAD_TOKEN, claimsOf, EVERY_SIM, serverOwnerToken, signToken, TOKEN_SECONDS } from './tokens.ts';

async function bodyOf<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body | Refusal> {
  const read = await readObject(request);
  return isRefusal(read) ? read : checked(schema, read.json);
}

async function checkServerOwner(host: Host, request: Request): Promise<Refusal | undefined> {
  const claims = await claimsOf(host.secret, request, host.now());
  if (isRefusal(claims)) return claims;
  return claims.sim === EVERY_SIM ? undefined : refuse('not-allowed', 'Only the owner of the server can do that.');
}

async function importFrom(host: Host, request: Request): Promise<object> {
  if (Number(request.headers.get('content-length')) > IMPORT_LIMITS.file) return TOO_LARGE;
  if (!request.body) return invalid('file', 'is missing: send the export as the body');
  const { heading, file } = await peekHeading(request.body);
  const outcome = isRefusal(heading) ? heading : await host.sims.import(heading.id, file);
  if (!file.locked) await discardRest(file);
  return outcome;
}

export function serverApp(host: Host): Hono {
  const app = hostApp(host);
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
    return json(enrollKey ? { ...about, enrollKey } : simExists(about.id), 201);
  });

  app.post('/api/sims/import', async (c) =>
    json((await checkServerOwner(host, c.req.raw)) ?? (await importFrom(host, c.req.raw)), 201),
  );

  app.delete('/api/sims/:sim', async (c) => {
    const id = c.req.param('sim');
    const asked = (await checkServerOwner(host, c.req.raw)) ?? checked(deleteSim, c.req.query());
    if (isRefusal(asked)) return json(asked);
    if (asked.confirm !== id) return json(invalid('confirm', "must be the sim's id"));
    return json(SIM_NAME.test(id) && (await host.sims.delete(id)) ? DONE : noSuchSim(id));
  });

  // Any of a sim's staff may try things in its practice twin, which is made when first wanted.
  app.post('/api/sims/:sim/practice-sim', async (c) => {
    const asked = await toSim(
      host,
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

  app.all('/api/sims/:sim/*', (c) => toSim(host, c.req.param('sim'), c.req.raw));
  return app;
}
