/** Serves the routes of the server itself, and is the way on to those of each sim. */

import type { Context, Hono } from 'hono';
import { except } from 'hono/combine';
import { checked } from '../../shared/input.ts';
import { outsideQuery } from '../../shared/outside-text.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { discardRest, peekHeading, TOO_LARGE } from '../../store/export-file.ts';
import type { Host } from '../host.ts';
import { hostApp, toSim } from '../host.ts';
import { once, requestIdOf } from '../idempotency.ts';
import { BODY_LIMITS, bytesOf, json, limitBody, objectIn } from '../json.ts';
import { byToken, type Claims, claimsOf, EVERY_SIM } from '../tokens.ts';
import { checkGuest, isTwin, showGuestOut } from './practice-twin.ts';
import type { ServerRoute } from './route.ts';
import { SERVER_ROUTES } from './routes.ts';

async function admitted(host: Host, { access }: ServerRoute, token: string): Promise<Claims | Refusal> {
  const claims = await claimsOf(host.secret, token, host.now());
  if (isRefusal(claims) || access !== 'server owner' || claims.sim === EVERY_SIM) return claims;
  return refuse('not-allowed', 'Only the owner of the server can do that.');
}

/** Given the body, and the bytes that tell a resend of it from another request. */
type Answer = (body: unknown, bytes: Uint8Array) => Promise<Response>;

async function withBody({ body: schema }: ServerRoute, request: Request, answer: Answer): Promise<Response> {
  if (!schema) return answer(undefined, new Uint8Array());
  const bytes = await bytesOf(request);
  if (isRefusal(bytes)) return json(bytes);
  const read = objectIn(bytes);
  const body = isRefusal(read) ? read : checked(schema, read.json);
  return isRefusal(body) ? json(body) : answer(body, bytes);
}

/** An export is known by its heading, which says of which sim it is and when it was made. */
async function withUpload(most: number, request: Request, answer: Answer): Promise<Response> {
  if (Number(request.headers.get('content-length')) > most) return json(TOO_LARGE);
  if (!request.body) return json(invalid('file', 'is missing: send the export as the body'));
  const { heading, file } = await peekHeading(request.body);
  const response = isRefusal(heading)
    ? json(heading)
    : await answer({ heading, file }, Buffer.from(JSON.stringify(heading)));
  if (!file.locked) await discardRest(file);
  return response;
}

async function serve(
  route: ServerRoute,
  host: Host,
  request: Request,
  claims: Claims | undefined,
  sim = '',
): Promise<Response> {
  const owned = route.access === 'server owner';
  const query = route.query && checked(route.query, outsideQuery(request.url));
  if (isRefusal(query)) return json(query);
  const answer: Answer = async (body, bytes) => {
    const run = async (): Promise<Response> =>
      json(await route.handle({ host, request, claims, sim, body, query }), route.status);
    const id = owned ? requestIdOf(request, 'server owner', bytes) : undefined;
    if (isRefusal(id)) return json(id);
    return id ? once(host, id, run) : run();
  };
  return route.upload ? withUpload(route.upload.bytes, request, answer) : withBody(route, request, answer);
}

export function serverApp(host: Host): Hono {
  const app = hostApp(host);
  for (const route of SERVER_ROUTES as readonly ServerRoute[]) {
    const guard = byToken((token) => admitted(host, route, token));
    app.on(
      route.method,
      route.path,
      except(() => route.access === 'anyone with the code', guard),
      // An import is streamed, and counted as it is read.
      except(() => route.upload !== undefined, limitBody(BODY_LIMITS.staff)),
      (c: Context) => serve(route, host, c.req.raw, c.get('bearer'), c.req.param('sim')),
    );
  }
  app.delete('/api/sims/:sim/staff/:id', async (c, next) => {
    const { sim, id } = c.req.param();
    await next();
    if (c.res.ok) await showGuestOut(host, sim, id);
  });
  app.all(
    '/api/sims/:sim/*',
    except(
      (c) => !isTwin(c.req.param('sim') ?? '') || !c.req.header('authorization'),
      byToken((token) => checkGuest(host, token)),
    ),
    (c) => toSim(host, c.req.param('sim'), c.req.raw),
  );
  return app;
}
